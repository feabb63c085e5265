package fanfold.client.deploy;

import fanfold.core.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Copies the template and the function for SAM, so that the originals never change. */
public final class StagedTemplate {
  private static final String TEMPLATE = "template.yaml";
  private static final String FUNCTION = "lambda/target/fanfold-function.jar";

  private StagedTemplate() {}

  /** Returns the template's copy, with the choices in it. It lasts until Java exits. */
  public static Path of(Path home, FunctionChoices choices) throws IOException {
    Path stage = Files.createTempDirectory("fanfold-deploy-");
    try {
      copy(home, FUNCTION, stage);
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
