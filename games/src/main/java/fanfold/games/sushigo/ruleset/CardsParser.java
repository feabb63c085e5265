package fanfold.games.sushigo.ruleset;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.NameIndex;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Rules.Chopsticks;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.rules.Scoring.Ties;
import fanfold.games.sushigo.ruleset.YamlValue.Fields;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Parses the {@code cards} section of a rule file: each dish with its copies and its scoring. */
final class CardsParser {
  private static final int MAX_VALUE = 99;

  private final Map<Dish, Fields> dishes = new EnumMap<>(Dish.class);

  CardsParser(YamlValue cards) {
    cards.entries(Dish.NAMES).forEach((dish, node) -> dishes.put(dish, node.fields(keysOf(dish))));
  }

  private static String[] keysOf(Dish dish) {
    Stream<String> own =
        switch (dish) {
          case NIGIRI, ONIGIRI, FRUIT, SOY_SAUCE, TEA, TAKEOUT_BOX -> Stream.of("points");
          case TEMPURA, SASHIMI, DUMPLING, TOFU, EEL, MISO_SOUP, ICE_CREAM ->
              Stream.of("points", "repeats");
          case MAKI -> Stream.of("prizes", "ties");
          case TEMAKI, PUDDING -> Stream.of("most", "fewest", "ties");
          case URAMAKI -> Stream.of("goal", "prizes");
          case EDAMAME -> Stream.of("points", "most-rivals");
          case WASABI -> Stream.of("factor");
          case CHOPSTICKS -> Stream.of("second-card");
          case SPOON, MENU, SPECIAL_ORDER -> Stream.empty();
        };
    return Stream.concat(Stream.of("copies", "players"), own).toArray(String[]::new);
  }

  /** The allowed numbers of players, for each dish that restricts them. */
  Map<Dish, PlayerRange> restrictions() {
    Map<Dish, PlayerRange> ranges = new EnumMap<>(Dish.class);
    dishes.forEach(
        (dish, fields) ->
            fields
                .find("players")
                .ifPresent(range -> ranges.put(dish, range.read(PlayerRange::parse))));
    return ranges;
  }

  Map<Card, Integer> copies() {
    Map<Card, Integer> copies = new EnumMap<>(Card.class);
    dishes.forEach((dish, fields) -> copies.putAll(byCard(dish, fields.get("copies"))));
    copies.values().removeIf(count -> count == 0);
    return copies;
  }

  Chopsticks chopsticks() {
    return field(Dish.CHOPSTICKS, "second-card")
        .map(when -> when.choice(List.of(Chopsticks.BEFORE_REVEAL, Chopsticks.AFTER_REVEAL)))
        .orElse(Chopsticks.BEFORE_REVEAL);
  }

  /** How the dishes that are in the deck score, in the order of a score sheet. */
  List<Scoring> scoring() {
    List<Dish> inDeck = copies().keySet().stream().map(Card::dish).toList();
    List<Scoring> scoring = new ArrayList<>();
    dishes.forEach((dish, fields) -> scoringOf(dish, fields).ifPresent(scoring::add));
    scoring.removeIf(rule -> !inDeck.contains(rule.dish()));
    return List.copyOf(scoring);
  }

  private Optional<Scoring> scoringOf(Dish dish, Fields fields) {
    Card card = dish.cards().getFirst();
    return Optional.ofNullable(
        switch (dish) {
          case NIGIRI -> nigiri(fields.get("points"));
          case TEMPURA, SASHIMI, DUMPLING, TOFU, EEL, MISO_SOUP, ICE_CREAM ->
              new Scoring.ByCount(
                  card, points(fields), fields.find("repeats").map(YamlValue::flag).orElse(false));
          case TAKEOUT_BOX ->
              new Scoring.ByCount(Card.TURNED_OVER, List.of(pointsPerCard(fields)), true);
          case MAKI -> new Scoring.Places(dish, prizes(fields), ties(fields));
          case TEMAKI, PUDDING ->
              new Scoring.Most(
                  card,
                  fields.get("most").integer(0, MAX_VALUE),
                  -fields.get("fewest").integer(-MAX_VALUE, 0),
                  ties(fields));
          case URAMAKI ->
              new Scoring.Uramaki(fields.get("goal").integer(1, MAX_VALUE), prizes(fields));
          case ONIGIRI -> onigiri(fields);
          case EDAMAME ->
              new Scoring.Edamame(
                  pointsPerCard(fields), fields.get("most-rivals").integer(0, MAX_VALUE));
          case SOY_SAUCE -> new Scoring.SoySauce(pointsPerCard(fields));
          case TEA -> new Scoring.Tea(pointsPerCard(fields));
          case FRUIT -> new Scoring.Fruit(points(fields));
          case WASABI, CHOPSTICKS, SPOON, MENU, SPECIAL_ORDER -> null;
        });
  }

  private Scoring nigiri(YamlValue node) {
    Map<Card, Integer> points = byCard(Dish.NIGIRI, node);
    for (Card card : copies().keySet()) {
      if (card.dish() == Dish.NIGIRI && !points.containsKey(card)) {
        throw node.error("points lacks the key '" + card + "'");
      }
    }
    Fields wasabi = dishes.get(Dish.WASABI);
    return new Scoring.Nigiri(points, wasabi == null ? 1 : wasabi.get("factor").integer(1, 9));
  }

  private static Scoring onigiri(Fields fields) {
    if (points(fields).size() != Dish.ONIGIRI.cards().size()) {
      throw fields.get("points").error("points must list 4 numbers, for 1 to 4 shapes");
    }
    return new Scoring.Onigiri(points(fields));
  }

  private Optional<YamlValue> field(Dish dish, String key) {
    return Optional.ofNullable(dishes.get(dish)).map(fields -> fields.get(key));
  }

  /**
   * Reads a number for each card of a dish: a single value if it has one card, or else a mapping.
   */
  private static Map<Card, Integer> byCard(Dish dish, YamlValue node) {
    Map<Card, Integer> numbers = new EnumMap<>(Card.class);
    if (dish.cards().size() == 1) {
      numbers.put(dish.cards().getFirst(), node.integer(0, MAX_VALUE));
    } else {
      node.entries(new NameIndex<>("card", dish.cards(), Card::names))
          .forEach((card, value) -> numbers.put(card, value.integer(0, MAX_VALUE)));
    }
    return numbers;
  }

  private static int pointsPerCard(Fields fields) {
    return fields.get("points").integer(0, MAX_VALUE);
  }

  private static List<Integer> points(Fields fields) {
    return fields.get("points").integers(-MAX_VALUE, MAX_VALUE, Rules.MAX_HAND_SIZE);
  }

  private static List<Integer> prizes(Fields fields) {
    return fields.get("prizes").integers(0, MAX_VALUE, Rules.MAX_PLAYERS);
  }

  private static Ties ties(Fields fields) {
    return fields.get("ties").choice(List.of(Ties.values()));
  }
}
