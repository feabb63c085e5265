package fanfold.client.cli.simulation;

import static java.util.stream.Collectors.joining;

import fanfold.client.cli.game.Practice;
import fanfold.client.cli.terminal.Prompt;
import fanfold.client.internal.text.Format;
import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.internal.play.GameLoop;
import fanfold.core.internal.play.Players;
import fanfold.core.internal.play.Secrecy;
import fanfold.core.internal.play.Standings;
import fanfold.core.internal.play.Variant;
import fanfold.core.play.Player;
import fanfold.core.play.State;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The prompts and messages for practising any game, which come from its views and the names of its
 * moves.
 */
final class PracticeAnyGame<M> extends Practice<M> {
  /**
   * A score counts as known to a seat if this many random redeals of what it cannot see agree on
   * it.
   */
  private static final int GUESSES = 30;

  /**
   * Who plays.
   *
   * @param people their seats, counted from 1
   */
  record Table(Set<Integer> people, String opponents, String adviser, boolean alwaysHints) {}

  private final Variant<M> variant;
  private final Table table;
  private final GameLoop loop = new GameLoop();
  private final State<M> game;
  private final Player<M> opponents;
  private final Player<M> adviser;
  private int lastPerson = -1;

  PracticeAnyGame(Prompt prompt, Variant<M> variant, Table table, long seed) {
    super(prompt);
    this.variant = variant;
    this.table = table;
    opponents = Players.bySeat(variant.seat(table.opponents));
    adviser = variant.player(table.adviser);
    game = loop.start(variant, Draws.named(seed + "/play").nextLong());
  }

  void play() {
    variant.guarded("in this game", () -> play(loop, game, opponents));
  }

  @Override
  protected boolean isPerson(int seat) {
    return table.people.contains(seat + 1);
  }

  @Override
  protected String help() {
    return "Type a move or its number. Or type hint, help or quit.";
  }

  @Override
  protected String showPosition(List<M> moves) {
    List<String> names = namesOf(moves);
    boolean numbered = names.stream().noneMatch(name -> name.matches("\\d+"));
    lastPerson = game.actor();
    String view = game.view(lastPerson);
    say("\n" + (view.isBlank() ? knownScores() : view.stripTrailing()));
    say(
        IntStream.range(0, names.size())
            .mapToObj(i -> (numbered ? "[" + (i + 1) + "] " : "") + names.get(i))
            .collect(joining("  ", "Your moves: ", "")));
    if (table.alwaysHints) {
      showHint(moves);
    }
    return "seat " + (game.actor() + 1);
  }

  @Override
  protected void showHint(List<M> moves) {
    say(table.adviser + " would play " + adviser.choose(game, moves, Draws.seeded(0)) + ".");
  }

  /** A number is a place in the list, unless some move has a number for its name. */
  @Override
  protected M read(String answer, List<M> moves) {
    List<M> distinct = moves.stream().distinct().toList();
    List<String> names = namesOf(moves);
    List<M> named =
        distinct.stream().filter(move -> wordsOf(move.toString()).equals(wordsOf(answer))).toList();
    if (named.size() == 1) {
      return named.getFirst();
    } else if (!named.isEmpty()) {
      throw new BadInput("several moves have that name, so type its number");
    } else if (answer.matches("[1-9]\\d{0,5}")
        && Integer.parseInt(answer) <= names.size()
        && names.stream().noneMatch(name -> name.matches("\\d+"))) {
      return distinct.get(Integer.parseInt(answer) - 1);
    }
    throw new BadInput(BadInput.quote(answer) + " is not one of your moves");
  }

  /** A move is named only if picks are open, and every person could tell it from the others. */
  @Override
  protected void announce(M move) {
    // The person has not seen yet what came of their own move.
    if (lastPerson >= 0 && !game.view(lastPerson).isBlank()) {
      say(game.view(lastPerson).stripTrailing());
    }
    lastPerson = -1;
    List<M> others = game.moves().stream().filter(other -> !other.equals(move)).toList();
    boolean secret =
        others.isEmpty()
            ? !game.view(game.actor()).isBlank()
            : variant.hasHiddenPicks()
                || table.people.stream()
                    .anyMatch(
                        seat ->
                            others.stream()
                                .anyMatch(other -> Secrecy.lookAlike(game, move, other, seat - 1)));
    say("Seat " + (game.actor() + 1) + (secret ? " moves." : " plays " + move + "."));
  }

  @Override
  protected void showResult() {
    Standings result = Standings.of(game);
    List<Integer> winners =
        IntStream.range(0, game.players()).filter(seat -> result.share(seat) > 0).boxed().toList();
    int person = table.people.stream().min(Integer::compare).orElseThrow() - 1;
    String verdict =
        result.isTied()
            ? winners.stream()
                .map(seat -> Integer.toString(seat + 1))
                .collect(joining(" and ", "Seats ", " share the win."))
            : table.people.size() == 1 && winners.contains(person)
                ? "You win."
                : "Seat " + (winners.getFirst() + 1) + " wins.";
    say(("\n" + game.view(person)).stripTrailing());
    say("The game is over. " + scoresOf(IntStream.range(0, game.players())) + " " + verdict);
  }

  private String knownScores() {
    List<State<M>> guesses =
        IntStream.range(0, GUESSES)
            .mapToObj(seed -> game.copyFor(game.actor(), Draws.seeded(seed)))
            .toList();
    return scoresOf(
        IntStream.range(0, game.players())
            .filter(
                seat -> guesses.stream().allMatch(each -> each.score(seat) == game.score(seat))));
  }

  private String scoresOf(IntStream seats) {
    return seats
        .mapToObj(seat -> "Seat %s has %s.".formatted(seat + 1, Format.plain(game.score(seat))))
        .collect(joining(" "));
  }

  /** The game's text could hold characters that a terminal obeys. */
  private void say(String text) {
    prompt.say(Format.printable(text.replace("\r\n", "\n")));
  }

  private List<String> namesOf(List<M> moves) {
    return moves.stream().distinct().map(Object::toString).toList();
  }

  private static String wordsOf(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_]+", " ").strip();
  }
}
