package fanfold.client.cli.battleship;

import fanfold.client.cli.common.UserFile;
import fanfold.core.BadInput;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.ShotList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    Map<String, String> parameters = new HashMap<>();
    List<String> lines = new ArrayList<>();
    for (String line :
        UserFile.read(file.toString())
            .orElse("")
            .lines()
            .filter(line -> !line.isBlank())
            .toList()) {
      Matcher rule = RULE.matcher(line.strip());
      if (rule.matches()) {
        parameters.put(rule.group(1), rule.group(2));
      } else {
        lines.add(line);
      }
    }
    return new SavedGame(
        file, parameters.isEmpty() ? ifNew : BoardOptions.rulesOf(parameters), lines);
  }

  ShotList shots() {
    return lines.isEmpty()
        ? new ShotList(List.of(), Map.of())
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

  /** Replaces the file in one step, so that a crash leaves the old game or the new one. */
  void save() {
    Stream<String> header =
        rules.parameters().entrySet().stream()
            .map(rule -> "# rule " + rule.getKey() + "=" + rule.getValue());
    try {
      Files.move(
          Files.write(Path.of(file + ".draft"), Stream.concat(header, lines.stream()).toList()),
          file,
          StandardCopyOption.ATOMIC_MOVE);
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
