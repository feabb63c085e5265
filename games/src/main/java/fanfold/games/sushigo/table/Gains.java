package fanfold.games.sushigo.table;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out the points that laying a card would add at once. */
public final class Gains {
  /** More than a table can have in a round, and more than it is likely to have of a dessert. */
  private static final int ICONS = 48;

  private static final int[] NO_GAIN = new int[RuleScorer.MAX_ICONS];

  private final int players;
  private final RuleScorer[] dishScorers = new RuleScorer[Card.KINDS];
  private final RuleScorer all;

  // Most cards need not be laid to find out. These are filled for those that affect one rule only.

  private final @Nullable Contest[] contests = new Contest[Card.KINDS];
  private final int[][] byCount = new int[Card.KINDS][0];
  private final int[] wasabiBonus = new int[Card.KINDS];

  /** With two players, a contest's gain by the seat's icons and the rival's. */
  private final int[][] againstOne = new int[Card.KINDS][0];

  public Gains(Rules rules) {
    players = rules.players();
    all = new RuleScorer(rules.scoring());
    Map<Dish, RuleScorer> byColour = new EnumMap<>(Dish.class);
    for (Card card : Card.values()) {
      List<Scoring> affected =
          rules.scoring().stream().filter(rule -> affects(card, rule)).toList();
      dishScorers[card.index()] =
          byColour.computeIfAbsent(
              card.dish().colour(),
              _ -> new RuleScorer(affected.stream().filter(rule -> !countsColours(rule)).toList()));
      if (card == Card.MENU
          || card == Card.TAKEOUT_BOX
          || (affected.isEmpty() && card != Card.SPECIAL_ORDER)) {
        byCount[card.index()] = NO_GAIN;
      } else if (affected.size() == 1 && card != Card.SPECIAL_ORDER) {
        prepare(card, affected.getFirst());
      }
    }
  }

  public int of(int card, Table table) {
    int[] gains = byCount[card];
    if (gains.length > 0) {
      return gains[table.count(card)] + (table.hasEmptyWasabi() ? wasabiBonus[card] : 0);
    }
    Contest contest = contests[card];
    if (contest != null) {
      int icons = table.icons(contest.dish());
      int rivals = players == 2 ? table.left().icons(contest.dish()) : ICONS;
      if (Math.max(icons, rivals) < ICONS) {
        return againstOne[card][icons * ICONS + rivals];
      }
      return contest.pointsWith(icons + Card.of(card).icons(), table)
          - contest.pointsWith(icons, table);
    }
    return byTrying(Card.of(card), table);
  }

  /** The part of a seat's score that can change when it gains this card. */
  private int pointsAffectedBy(int card, Table table) {
    return dishScorers[card].points(table) + all.pointsForColours(table);
  }

  private int byTrying(Card card, Table table) {
    if (card == Card.SPECIAL_ORDER) {
      int most = 0;
      for (long rest = table.faces(); rest != 0; rest &= rest - 1) {
        most = Math.max(most, of(Long.numberOfTrailingZeros(rest), table));
      }
      return most;
    }
    int before = pointsAffectedBy(card.index(), table);
    table.lay(card.index());
    int after = pointsAffectedBy(card.index(), table);
    table.takeBack();
    return after - before;
  }

  private void prepare(Card card, Scoring scoring) {
    if (scoring instanceof Scoring.ByCount rule && rule.card() == card) {
      tabulate(card, rule::gainAfter);
    } else if (scoring instanceof Scoring.Nigiri rule) {
      tabulate(card, _ -> rule.pointsFor(card));
      wasabiBonus[card.index()] = (rule.wasabiFactor() - 1) * rule.pointsFor(card);
    } else if (scoring instanceof Scoring.Places rule) {
      prepare(card, new Contest.Places(rule));
    } else if (scoring instanceof Scoring.Most rule) {
      prepare(card, new Contest.Most(rule));
    }
  }

  private void prepare(Card card, Contest contest) {
    contests[card.index()] = contest;
    againstOne[card.index()] =
        IntStream.range(0, players == 2 ? ICONS * ICONS : 0)
            .map(
                both ->
                    contest.pointsAgainstOne(both / ICONS + card.icons(), both % ICONS)
                        - contest.pointsAgainstOne(both / ICONS, both % ICONS))
            .toArray();
  }

  private void tabulate(Card card, IntUnaryOperator gain) {
    byCount[card.index()] = IntStream.range(0, RuleScorer.MAX_ICONS).map(gain).toArray();
  }

  private static boolean affects(Card card, Scoring rule) {
    return rule.dish() == card.dish().colour() || countsColours(rule);
  }

  private static boolean countsColours(Scoring rule) {
    return rule.dish() == Dish.TEA || rule.dish() == Dish.SOY_SAUCE;
  }
}
