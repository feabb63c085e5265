package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.table.Scorer;
import org.jspecify.annotations.Nullable;

/** What the engine looks up in the rules, worked out once. Copies of a game share it. */
record Rulebook(
    Scorer eachRound,
    Scorer desserts,
    Scoring.@Nullable Uramaki uramaki,
    boolean usesChopsticks,
    long allKinds) {
  static Rulebook of(Rules rules) {
    return new Rulebook(
        new Scorer(rules.scoring(false)),
        new Scorer(rules.scoring(true)),
        rules.uramaki().orElse(null),
        rules.usesChopsticks(),
        Card.setOf(rules.cards()));
  }
}
