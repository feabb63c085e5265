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
    return (offered, view) ->
        Count.lowest(kindsOf(keepBestTier.apply(entriesOf(offered, view))), tieBreaks);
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

  private static List<Count> ranksAfterInserting(List<Count> places) {
    List<Count> ranks = new ArrayList<>();
    for (Count place : places) {
      ranks.replaceAll(rank -> rank.plus(place.exceeds(rank).not()));
      ranks.add(place);
    }
    return ranks;
  }
}
