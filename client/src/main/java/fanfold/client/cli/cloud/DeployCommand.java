package fanfold.client.cli.cloud;

import fanfold.client.cli.common.Terminal;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.BadInput;
import fanfold.core.Simulation;
import fanfold.core.internal.EmbeddedJar;
import fanfold.core.internal.SimulationJar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** Hands SAM a copy of the template and the function, so that the originals never change. */
@Command(
    name = "deploy",
    sortOptions = false,
    customSynopsis = "fanfold deploy [--jar=FILE] [OPTIONS OF SAM DEPLOY]",
    description = "Deploys the function to AWS, with the SAM CLI.",
    footer = {"", "Example:", "  fanfold deploy --jar queue.jar --region eu-west-1"})
public final class DeployCommand implements Callable<Integer> {
  private static final String TEMPLATE = "template.yaml";
  private static final String FUNCTION = "lambda/target/fanfold-function.jar";
  private static final String SAM = File.separatorChar == '/' ? "sam" : "sam.cmd";

  @Spec CommandSpec spec;

  @Option(
      names = "--jar",
      paramLabel = "FILE",
      description = "Put your own simulations in it, in place of any that were deployed before.")
  @Nullable Path jar;

  @Unmatched List<String> forSam = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    SimulationJar own = jar == null ? null : SimulationJar.open(jar);
    Path home = Path.of(System.getProperty("fanfold.home", "")).toAbsolutePath().normalize();
    Path stage = Files.createTempDirectory("fanfold-deploy-");
    try {
      copy(home, TEMPLATE, stage);
      Terminal.of(spec).err().println(load(copy(home, FUNCTION, stage), own));
    } finally {
      // Unlike a later finally, this also covers Ctrl-C. Files go in reverse, before their folders.
      try (Stream<Path> files = Files.walk(stage)) {
        files.forEach(file -> file.toFile().deleteOnExit());
      }
    }
    return startSam(stage.resolve(TEMPLATE), home.resolve("samconfig.toml")).waitFor();
  }

  private static Path copy(Path home, String name, Path stage) throws IOException {
    if (!Files.isRegularFile(home.resolve(name))) {
      throw new BadInput(home.resolve(name) + " is missing; build or install Fanfold again");
    }
    Files.createDirectories(stage.resolve(name).getParent());
    return Files.write(stage.resolve(name), Files.readAllBytes(home.resolve(name)));
  }

  /** Adds the user's jar if there is one, and says what the function then holds. */
  private String load(Path function, @Nullable SimulationJar own) throws IOException {
    if (own == null) {
      return "The function will hold Fanfold's simulations only. A jar that was deployed before is"
          + " taken out; to keep it, add --jar FILE.";
    }
    EmbeddedJar.stow(own, function);
    return "The function will hold Fanfold's simulations and, in place of any earlier jar, %s (%s)."
        .formatted(
            jar, String.join(", ", own.simulations().stream().map(Simulation::name).toList()));
  }

  private Process startSam(Path template, Path settings) {
    List<String> command = new ArrayList<>(List.of(SAM, "deploy"));
    command.addAll(List.of("--template-file", template.toString()));
    command.addAll(List.of("--config-file", settings.toString()));
    command.addAll(forSam);
    try {
      return new ProcessBuilder(command).inheritIO().start();
    } catch (IOException e) {
      throw new RunStoppedException(
          "the AWS SAM CLI is not installed. See https://aws.amazon.com/serverless/sam/", e);
    }
  }
}
