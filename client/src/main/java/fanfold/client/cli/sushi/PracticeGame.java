package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.analysis.sushi.Opponents;
import fanfold.client.analysis.sushi.PickRanking;
import fanfold.client.cli.common.Prompt;
import fanfold.client.dispatch.Rounds;
import fanfold.client.report.Report;
import fanfold.core.BadInput;
import fanfold.core.Counts;
import fanfold.core.Names;
import fanfold.games.sushigo.advice.VisiblePosition;
import fanfold.games.sushigo.engine.Game;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.referee.LiveGame;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.CardReader;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Strategy;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A person's side of a game at the keyboard. */
final class PracticeGame implements LiveGame.Person {
  static final String HELP =
      "Type a card or its number, or two of them to use chopsticks. Or type hint, help or quit.";

  private static final double SECONDS_TO_JUDGE = 0.5;

  private final Prompt prompt;
  private final Match match;
  private final Rounds rounds;
  private final long seed;

  PracticeGame(Prompt prompt, Match match, Rounds rounds, long seed) {
    this.prompt = prompt;
    this.match = match;
    this.rounds = rounds;
    this.seed = seed;
  }

  @Override
  public Move move(VisiblePosition position) {
    List<Move> moves = position.moves();
    if (moves.size() == 1) {
      return moves.getFirst();
    }
    prompt.say("\nRound %s, pick %s".formatted(position.round(), position.turn() + 1));
    for (int seat = 0; seat < match.rules().players(); seat++) {
      prompt.say(
          "  "
              + Transcript.name(seat)
              + ": "
              + AdviceReport.of(position.view().tables().get(seat)));
    }
    List<Card> hand = position.hand();
    prompt.say("Your hand: " + numbered(hand));
    long playouts = PickRanking.playoutsIn(SECONDS_TO_JUDGE, position);
    PickRanking ranking = PickRanking.play(position, match.weights(), rounds, seed, playouts);
    Move move =
        prompt.askUntil(
            "take",
            answer -> {
              switch (answer) {
                case "help", "?" -> prompt.say(HELP);
                case "hint", "h" -> showHint(position, ranking, playouts);
                default -> {
                  return Optional.of(moveOf(cardsIn(answer, hand), moves));
                }
              }
              return Optional.empty();
            });
    ranking
        .named(move.toString())
        .filter(ranking::isCostly)
        .ifPresent(taken -> prompt.say(AdviceReport.cost(ranking, taken)));
    return move;
  }

  @Override
  public Card choose(List<Card> offered) {
    return oneOf("Choose one of: ", offered);
  }

  @Override
  public Card askFor(List<Card> offered) {
    return oneOf("Ask for a card with your spoon, or name the spoon to keep it: ", offered);
  }

  @Override
  public void turnEnded(List<Game.Pick> picks) {
    prompt.say(
        IntStream.range(0, picks.size())
            .mapToObj(
                seat ->
                    Transcript.name(seat)
                        + " took "
                        + picks.get(seat).card()
                        + picks.get(seat).events().stream()
                            .map(event -> " (" + event + ")")
                            .collect(joining()))
            .collect(joining("; ", "", ".")));
  }

  @Override
  public void roundEnded(Game.Round round, List<Integer> scores) {
    prompt.say(
        IntStream.range(0, scores.size())
            .mapToObj(
                seat ->
                    "%s %s (%+d)"
                        .formatted(
                            Transcript.name(seat), scores.get(seat), round.totals().get(seat)))
            .collect(joining(", ", "\nAfter this round: ", ".")));
  }

  private void showHint(VisiblePosition position, PickRanking ranking, long playouts) {
    Report hint = AdviceReport.hint(position, ranking, playouts);
    if (!ranking.exact() && !match.equals(match.against(Strategy.Named.REGULAR))) {
      hint.say("You are playing against " + Opponents.of(match) + ", so your own chances differ.");
    }
    prompt.terminal().show(hint, false);
  }

  private Card oneOf(String question, List<Card> offered) {
    prompt.say(question + numbered(offered));
    return prompt.askUntil(
        "card",
        answer -> {
          List<Card> cards = cardsIn(answer, offered);
          if (cards.size() != 1 || !offered.contains(cards.getFirst())) {
            throw new BadInput("name one of those cards");
          }
          return Optional.of(cards.getFirst());
        });
  }

  private List<Card> cardsIn(String answer, List<Card> offered) {
    return answer.matches("[\\d\\s,+]+")
        ? Names.listedIn(answer.replace('+', ' ')).stream()
            .map(
                number ->
                    offered.get(
                        (int) Counts.parse("a card's number", number, 1, offered.size()) - 1))
            .toList()
        : new CardReader(match.rules(), match.rules().faces()).read(answer);
  }

  private static Move moveOf(List<Card> cards, List<Move> moves) {
    Stream<Move> meant =
        cards.size() == 1
            ? Stream.of(new Move(cards.getFirst(), null))
            : cards.size() == 2
                ? Stream.of(
                    new Move(cards.getFirst(), cards.getLast()),
                    new Move(cards.getLast(), cards.getFirst()))
                : Stream.of();
    boolean hasChopsticks = moves.stream().anyMatch(move -> move.second() != null);
    return meant
        .filter(moves::contains)
        .findFirst()
        .orElseThrow(
            () ->
                new BadInput(
                    hasChopsticks
                        ? "take one or two cards of your hand"
                        : "take one card of your hand"));
  }

  private static String numbered(List<Card> cards) {
    return IntStream.range(0, cards.size())
        .mapToObj(i -> "[" + (i + 1) + "] " + cards.get(i))
        .collect(joining("  "));
  }
}
