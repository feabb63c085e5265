package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.cli.terminal.Prompt;
import fanfold.games.sushigo.engine.Game;
import fanfold.games.sushigo.engine.GameRecorder;
import fanfold.games.sushigo.engine.Position;
import java.util.stream.IntStream;

/** Records a practice game, and tells the person what each turn and round has brought. */
final class Commentary extends GameRecorder {
  private final Prompt prompt;

  Commentary(Prompt prompt) {
    this.prompt = prompt;
  }

  @Override
  public void onTurnEnd(Position position) {
    super.onTurnEnd(position);
    prompt.say(
        IntStream.range(0, position.players())
            .mapToObj(seat -> Transcript.name(seat) + " took " + describe(lastTurn().get(seat)))
            .collect(joining("; ", "", ".")));
  }

  @Override
  public void onRoundEnd(Position position) {
    super.onRoundEnd(position);
    prompt.say(
        IntStream.range(0, position.players())
            .mapToObj(
                seat ->
                    "%s %s (%+d)"
                        .formatted(
                            Transcript.name(seat),
                            position.score(seat),
                            lastRound().totals().get(seat)))
            .collect(joining(", ", "\nAfter this round: ", ".")));
  }

  private static String describe(Game.Pick pick) {
    return pick.card() + pick.events().stream().map(event -> " (" + event + ")").collect(joining());
  }
}
