package fanfold.games.battleship;

import static java.util.stream.Collectors.joining;

/** A shot and its answer. */
public record Shot(int cell, Answer answer) {
  /** The text that {@link ShotList} reads, such as {@code F7 sunk destroyer}. */
  public String describe(Rules rules) {
    String name = rules.board().name(cell);
    if (answer.sunk().isEmpty()) {
      String ship = answer.struck().isEmpty() ? "" : rules.fleet().wordFor(answer.struck());
      return (name + (answer.hit() ? " hit " + ship : " miss")).strip();
    }
    return answer.sunk().stream()
        .map(ships -> rules.fleet().wordFor(ships))
        .collect(joining(" and ", name + " sunk ", ""))
        .strip();
  }
}
