package fanfold.games.sushigo.kernel;

import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Situation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Wires the pick of a seat that plays by an order, in three steps. Each kind on offer is mapped to
 * the entry that applies in the current situation. Only the entries of the best tier are kept. The
 * game's shuffle then breaks any tie.
 */
final class OrderPicker {
  /** A cache key. Among the kernel's dishes, a situation holds for all cards of a dish or none. */
  private record SituationKey(Dish dish, Situation situation) {}

  private final List<List<Entry>> entriesByKind;
  private final List<Count> tieBreaks;

  /** Creates a picker for the entries of an {@link EntryIndex}. */
  OrderPicker(Rules rules, List<Entry> entries, List<Count> shuffle) {
    entriesByKind =
        rules.cards().stream()
            .map(card -> entries.stream().filter(entry -> entry.cards().contains(card)).toList())
            .toList();
    tieBreaks = ranksAfterInserting(shuffle);
  }

  /** A picker that uses the given function to keep the entries of the best tier. */
  Picker.ByOrder by(UnaryOperator<List<Mask>> keepBestTier) {
    return (offered, view) -> breakTies(kindsOf(keepBestTier.apply(entriesOf(offered, view))));
  }

  private List<Mask> entriesOf(List<Mask> offered, SeatView view) {
    Map<SituationKey, Mask> situationMasks = new HashMap<>();
    List<Mask> masks = new ArrayList<>();
    for (int kind = 0; kind < offered.size(); kind++) {
      int plain = masks.size();
      masks.add(offered.get(kind));
      for (Entry entry : entriesByKind.get(kind).stream().skip(1).toList()) {
        Card card = entry.cards().getFirst();
        Mask holds =
            situationMasks.computeIfAbsent(
                new SituationKey(card.dish(), entry.situation()),
                key -> view.holds(key.situation(), card));
        Mask.Parts parts = masks.get(plain).split(holds);
        masks.add(parts.inside());
        masks.set(plain, parts.outside());
      }
    }
    return masks;
  }

  private List<Mask> kindsOf(List<Mask> masks) {
    List<Mask> kinds = new ArrayList<>();
    int first = 0;
    for (List<Entry> own : entriesByKind) {
      kinds.add(Mask.anyOf(masks.subList(first, first + own.size())));
      first += own.size();
    }
    return kinds;
  }

  /** Keeps the tied kind that comes first in the shuffle, comparing one binary digit at a time. */
  private List<Mask> breakTies(List<Mask> tied) {
    List<Mask> best = tied;
    int digits = tieBreaks.isEmpty() ? 0 : tieBreaks.getLast().digits().size();
    for (int bit = digits - 1; bit >= 0; bit--) {
      best = preferringClear(best, bit);
    }
    return best;
  }

  private List<Mask> preferringClear(List<Mask> kinds, int bit) {
    List<Mask> clear =
        IntStream.range(0, kinds.size())
            .mapToObj(kind -> kinds.get(kind).andNot(tieBreaks.get(kind).digit(bit)))
            .toList();
    Mask any = Mask.anyOf(clear);
    return IntStream.range(0, kinds.size())
        .mapToObj(kind -> any.choose(clear.get(kind), kinds.get(kind)))
        .toList();
  }

  private static List<Count> ranksAfterInserting(List<Count> places) {
    List<Count> ranks = new ArrayList<>();
    for (Count place : places) {
      ranks.replaceAll(rank -> rank.plus(place.exceeds(rank).not()));
      ranks.add(place);
    }
    return ranks;
  }
}
