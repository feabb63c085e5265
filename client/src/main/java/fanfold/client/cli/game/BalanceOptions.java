package fanfold.client.cli.game;

import fanfold.client.analysis.game.Balance;
import fanfold.client.analysis.game.GameBalance;
import fanfold.client.cli.options.Converters;
import fanfold.client.cli.run.CommandContext;
import fanfold.client.internal.check.GameSetUp;
import fanfold.client.study.Study;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a balance report. */
public final class BalanceOptions {
  @Option(
      names = "--player",
      paramLabel = "WHO",
      description =
          "Who has all seats: random, greedy, mcts:N with N simulations a move, or one of the game's own (default: its usual player, or the strongest search that is quick enough).")
  @Nullable String player;

  @Option(
      names = "--games",
      paramLabel = "N",
      converter = Converters.Trials.class,
      description =
          "How many main games each variant plays. The ladder and the moves' worth grow with it (default: what two cores play in about a minute).")
  @Nullable Long games;

  @Option(
      names = "--vary",
      paramLabel = "KEY=A,B",
      description =
          "Compare values of a rule on the same deals. Repeat it for all combinations, up to "
              + Balance.MOST_VARIANTS
              + ".")
  List<String> varied = new ArrayList<>();

  public List<String> varied() {
    return varied;
  }

  /** The balance of each of the study's candidates. */
  public List<GameBalance> measure(Study study, CommandContext run) {
    Balance balance = Balance.of(player == null ? study : study.playedBy(player));
    study
        .candidates()
        .forEach(
            each ->
                GameSetUp.require(study.simulation(), study.parameters(), each)
                    .warnings()
                    .forEach(run::remark));
    long chosen = games == null ? balance.usualGames() : games;
    run.stage("playing " + balance.describe(chosen));
    return balance.run(chosen);
  }
}
