package fanfold.games.sushigo.table;

import fanfold.core.LruCache;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what a card would add to a seat's score, if the game ended right after it. */
public final class Gains {
  /** How one kind of card finds its gain. */
  private static final class Kind {
    /** The scoring rule of the card's dish. For a wasabi, it is the rule of nigiri. */
    final @Nullable Scoring rule;

    /** That rule and those of tea and soy sauce, which any card can change. */
    final Scorer affected;

    /** The gain by how many are held, where no other table matters. Otherwise it is empty. */
    final int[] byCount;

    final int onWasabi;

    Kind(Card card, Rules rules) {
      Dish colour = card.dish().colour();
      Set<Dish> dishes = EnumSet.of(colour, Dish.TEA, Dish.SOY_SAUCE);
      rule = rules.scoring().stream().filter(each -> each.dish() == colour).findAny().orElse(null);
      affected =
          new Scorer(
              rules.scoring().stream().filter(each -> dishes.contains(each.dish())).toList());
      byCount =
          switch (rule) {
            case null -> tabulate(_ -> 0);
            case Scoring.ByCount counted -> tabulate(counted::gainAfter);
            case Scoring.Nigiri nigiri -> tabulate(_ -> nigiri.pointsFor(card));
            default -> new int[0];
          };
      onWasabi = rule instanceof Scoring.Nigiri nigiri ? nigiri.wasabiFactor() : 1;
    }

    private static int[] tabulate(IntUnaryOperator gain) {
      return IntStream.range(0, Scorer.MOST_CARDS).map(gain).toArray();
    }
  }

  // A batch may seat a thousand players, who all need the same tables.
  private static final LruCache<Rules, Gains> SHARED = new LruCache<>(8);

  private final Kind[] kinds;

  private Gains(Rules rules) {
    kinds = Stream.of(Card.values()).map(card -> new Kind(card, rules)).toArray(Kind[]::new);
  }

  /** An instance is immutable, and so can be shared between threads. */
  public static Gains under(Rules rules) {
    return SHARED.get(rules, () -> new Gains(rules));
  }

  public int of(Card card, Table table) {
    Kind kind = kinds[card.index()];
    if (!card.staysOnTable()) {
      return card == Card.SPECIAL_ORDER ? ofBestCopy(table) : 0;
    } else if (table.count(Card.TEA) + table.count(Card.SOY_SAUCE) > 0) {
      return byTrying(card, table);
    }
    // Most cards need not be laid to find out.
    if (kind.byCount.length > 0) {
      return kind.byCount[table.count(card)] * (table.hasEmptyWasabi() ? kind.onWasabi : 1);
    } else if (kind.rule instanceof Scoring.Places rule) {
      int icons = table.icons(rule.dish());
      return Scorer.places(rule, icons + card.icons(), table) - Scorer.places(rule, icons, table);
    } else if (kind.rule instanceof Scoring.Most rule) {
      int cards = table.count(card);
      return Scorer.most(rule, cards + 1, table) - Scorer.most(rule, cards, table);
    }
    return byTrying(card, table);
  }

  private int ofBestCopy(Table table) {
    int most = 0;
    for (long rest = table.faces(); rest != 0; rest &= rest - 1) {
      most = Math.max(most, of(Card.firstOf(rest), table));
    }
    return most;
  }

  private int byTrying(Card card, Table table) {
    Scorer scorer = kinds[card.index()].affected;
    int before = scorer.points(table);
    table.lay(card);
    int after = scorer.points(table);
    table.takeBack();
    return after - before;
  }
}
