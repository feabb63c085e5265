package fanfold.client.deploy;

import fanfold.core.BadInput;
import fanfold.core.internal.EmbeddedJar;
import fanfold.core.internal.SimulationJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Copies the template and the function for SAM, so that the originals never change. */
public final class StagedTemplate {
  private static final String TEMPLATE = "template.yaml";
  private static final String FUNCTION = "lambda/target/fanfold-function.jar";

  private StagedTemplate() {}

  /**
   * Returns the template's copy, whose function holds the user's jar and data. It lasts until Java
   * exits.
   */
  public static Path of(
      Path home, Optional<SimulationJar> own, List<Path> data, FunctionChoices choices)
      throws IOException {
    Path stage = Files.createTempDirectory("fanfold-deploy-");
    try {
      Path function = copy(home, FUNCTION, stage);
      if (own.isPresent()) {
        EmbeddedJar.stow(own.get(), data, function);
      }
      Path template = copy(home, TEMPLATE, stage);
      return Files.writeString(template, choices.applyTo(Files.readString(template)));
    } finally {
      // This also covers Ctrl-C. Files are deleted in reverse, before their folders.
      try (Stream<Path> files = Files.walk(stage)) {
        files.forEach(file -> file.toFile().deleteOnExit());
      }
    }
  }

  private static Path copy(Path home, String name, Path stage) throws IOException {
    if (!Files.isRegularFile(home.resolve(name))) {
      throw new BadInput(home.resolve(name) + " is missing; build or install Fanfold again");
    }
    Files.createDirectories(stage.resolve(name).getParent());
    return Files.write(stage.resolve(name), Files.readAllBytes(home.resolve(name)));
  }
}
