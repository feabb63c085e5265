package fanfold.client.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

/** Users' programs, written for the shell, which Lambda has too. */
final class Scripts {
  private Scripts() {}

  static Path of(Path file, String body) throws IOException {
    assertThat(Files.writeString(file, "#!/bin/sh\n" + body + "\n").toFile().setExecutable(true))
        .isTrue();
    return file;
  }

  /** The rows of a run's {@code trials.csv}, by their headings. */
  static List<Map<String, String>> trialsIn(Path run) {
    return new CsvMapper()
        .readerForMapOf(String.class)
        .with(CsvSchema.emptySchema().withHeader())
        .<Map<String, String>>readValues(run.resolve("trials.csv"))
        .readAll();
  }

  /** Whether a process that wrote its ID to this file still runs. A zombie has no command. */
  static boolean anyRuns(Path ids) throws IOException {
    return Files.readAllLines(ids).stream()
        .flatMap(id -> ProcessHandle.of(Long.parseLong(id)).stream())
        .anyMatch(each -> each.info().command().isPresent());
  }
}
