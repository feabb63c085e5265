package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.analysis.sushi.Opponents;
import fanfold.client.analysis.sushi.PickRanking;
import fanfold.client.cli.game.Practice;
import fanfold.client.cli.terminal.Prompt;
import fanfold.client.dispatch.Rounds;
import fanfold.client.report.Report;
import fanfold.core.BadInput;
import fanfold.core.Counts;
import fanfold.core.Names;
import fanfold.core.internal.play.GameLoop;
import fanfold.games.sushigo.advice.VisiblePosition;
import fanfold.games.sushigo.engine.Choice;
import fanfold.games.sushigo.engine.Game;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Question;
import fanfold.games.sushigo.learning.PolicyPlayer;
import fanfold.games.sushigo.referee.LiveGame;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.CardReader;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Strategy;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The prompts and messages of a Sushi Go practice game. A person names both cards of a turn at
 * once.
 */
final class PracticeGame extends Practice<Choice> {
  private static final double SECONDS_TO_JUDGE = 0.5;

  /** The position at the person's pick, and how each move does in it. */
  private record Judged(VisiblePosition position, long playouts, PickRanking ranking) {}

  private final Match match;
  private final Rounds rounds;
  private final long seed;
  private final Commentary commentary;
  private final LiveGame game;
  private @Nullable Judged judged;
  private Card second = Card.CHOPSTICKS;

  PracticeGame(Prompt prompt, Match match, Rounds rounds, long seed) {
    super(prompt);
    this.match = match;
    this.rounds = rounds;
    this.seed = seed;
    commentary = new Commentary(prompt);
    game = LiveGame.deal(match, seed, commentary);
  }

  void play() {
    play(new GameLoop(), game.state(), game.opponents());
  }

  @Override
  protected boolean isPerson(int seat) {
    return seat == 0;
  }

  @Override
  protected String help() {
    return "Type a card or its number, or two of them to use chopsticks. Or type hint, help or quit.";
  }

  @Override
  protected Optional<Choice> settled(List<Choice> moves) {
    Choice first = moves.getFirst();
    return switch (first.kind()) {
      case PICK -> {
        second = Card.CHOPSTICKS;
        yield Optional.of(first).filter(_ -> visible().moves().size() == 1);
      }
      case SECOND_CARD -> Optional.of(new Choice(first.kind(), second));
      case SECOND_CARD_AGAIN -> Optional.of(game.state().choiceOf((_, _, _) -> second));
      case COPY, ASK_FOR, ORDER, LATE_COPY -> Optional.of(first).filter(_ -> moves.size() == 1);
    };
  }

  @Override
  protected String showPosition(List<Choice> moves) {
    Question.Kind kind = moves.getFirst().kind();
    if (kind != Question.Kind.PICK) {
      judged = null;
      prompt.say(
          (kind == Question.Kind.ASK_FOR
                  ? "Ask for a card with your spoon, or name the spoon to keep it: "
                  : "Choose one of: ")
              + numbered(cardsOf(moves)));
      return "card";
    }
    VisiblePosition position = visible();
    prompt.say("\nRound %s, pick %s".formatted(position.round(), position.turn() + 1));
    for (int seat = 0; seat < match.rules().players(); seat++) {
      prompt.say(
          "  " + Transcript.name(seat) + ": " + position.view().tables().get(seat).describe());
    }
    prompt.say("Your hand: " + numbered(position.hand()));
    long playouts = PickRanking.playoutsIn(SECONDS_TO_JUDGE, position);
    judged =
        new Judged(
            position,
            playouts,
            PickRanking.play(position, match.weights(), rounds, seed, playouts));
    return "take";
  }

  @Override
  protected void showHint(List<Choice> moves) {
    if (judged == null) {
      prompt.say("regular would " + game.state().choiceOf(PolicyPlayer.regular(match)) + ".");
      return;
    }
    Report hint = AdviceReport.hint(judged.position, judged.ranking, judged.playouts);
    if (!judged.ranking.exact() && !match.equals(match.against(Strategy.Named.REGULAR))) {
      hint.say("You are playing against " + Opponents.of(match) + ", so your own chances differ.");
    }
    prompt.terminal().show(hint, false);
  }

  @Override
  protected Choice read(String answer, List<Choice> moves) {
    if (judged == null) {
      List<Card> cards = cardsIn(answer, cardsOf(moves));
      return moves.stream()
          .filter(move -> cards.equals(List.of(move.card())))
          .findFirst()
          .orElseThrow(() -> new BadInput("name one of those cards"));
    }
    PickRanking ranking = judged.ranking;
    Move move = moveOf(cardsIn(answer, judged.position.hand()), judged.position.moves());
    ranking
        .named(move.toString())
        .filter(ranking::isCostly)
        .ifPresent(taken -> prompt.say(AdviceReport.cost(ranking, taken)));
    second = Objects.requireNonNullElse(move.second(), Card.CHOPSTICKS);
    return new Choice(Question.Kind.PICK, move.first());
  }

  @Override
  protected void showResult() {
    Game played = commentary.takeGame(game.runner());
    prompt.terminal().show(Transcript.addResultTo(new Report("\nThe game is over"), played), false);
  }

  private VisiblePosition visible() {
    return VisiblePosition.of(game.state().position(), 0);
  }

  private static List<Card> cardsOf(List<Choice> moves) {
    return moves.stream().map(Choice::card).toList();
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
