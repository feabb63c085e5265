package fanfold.games.sushigo.ruleset;

import fanfold.games.sushigo.rules.Dish;
import java.util.List;

/** The YAML of the built-in rule sets, based on Gamewright's rulebooks of 2014 and 2016. */
final class BuiltInRules {
  static final String FOURTEEN =
      """
      name: fourteen
      players: 2
      rounds: 1
      hand-size: 10
      reshuffle: false
      opponent: random  # whom a search plays against
      cards:
        nigiri:
          copies: {egg: 5, salmon: 5, squid: 5}
          points: {egg: 1, salmon: 2, squid: 3}
        maki:
          copies: {maki-1: 5, maki-2: 5, maki-3: 5}
          prizes: [6, 3]
          ties: full
        temaki: {copies: 5, most: 4, fewest: 0, ties: full}
        tempura: {copies: 5, points: [0, 5], repeats: true}
        sashimi: {copies: 5, points: [0, 0, 10], repeats: true}
        dumpling: {copies: 5, points: [1, 3, 6, 10, 15]}
        tofu: {copies: 5, points: [2, 6, 0]}
        eel: {copies: 5, points: [-3, 2, 7]}
        wasabi: {copies: 5, factor: 3}
        pudding: {copies: 5, most: 6, fewest: 0, ties: full}
      """;

  static final String ORIGINAL =
      """
      name: original
      players: 2-5
      rounds: 3
      hand-size: {2: 10, 3: 9, 4: 8, 5: 7}
      reshuffle: false
      opponent: regular  # whom a search plays against
      cards:
        nigiri:
          copies: {egg: 5, salmon: 10, squid: 5}
          points: {egg: 1, salmon: 2, squid: 3}
        maki:
          copies: {maki-1: 6, maki-2: 12, maki-3: 8}
          prizes: [6, 3]
          ties: split
        tempura: {copies: 14, points: [0, 5], repeats: true}
        sashimi: {copies: 14, points: [0, 0, 10], repeats: true}
        dumpling: {copies: 14, points: [1, 3, 6, 10, 15]}
        wasabi: {copies: 6, factor: 3}
        chopsticks: {copies: 4, second-card: before-reveal}
        pudding:
          copies: 10
          most: 6
          fewest: {2: 0, 3-5: -6}
          ties: split
      """;

  /** The part that all Party menus share. {@link PartyMenu} adds the name and the dishes. */
  static final String PARTY =
      """
      players: 2-8
      rounds: 3
      hand-size: {2-3: 10, 4-5: 9, 6-7: 8, 8: 7}
      reshuffle: true
      desserts-added: {2-5: [5, 3, 2], 6-8: [7, 5, 3]}
      opponent: regular  # whom a search plays against
      cards:
      """;

  static final List<RuleSet> ALL =
      List.of(new RuleSet("fourteen", FOURTEEN), new RuleSet("original", ORIGINAL));

  private BuiltInRules() {}

  static String partyDish(Dish dish) {
    return switch (dish) {
      case NIGIRI ->
          """
          nigiri:
            copies: {egg: 4, salmon: 5, squid: 3}
            points: {egg: 1, salmon: 2, squid: 3}
          """;
      case MAKI ->
          """
          maki:
            copies: {maki-1: 4, maki-2: 5, maki-3: 3}
            prizes: {2-5: [6, 3], 6-8: [6, 4, 2]}
            ties: full
          """;
      case TEMAKI -> "temaki: {copies: 12, most: 4, fewest: {2: 0, 3-8: -4}, ties: full}";
      case URAMAKI ->
          """
          uramaki:
            copies: {uramaki-3: 4, uramaki-4: 4, uramaki-5: 4}
            goal: 10
            prizes: [8, 5, 2]
          """;
      case TEMPURA -> "tempura: {copies: 8, points: [0, 5], repeats: true}";
      case SASHIMI -> "sashimi: {copies: 8, points: [0, 0, 10], repeats: true}";
      case DUMPLING -> "dumpling: {copies: 8, points: [1, 3, 6, 10, 15]}";
      case TOFU -> "tofu: {copies: 8, points: [2, 6, 0]}";
      case EEL -> "eel: {copies: 8, points: [-3, 7]}";
      case ONIGIRI ->
          """
          onigiri:
            copies: {onigiri-circle: 2, onigiri-triangle: 2, onigiri-square: 2, onigiri-flat: 2}
            points: [1, 4, 9, 16]  # for a group of 1 to 4 shapes
          """;
      case EDAMAME -> "edamame: {copies: 8, points: 1, most-rivals: 4, players: 3-8}";
      case MISO_SOUP -> "miso-soup: {copies: 8, points: [3], repeats: true}";
      case WASABI -> "wasabi: {copies: 3, factor: 3}";
      case CHOPSTICKS -> "chopsticks: {copies: 3, second-card: after-reveal}";
      case SPOON -> "spoon: {copies: 3, players: 3-8}";
      case MENU -> "menu: {copies: 3, players: 2-6}";
      case TAKEOUT_BOX -> "takeout-box: {copies: 3, points: 2}  # for each card turned over";
      case SPECIAL_ORDER -> "special-order: {copies: 3, players: 2-6}";
      case SOY_SAUCE -> "soy-sauce: {copies: 3, points: 4}";
      case TEA -> "tea: {copies: 3, points: 1}  # for each card in the biggest group";
      case PUDDING -> "pudding: {copies: 15, most: 6, fewest: {2: 0, 3-8: -6}, ties: full}";
      case ICE_CREAM -> "ice-cream: {copies: 15, points: [0, 0, 0, 12], repeats: true}";
      case FRUIT ->
          """
          fruit:
            copies:
              two-watermelons: 2
              two-oranges: 2
              two-pineapples: 2
              watermelon-orange: 3
              watermelon-pineapple: 3
              orange-pineapple: 3
            points: [-2, 0, 1, 3, 6, 10]  # for each fruit, from no icons up
          """;
    };
  }
}
