package fanfold.client.internal.code;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.internal.program.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds the example's C program in several ways. It needs a C compiler. */
@EnabledOnOs(OS.LINUX)
class PortabilityTest {
  private static final String HERE =
      System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x86_64";
  private static final String OTHER = HERE.equals("arm64") ? "x86_64" : "arm64";

  @TempDir Path folder;

  @BeforeAll
  static void needsACompiler() {
    Assumptions.assumeTrue(SearchPath.find("cc", SearchPath.own()).isPresent());
  }

  @Test
  void aStaticProgramFitsOnlyItsOwnProcessor() throws Exception {
    build("-static");

    require("./solver", HERE);
    assertThatThrownBy(() -> require("sh -c './solver 1'", OTHER))
        .hasMessageContaining("deploy --architecture " + HERE);
  }

  @ParameterizedTest
  @CsvSource({
    "GLIBC_2\\.\\d\\d, GLIBC_2.38, 'needs glibc 2.38, and Lambda has glibc 2.34. Link it statically'",
    "libm\\.so\\.6, libq.so.6, needs libq.so.6",
    "^\u007fELF, MZ.., built for Windows"
  })
  void aProgramThatNeedsAnotherSystemIsRefused(String found, String replacement, String message)
      throws Exception {
    Path solver = build("-O2");
    String bytes = Files.readString(solver, ISO_8859_1);
    Files.writeString(solver, bytes.replaceAll(found, replacement), ISO_8859_1);

    assertThatThrownBy(() -> require("./solver", HERE)).hasMessageContaining(message);
  }

  @Test
  void thisMachinesProgramsDoNotTravelEvenThroughALink() throws IOException {
    Path compiler = SearchPath.find("cc", SearchPath.own()).orElseThrow();
    Files.createSymbolicLink(folder.resolve("linked"), compiler);

    for (String command : List.of("cc", compiler.toString(), "./linked")) {
      assertThatThrownBy(() -> require(command, HERE)).hasMessageContaining("it has no " + command);
    }
  }

  private void require(String command, String processor) throws IOException {
    Portability.require(
        new ProgramPacker(folder)
            .pack(List.of(command), List.of(), Optional.empty(), Duration.ofSeconds(1), 1)
            .manifest()
            .needs(),
        processor);
  }

  private Path build(String option) throws IOException, InterruptedException {
    Path solver = folder.resolve("solver");
    assertThat(
            new ProcessBuilder(
                    "cc", option, "-o", solver.toString(), "../examples/solver/solver.c", "-lm")
                .start()
                .waitFor())
        .isZero();
    return solver;
  }
}
