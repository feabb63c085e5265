package fanfold.games.sushigo.ruleset;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import fanfold.core.Parameter;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Dish.Course;
import fanfold.games.sushigo.rules.NameIndex;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A legal selection of dishes for Sushi Go Party. Nigiri is always in play, and is not listed. */
record PartyMenu(String title, Set<Dish> dishes) {
  static final String PREFIX = "party";

  static final List<PartyMenu> NAMED =
      List.of(
          of("my-first-meal", "maki, tempura, sashimi, miso, wasabi, tea, ice cream"),
          of("sushi-go", "maki, tempura, sashimi, dumpling, chopsticks, wasabi, pudding"),
          of("party-sampler", "temaki, tempura, dumpling, tofu, wasabi, menu, ice cream"),
          of("master-menu", "temaki, onigiri, tofu, sashimi, spoon, takeout box, fruit"),
          of(
              "points-platter",
              "uramaki, onigiri, dumpling, edamame, special order, tea, ice cream"),
          of("cutthroat-combo", "temaki, eel, tofu, miso, spoon, soy sauce, pudding"),
          of("big-banquet", "maki, tempura, dumpling, eel, spoon, chopsticks, ice cream"),
          of("dinner-for-two", "uramaki, onigiri, tofu, miso, menu, special order, fruit"));

  PartyMenu {
    require(dishes, Course.ROLL, 1);
    require(dishes, Course.APPETIZER, 3);
    require(dishes, Course.SPECIAL, 2);
    require(dishes, Course.DESSERT, 1);
  }

  /** Reads the title of a menu in the rulebook, or a list of dishes. */
  static PartyMenu parse(String text) {
    if (NameIndex.normalize(text).isEmpty()) {
      throw new BadInput(
          "party needs a menu: a name, as in party:my-first-meal, or seven cards with commas");
    }
    NameIndex<PartyMenu> titles = new NameIndex<>("menu", NAMED, menu -> List.of(menu.title));
    if (titles.knows(text) || Stream.of(text.split("\\W+")).filter(Dish.NAMES::knows).count() < 2) {
      return titles.get(text);
    }
    Set<Dish> dishes = dishesIn(text);
    return new PartyMenu(dishes.stream().map(Dish::toString).collect(joining(",")), dishes);
  }

  String name() {
    return PREFIX + ":" + title;
  }

  RuleSet ruleSet() {
    StringBuilder yaml = new StringBuilder("name: " + name() + "\n" + BuiltInRules.PARTY);
    yaml.append(BuiltInRules.partyDish(Dish.NIGIRI).indent(2));
    dishes.forEach(dish -> yaml.append(BuiltInRules.partyDish(dish).indent(2)));
    return new RuleSet(name(), yaml.toString());
  }

  private static PartyMenu of(String title, String list) {
    return new PartyMenu(title, dishesIn(list));
  }

  private static Set<Dish> dishesIn(String list) {
    Set<Dish> dishes = EnumSet.noneOf(Dish.class);
    for (Dish dish : Dish.NAMES.getAll(list)) {
      if (!dishes.add(dish)) {
        throw new BadInput("the menu names " + dish + " twice");
      }
    }
    dishes.remove(Dish.NIGIRI);
    return dishes;
  }

  private static void require(Set<Dish> dishes, Course course, int needed) {
    List<String> chosen =
        dishes.stream().filter(dish -> dish.course() == course).map(Dish::toString).toList();
    if (chosen.size() != needed) {
      throw new BadInput(
          "a menu has exactly %s %s%s, and this one has %s"
              .formatted(
                  needed,
                  Parameter.wordFor(course),
                  needed == 1 ? "" : "s",
                  chosen.isEmpty() ? "none" : chosen.size() + ": " + String.join(", ", chosen)));
    }
  }
}
