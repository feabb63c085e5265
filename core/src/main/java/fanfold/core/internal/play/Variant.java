package fanfold.core.internal.play;

import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.Model;
import fanfold.core.Names;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import fanfold.core.SimulationFailure;
import fanfold.core.play.Game;
import fanfold.core.play.Player;
import fanfold.core.play.State;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game under one set of rules. */
public final class Variant<M> {
  private static final int MOST_SEATS = 100;

  private final Game<M> game;
  private final Settings settings;
  private volatile @Nullable Boolean hasHiddenPicks;

  public Variant(Game<M> game, Settings settings) {
    this.game = game;
    this.settings = settings;
  }

  public Game<M> game() {
    return game;
  }

  public Settings settings() {
    return settings;
  }

  public State<M> start(Draws draws) {
    return game.start(settings, draws);
  }

  /** How many seats it has. */
  public int players() {
    int players = start(Draws.seeded(0)).players();
    if (players < 1 || players > MOST_SEATS) {
      throw new BadInput("a game has 1 to " + MOST_SEATS + " players, not " + players);
    }
    return players;
  }

  /**
   * Who plays its trials: the named players, or else the game's usual one, or else {@code random}.
   */
  public String playerNames() {
    return Stream.of(settings.get(Player.PARAMETER), game.usualPlayer())
        .filter(names -> !names.isEmpty())
        .findFirst()
        .orElse(Players.RANDOM);
  }

  /** Each seat's name, given one for all or one for each. */
  public List<String> seatsOf(String names) {
    List<String> listed = Stream.of(names.split(",", -1)).map(String::strip).toList();
    int players = players();
    if (listed.size() != 1 && listed.size() != players) {
      throw new BadInput(
          "%s players were named for %s seats; name one for all, or one for each"
              .formatted(listed.size(), players));
    }
    return listed.size() == 1 ? Collections.nCopies(players, listed.get(0)) : listed;
  }

  /** A player for each seat, given one name for all or one for each. */
  public List<Player<M>> seat(String names) {
    return seatsOf(names).stream().map(this::player).toList();
  }

  /** A new player of this name, which may be one of the game's own. */
  public Player<M> player(String typed) {
    OptionalInt simulations = Players.simulationsOf(typed);
    if (simulations.isPresent()) {
      return new TreeSearch<>(simulations.getAsInt(), players(), hasHiddenPicks());
    }
    Map<String, Player<M>> known = new TreeMap<>();
    known.put(Players.RANDOM, Players::random);
    known.put(Players.GREEDY, this::greedy);
    game.ownPlayers(settings).forEach((name, own) -> known.put(name, keptToTheRules(name, own)));
    List<String> names = Stream.concat(known.keySet().stream(), Stream.of("mcts:N")).toList();
    return known.getOrDefault(Names.find("player", typed, names), Players::random);
  }

  /**
   * Runs the game's code outside a batch.
   *
   * @throws SimulationFailure if that throws, so that the fault is not taken for Fanfold's
   */
  public void guarded(String where, Runnable work) {
    try {
      work.run();
    } catch (BadInput e) {
      throw e;
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      throw new SimulationFailure(game.name() + " failed " + where, e);
    }
  }

  /** The trial of {@link Game#setUp}. */
  public Model.Trial trial(Sheet sheet) {
    return settings
        .get(BalancePlan.PARAMETER)
        .<Model.Trial>map(plan -> new BalanceTrial<>(this, plan, sheet))
        .orElseGet(() -> new GameTrial<>(this, sheet));
  }

  /** Whether the next seat to move often cannot see the last choice. */
  public boolean hasHiddenPicks() {
    Boolean known = hasHiddenPicks;
    if (known == null) {
      known = Secrecy.hasHiddenPicks(this);
      hasHiddenPicks = known;
    }
    return known;
  }

  private M greedy(State<M> state, List<M> moves, Draws draws) {
    return Players.greedy(state, moves, draws, hasHiddenPicks());
  }

  private Player<M> keptToTheRules(String name, Player<M> own) {
    return (state, moves, draws) -> {
      M move = own.choose(state, moves, draws);
      if (moves.contains(move)) {
        return move;
      } else if (state.moves().contains(move)) {
        return greedy(state, moves, draws);
      }
      throw new IllegalStateException(name + " chose " + move + ", which is not among " + moves);
    };
  }
}
