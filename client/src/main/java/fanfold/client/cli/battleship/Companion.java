package fanfold.client.cli.battleship;

import fanfold.client.analysis.battleship.ShotAdvisor;
import fanfold.client.cli.terminal.Prompt;
import fanfold.client.internal.text.Format;
import fanfold.core.Counts;
import fanfold.games.battleship.Fleet;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.ShotList;
import fanfold.games.battleship.layouts.Chances;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The prompts of a companion to a game on a real board. */
final class Companion {
  static final String HELP =
      "Type the answer to the suggested shot (miss, hit, hit cruiser, sunk destroyer), or another\n"
          + "cell and its answer (E5 miss). Or type undo, new, salvo N for a volley of N shots, or quit.";

  private static final Pattern ANSWER_ALONE = Pattern.compile("(miss|hit|s[uai]nk).*");

  private final Prompt prompt;
  private final Rules rulesOfANewGame;
  private final Function<Rules, ShotAdvisor> advisors;
  private SavedGame game;
  private int salvo;
  private List<Integer> suggested = List.of();

  Companion(
      Prompt prompt,
      SavedGame game,
      Rules rulesOfANewGame,
      int salvo,
      Function<Rules, ShotAdvisor> advisors) {
    this.prompt = prompt;
    this.game = game;
    this.rulesOfANewGame = rulesOfANewGame;
    this.salvo = salvo;
    this.advisors = advisors;
  }

  /** Goes on until {@link Prompt.Left}. */
  void run() {
    show(chancesIn(game));
    while (true) {
      prompt.ask(
          isOver() ? "new, undo or quit" : game.rules().board().name(suggested.getFirst()),
          this::respond);
    }
  }

  private void respond(String typed) {
    if (typed.matches("help|\\?")) {
      prompt.say(HELP);
    } else if (typed.matches("u|undo")) {
      SavedGame before = game.undone();
      prompt.say("Took back " + game.lines().getLast() + ".");
      moveTo(before);
    } else if (typed.equals("new")) {
      if (!game.lines().isEmpty()) {
        prompt.say("The last game is kept in " + game.archive() + ".");
      }
      moveTo(new SavedGame(game.file(), rulesOfANewGame, List.of()));
    } else if (typed.startsWith("salvo")) {
      salvo =
          (int)
              Counts.parse(
                  "a volley", typed.substring("salvo".length()).strip(), 1, Fleet.MAX_SHIPS);
      show(chancesIn(game));
    } else {
      answer(
          !isOver() && ANSWER_ALONE.matcher(typed).matches()
              ? game.rules().board().name(suggested.getFirst()) + " " + typed
              : typed);
    }
  }

  /** The rest of a volley is answered before the next one is suggested. */
  private void answer(String line) {
    // Parse the line by itself. Within a whole list, a mistyped line could be skipped as a title.
    List<Shot> added = ShotList.parse(line, game.rules());
    SavedGame next = game.with(line);
    List<Integer> rest =
        suggested.stream()
            .filter(cell -> added.stream().noneMatch(shot -> shot.cell() == cell))
            .toList();
    Chances chances = chancesIn(next);
    if (!next.shots().lengths().equals(game.shots().lengths())) {
      ShotText.names(next.shots()).ifPresent(prompt::say);
    }
    next.save();
    game = next;
    if (rest.isEmpty() || rest.size() == suggested.size() || chances.best().isEmpty()) {
      show(chances);
    } else {
      suggested = rest;
    }
  }

  private boolean isOver() {
    return suggested.isEmpty();
  }

  private void moveTo(SavedGame next) {
    Chances chances = chancesIn(next);
    next.save();
    game = next;
    show(chances);
  }

  private Chances chancesIn(SavedGame other) {
    return advisors.apply(other.rules()).chances(other.shots().shots());
  }

  private void show(Chances chances) {
    ChanceMap map = new ChanceMap("", chances);
    suggested = advisors.apply(game.rules()).volley(chances, salvo);
    prompt
        .terminal()
        .show(
            ChanceReport.of("\nAfter " + Format.count(chances.shots().size(), "shot"), List.of(map))
                .say(
                    ShotText.advice(suggested, salvo > 1, chances)
                        + (chances.exact() ? "" : "\nThe map is " + map.source() + ".")),
            false);
  }
}
