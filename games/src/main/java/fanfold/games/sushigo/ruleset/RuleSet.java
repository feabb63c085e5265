package fanfold.games.sushigo.ruleset;

import fanfold.core.BadInput;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.NameIndex;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.YamlValue.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A rule set as YAML, which may cover several numbers of players.
 *
 * @param source the name of a built-in rule set, or else the YAML itself
 */
public record RuleSet(String source, String yaml) {
  private static final int MAX_CHARACTERS = 20_000;
  private static final int MAX_CARDS = 999;
  private static final NameIndex<RuleSet> BY_NAME =
      new NameIndex<>("rule set", BuiltInRules.ALL, set -> List.of(set.source));

  public RuleSet {
    if (yaml.length() > MAX_CHARACTERS) {
      throw new BadInput(
          String.format(Locale.ROOT, "a rule file has at most %,d characters", MAX_CHARACTERS));
    }
  }

  /** The rule sets that have a name: {@code fourteen}, {@code original} and Party's menus. */
  public static List<RuleSet> builtIn() {
    List<RuleSet> all = new ArrayList<>(BuiltInRules.ALL);
    PartyMenu.NAMED.forEach(menu -> all.add(menu.ruleSet()));
    return all;
  }

  /** Reads a {@link Rules#source}: YAML if it has several lines, and a name otherwise. */
  public static RuleSet of(String source) {
    return source.contains("\n") ? new RuleSet(source, source) : named(source);
  }

  /** Reads {@code fourteen}, {@code original}, or {@code party:} and a menu's name or its cards. */
  public static RuleSet named(String name) {
    String[] parts = name.split(":", 2);
    if (NameIndex.normalize(parts[0]).equals(PartyMenu.PREFIX)) {
      return PartyMenu.parse(parts.length == 1 ? "" : parts[1]).ruleSet();
    }
    return BY_NAME
        .find(name)
        .orElseThrow(
            () ->
                BadInput.unknown(
                    "rule set", name, builtIn().stream().map(RuleSet::source).toList()));
  }

  public static RuleSet fromYaml(String yaml) {
    return of(yaml.contains("\n") ? yaml : yaml + "\n");
  }

  /** The numbers of players that the rules and all their cards allow. */
  public PlayerRange seats() {
    PlayerRange range = root(2).get("players").read(PlayerRange::parse);
    CardsParser dishes = new CardsParser(root(range.fewest()).get("cards"));
    for (Map.Entry<Dish, PlayerRange> dish : dishes.restrictions().entrySet()) {
      range = range.intersect(dish.getKey().toString(), dish.getValue());
    }
    return range;
  }

  /**
   * The rules for one number of players.
   *
   * @throws BadInput if the YAML is invalid, or does not allow that number
   */
  public Rules forPlayers(int players) {
    Fields root = root(players);
    String name = root.get("name").read(text -> text.replaceAll("[\\p{Cc}\\s]+", " ").strip());
    if (name.isEmpty()) {
      throw root.get("name").error("name is empty");
    }
    root.get("players").read(PlayerRange::parse).require(name, players);
    CardsParser dishes = new CardsParser(root.get("cards"));
    dishes.restrictions().forEach((dish, range) -> range.require(dish + " in " + name, players));
    int rounds = root.get("rounds").integer(1, Rules.MAX_ROUNDS);
    Rules rules =
        new Rules(
            name,
            source,
            players,
            root.get("hand-size").integer(1, Rules.MAX_HAND_SIZE),
            rounds,
            dishes.copies(),
            dessertsAdded(root, rounds, dishes.copies()),
            dishes.scoring(),
            dishes.chopsticks());
    requireEnoughCards(rules);
    statedOpponent(players);
    return rules;
  }

  /** The named rule set that plays exactly as this one does with so many players, or else this. */
  public RuleSet asNamed(int players) {
    if (builtIn().contains(this)) {
      return this;
    }
    String own = forPlayers(players).fingerprint();
    return builtIn().stream()
        .filter(set -> set.seats().contains(players))
        .filter(set -> set.forPlayers(players).fingerprint().equals(own))
        .findFirst()
        .orElse(this);
  }

  /**
   * The default opponent of a search. Rules that name none take that of the built-in rule set that
   * plays the same, or else {@code regular}.
   */
  public Strategy.Named opponent(int players) {
    return statedOpponent(players)
        .or(() -> asNamed(players).statedOpponent(players))
        .orElse(Strategy.Named.REGULAR);
  }

  private Optional<Strategy.Named> statedOpponent(int players) {
    return root(players)
        .find("opponent")
        .map(name -> name.choice(List.of(Strategy.Named.values())));
  }

  private Fields root(int players) {
    return YamlValue.parse(yaml, players)
        .fields(
            "name",
            "players",
            "rounds",
            "hand-size",
            "reshuffle",
            "desserts-added",
            "opponent",
            "cards");
  }

  private static List<Integer> dessertsAdded(Fields root, int rounds, Map<Card, Integer> copies) {
    YamlValue reshuffle = root.get("reshuffle");
    if (!reshuffle.flag()) {
      if (root.find("desserts-added").isPresent() || copies.containsKey(Card.MENU)) {
        throw reshuffle.error("desserts-added and the menu card need 'reshuffle: true'");
      }
      return List.of();
    }
    int desserts = count(copies, Card::isDessert);
    List<Integer> listed =
        root.find("desserts-added")
            .map(list -> list.integers(0, MAX_CARDS, Rules.MAX_ROUNDS))
            .orElse(List.of(desserts));
    List<Integer> added =
        IntStream.range(0, rounds).mapToObj(r -> r < listed.size() ? listed.get(r) : 0).toList();
    int needed = added.stream().mapToInt(Integer::intValue).sum();
    if (needed > desserts) {
      throw root.get("desserts-added")
          .error("desserts-added needs %s desserts, and there are %s".formatted(needed, desserts));
    }
    return added;
  }

  private static void requireEnoughCards(Rules rules) {
    int needed = rules.players() * rules.handSize() * (rules.reshuffles() ? 1 : rules.rounds());
    int available =
        rules.reshuffles()
            ? IntStream.range(0, rules.rounds())
                .map(r -> smallestDeckSize(rules, r))
                .min()
                .orElse(0)
            : rules.deck().size();
    if (needed > available) {
      throw new BadInput(
          "%s needs %s cards for %s players, but its deck may have only %s"
              .formatted(rules.name(), needed, rules.players(), available));
    }
  }

  /**
   * The fewest cards that the deck can have in a round. Players may have kept every earlier
   * dessert, and every special order as a copy of a dessert.
   */
  private static int smallestDeckSize(Rules rules, int round) {
    return count(rules.copies(), card -> !card.isDessert())
        + rules.dessertsAdded().get(round)
        - (round == 0 ? 0 : rules.copiesOf(Card.SPECIAL_ORDER));
  }

  private static int count(Map<Card, Integer> copies, Predicate<Card> which) {
    return copies.entrySet().stream()
        .filter(entry -> which.test(entry.getKey()))
        .mapToInt(Map.Entry::getValue)
        .sum();
  }
}
