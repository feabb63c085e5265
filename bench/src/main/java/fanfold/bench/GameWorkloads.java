package fanfold.bench;

import fanfold.bench.Measurement.Figure;
import fanfold.bench.Measurement.Named;
import fanfold.client.internal.check.GameSetUp;
import fanfold.client.internal.text.Format;
import fanfold.client.stats.Estimate;
import fanfold.client.study.Study;
import fanfold.core.Draws;
import fanfold.core.Tally;
import fanfold.core.internal.play.Players;
import fanfold.core.internal.play.Variant;
import fanfold.core.play.Player;
import fanfold.core.play.State;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tree search: its speed beside OpenSpiel's, and its strength against optimal Pig. */
final class GameWorkloads {
  private static final int SIMULATIONS = 2_000;
  private static final int GAMES_IN_EACH_SEAT = 5_000;

  static final List<Workload> SPEED =
      Stream.of(false, true)
          .flatMap(
              wholeGames ->
                  Stream.of(
                      speed("connect_four", () -> Study.of(new ConnectFour(), 1), wholeGames),
                      speed("pig", () -> example("Pig"), wholeGames)))
          .toList();

  static final List<Named> STRENGTH =
      Stream.of(100, SIMULATIONS)
          .map(Players::search)
          .map(
              search ->
                  new Named("strength: " + search + " against optimal Pig", _ -> strength(search)))
          .toList();

  private GameWorkloads() {}

  private static Workload speed(String game, Supplier<Study> study, boolean wholeGames) {
    return new Workload(
        "tree search: " + game + (wholeGames ? ", whole games" : ", first move"),
        SIMULATIONS,
        new Supplier<Object>() {
          private @Nullable Searches<?> searches;

          @Override
          public Object get() {
            if (searches == null) {
              searches =
                  new Searches<>(
                      GameSetUp.require(study.get().simulation(), Map.of(), Map.of()).variant(),
                      wholeGames);
            }
            return searches.next();
          }
        },
        (_, rate) -> {
          double peer = openSpiel(game, wholeGames);
          return new Figure(
              Format.roughly(rate) + "/s",
              "%s times OpenSpiel's %s/s"
                  .formatted(Format.decimal(rate / peer, 1), Format.roughly(peer)));
        },
        List.of());
  }

  private static double openSpiel(String game, boolean wholeGames) {
    String peer =
        ". scripts/lib/python.sh && \"$(environment_for open-spiel)/bin/python\" \"$pins/open_spiel_peer.py\" "
            + String.join(" ", game, "" + SIMULATIONS, "" + wholeGames);
    try {
      return Double.parseDouble(
          Child.run(Map.of("pins", "scripts/python"), "sh", "-c", peer).output());
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Figure strength(String search) {
    Study pig = example("SolvedPig");
    Tally first = pig.playedBy(search, "optimal").run(GAMES_IN_EACH_SEAT).getFirst().tally();
    Tally second =
        pig.playedBy("optimal", search).phase("second").run(GAMES_IN_EACH_SEAT).getFirst().tally();
    Estimate share = Estimate.ofShare(first.momentsOf("seat1").plus(second.momentsOf("seat2")));
    return new Figure(Format.percent(share), Format.percentInterval(share));
  }

  private static Study example(String name) {
    return Study.ofSource(1, Path.of("examples/games", name + ".java"));
  }

  /** One search after another: of a game's first move, or of each move of games against itself. */
  private static final class Searches<M> {
    private final Draws draws = Draws.seeded(1);
    private final Variant<M> variant;
    private final Player<M> search;
    private final boolean wholeGames;
    private State<M> state;

    Searches(Variant<M> variant, boolean wholeGames) {
      this.variant = variant;
      this.wholeGames = wholeGames;
      search = variant.player(Players.search(SIMULATIONS));
      state = variant.start(draws);
    }

    Object next() {
      state.play(search.choose(state, state.moves(), draws), draws);
      // A forced move takes no search, so it must not count as one.
      if (!wholeGames || state.moves().size() < 2) {
        state = variant.start(draws);
      }
      return state;
    }
  }
}
