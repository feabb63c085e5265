package fanfold.client.cli.battleship;

import fanfold.client.analysis.battleship.ShotAdvisor;
import fanfold.client.cli.options.SeedOption;
import fanfold.client.cli.options.TextOrFile;
import fanfold.client.cli.terminal.Prompt;
import fanfold.client.cli.terminal.Terminal;
import fanfold.games.battleship.Rules;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Sets up a {@link Companion}. */
@Command(
    name = "companion",
    description =
        "Follows a game on a real board: type each answer, and see the map and the next shot.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {"", "Example:", "  fanfold battleship companion"})
final class CompanionCommand implements Runnable {
  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      defaultValue = "battleship-game.txt",
      description = "Where the game is kept after every answer (default: ${DEFAULT-VALUE}).")
  Path file = Path.of("");

  @Option(
      names = "--salvo",
      description =
          "Suggest one shot for each ship of the fleet. Type salvo N when you have N afloat.")
  boolean salvo;

  @Mixin WeightsOption weights;
  @Mixin BoardOptions board;
  @Mixin SeedOption seed;

  @Override
  public void run() {
    Rules asked = board.rules();
    SavedGame saved = SavedGame.open(file, asked);
    SavedGame game = saved.lines().isEmpty() ? new SavedGame(file, asked, List.of()) : saved;
    Prompt prompt = new Prompt(Terminal.of(spec));
    prompt.say("Battleship: " + game.rules());
    if (!game.lines().isEmpty()) {
      prompt.say(
          "Going on with the game in %s, under its rules. To start another, type new.\nSo far: %s"
              .formatted(file, ShotText.listOf(game.shots().shots(), game.rules())));
    }
    prompt.say(Companion.HELP + "\n" + ShotText.WHY);
    weights.remark(game.rules()).ifPresent(prompt::say);
    Map<Rules, ShotAdvisor> byRules = new HashMap<>();
    Function<Rules, ShotAdvisor> advisors =
        rules ->
            byRules.computeIfAbsent(
                rules,
                _ -> new ShotAdvisor(rules, weights.text(rules, TextOrFile::of), seed.value()));

    try {
      new Companion(prompt, game, asked, salvo ? game.rules().fleet().ships() : 1, advisors).run();
    } catch (Prompt.Left _) {
      prompt.say(
          Files.exists(file)
              ? "The game is kept in " + file + ". Run the same command to go on."
              : "No shot was fired.");
    }
    prompt.terminal().out().flush();
  }
}
