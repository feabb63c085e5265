package fanfold.client.deploy;

import fanfold.core.BadInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.dataformat.toml.TomlMapper;

/** The deploy settings in a {@code samconfig.toml}, as SAM would read them. */
public final class SamConfig {
  private final JsonNode environment;

  /**
   * Reads one environment of the file. A missing file has no settings.
   *
   * @throws BadInput if the file is not TOML
   */
  public SamConfig(Path file, String environment) {
    try {
      this.environment =
          Files.exists(file)
              ? new TomlMapper().readTree(file).path(environment)
              : MissingNode.getInstance();
    } catch (JacksonException e) {
      throw new BadInput(file + " is not valid TOML: " + e.getOriginalMessage(), e);
    }
  }

  public Optional<String> get(String setting) {
    return Stream.of("deploy", "global")
        .map(command -> environment.path(command).path("parameters").path(setting).asString(""))
        .filter(value -> !value.isEmpty())
        .findFirst();
  }
}
