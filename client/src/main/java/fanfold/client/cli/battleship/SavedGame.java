package fanfold.client.cli.battleship;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import fanfold.client.cli.options.UserFile;
import fanfold.client.internal.store.AtomicFile;
import fanfold.core.BadInput;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.ShotList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game under way, in a file that {@code advise --shots} reads too. Comments at its top hold the
 * rules.
 *
 * @param lines the shots as they were typed, with any comments
 */
record SavedGame(Path file, Rules rules, List<String> lines) {
  private static final Pattern RULE = Pattern.compile("# rule ([a-z-]+)=(.*)");

  /** The game in the file, or a new one under these rules if there is no file. */
  static SavedGame open(Path file, Rules ifNew) {
    String text = UserFile.read(file.toString()).orElse("");
    return new SavedGame(
        file,
        rulesIn(text).orElse(ifNew),
        text.lines()
            .filter(line -> !line.isBlank() && !RULE.matcher(line.strip()).matches())
            .toList());
  }

  /** The rules that a list of shots was saved with, if it has any. */
  static Optional<Rules> rulesIn(String text) {
    Map<String, String> parameters = new HashMap<>();
    text.lines()
        .map(line -> RULE.matcher(line.strip()))
        .filter(Matcher::matches)
        .forEach(rule -> parameters.put(rule.group(1), rule.group(2)));
    return parameters.isEmpty() ? Optional.empty() : Optional.of(BoardOptions.rulesOf(parameters));
  }

  ShotList shots() {
    return lines.isEmpty()
        ? new ShotList(List.of(), Map.of(), Optional.empty())
        : ShotList.read(String.join("\n", lines), rules, _ -> {});
  }

  SavedGame with(String line) {
    return new SavedGame(file, rules, Stream.concat(lines.stream(), Stream.of(line)).toList());
  }

  SavedGame undone() {
    if (lines.isEmpty()) {
      throw new BadInput("there is nothing to undo");
    }
    return new SavedGame(file, rules, lines.subList(0, lines.size() - 1));
  }

  void save() {
    Stream<String> header =
        rules.parameters().entrySet().stream()
            .map(rule -> "# rule " + rule.getKey() + "=" + rule.getValue());
    try {
      AtomicFile.write(
          file,
          Stream.concat(header, lines.stream()).collect(joining("\n", "", "\n")).getBytes(UTF_8));
    } catch (IOException e) {
      throw new BadInput("cannot save the game in " + file + ": " + e, e);
    }
  }

  /** Keeps this game under a name of its own, and returns that. */
  Path archive() {
    Path free =
        IntStream.iterate(1, number -> number + 1)
            .mapToObj(number -> Path.of(file + "." + number))
            .filter(Files::notExists)
            .findFirst()
            .orElseThrow();
    new SavedGame(free, rules, lines).save();
    return free;
  }
}
