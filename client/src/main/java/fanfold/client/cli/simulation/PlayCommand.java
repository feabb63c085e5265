package fanfold.client.cli.simulation;

import fanfold.client.cli.options.Assignments;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.options.SeedOption;
import fanfold.client.cli.terminal.Prompt;
import fanfold.client.cli.terminal.Terminal;
import fanfold.client.internal.check.GameSetUp;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.core.internal.play.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Lets a person play any game against the computer. */
@Command(
    name = "play",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = "Plays your game against you, with hints.",
    footer = {"", "Example:", "  fanfold play Pig.java --player mcts:1000 --seat 2"})
public final class PlayCommand implements Runnable {
  /** Against a person, the computer may search this many times as long as in a balance report. */
  private static final int PATIENCE = 30;

  static final class Seat extends Converters.Whole {
    Seat() {
      super(1, 100);
    }
  }

  @Spec CommandSpec spec;
  @Mixin SimulationOptions own;

  @Option(
      names = {"--player", "--opponent"},
      paramLabel = "WHO",
      description =
          "Who has the other seats: random, greedy, mcts:N with N simulations a move, or one of the game's own (default: its usual player, or a strong search).")
  @Nullable String player;

  @Option(
      names = "--seat",
      paramLabel = "N",
      split = ",",
      converter = Seat.class,
      description = "Your seat (default: 1). Name several to play with friends.")
  List<Integer> seats = new ArrayList<>();

  @Option(names = "--hints", description = "Show a hint before each of your moves.")
  boolean hints;

  @Mixin SeedOption seed;

  @Override
  public void run() {
    own.load(Optional.empty());
    Study study = own.study(seed.value());
    if (study.candidates().size() > 1) {
      throw new BadInput("play takes one game");
    }
    GameSetUp game =
        GameSetUp.require(study.simulation(), study.parameters(), study.candidates().getFirst());
    int players = game.variant().players();
    if (seats.stream().anyMatch(seat -> seat > players)) {
      throw new BadInput("--seat must be from 1 to " + players);
    }
    String usual = game.variant().game().usualPlayer();
    String adviser =
        usual.isEmpty() ? Players.search(PATIENCE * game.speed().usualSimulations()) : usual;
    PracticeAnyGame.Table table =
        new PracticeAnyGame.Table(
            seats.isEmpty() ? Set.of(1) : Set.copyOf(seats),
            player == null ? adviser : player,
            adviser,
            hints);
    Prompt prompt = new Prompt(Terminal.of(spec));
    PracticeAnyGame<?> practice =
        new PracticeAnyGame<>(prompt, game.variant(), table, seed.value());
    prompt.say(
        "%s, against %s. Seed %s."
            .formatted(
                (study.simulation().name() + " " + new Assignments(study.parameters()).name())
                    .strip(),
                table.opponents(),
                seed.value()));
    practice.play();
  }
}
