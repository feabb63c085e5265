package fanfold.client.cli.sushi;

import fanfold.client.cli.options.SeedOption;
import fanfold.client.cli.options.TextOrFile;
import fanfold.client.cli.terminal.Prompt;
import fanfold.client.cli.terminal.Terminal;
import fanfold.client.run.Session;
import fanfold.client.study.Study;
import fanfold.games.sushigo.SushiGo;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Lets a person practise against the computer. */
@Command(
    name = "play",
    sortOptions = false,
    abbreviateSynopsis = true,
    description =
        "Plays a game against you, with hints and a note after a costly pick. The opponent is expert by default.",
    footer = {"", "Example:", "  fanfold sushi play --rules original --players 3"})
final class PlayCommand implements Runnable {
  @Spec CommandSpec spec;
  @Mixin TableOptions table;
  @Mixin SeedOption seed;

  @Override
  public void run() {
    Prompt prompt = new Prompt(Terminal.of(spec));
    Rules rules = table.game.asNamed(TextOrFile::of);
    Match untrained = table.match(rules, TextOrFile::of, prompt::say, Strategy.Named.EXPERT);
    try (Session session = Study.of(SushiGo.NAME, seed.value()).open()) {
      Match match = untrained.withWeights(table.weights.text(rules, session, prompt));
      prompt.say(SushiText.title(match) + ". Seed " + seed.value() + ".");
      new PracticeGame(prompt, match, session, seed.value()).play();
    }
  }
}
