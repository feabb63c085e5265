package fanfold.client.internal.rounds;

import fanfold.client.dispatch.Round;
import fanfold.core.Tally;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/**
 * Any number of candidates that play the same draws. A round has a limit on its candidates, so they
 * go in several rounds of one phase.
 *
 * @param leaders how many candidates at the head of each later part only repeat the first part's
 */
public record WideRound(List<Round> parts, int leaders) {
  /** The candidates replace those of a round, in parts of at most {@code size}. */
  public static WideRound of(Round like, List<Map<String, String>> candidates, int size) {
    return new WideRound(
        windows(candidates, size).map(part -> like.withCandidates(part, false)).toList(), 0);
  }

  /** The same for challengers that are paired with a leader, which plays in each part besides. */
  public static WideRound paired(
      Round like, Map<String, String> leader, List<Map<String, String>> challengers, int size) {
    Stream<List<Map<String, String>>> groups =
        challengers.isEmpty() ? Stream.of(List.of()) : windows(challengers, size);
    return new WideRound(
        groups
            .map(group -> Stream.concat(Stream.of(leader), group.stream()).toList())
            .map(part -> like.withCandidates(part, true))
            .toList(),
        1);
  }

  /**
   * Plays them all in one wait, and returns each one's tallies, with any leader's first.
   *
   * @param player plays rounds side by side, as {@code Rounds.playAll} does
   */
  public static List<List<Tally>> playAll(
      List<WideRound> all, Function<List<Round>, List<List<Tally>>> player) {
    Iterator<List<Tally>> played =
        player.apply(all.stream().flatMap(each -> each.parts.stream()).toList()).iterator();
    List<List<Tally>> results = new ArrayList<>();
    for (WideRound wide : all) {
      List<Tally> tallies = new ArrayList<>();
      for (int part = 0; part < wide.parts.size(); part++) {
        played.next().stream().skip(part == 0 ? 0 : wide.leaders).forEach(tallies::add);
      }
      results.add(tallies);
    }
    return results;
  }

  public List<Tally> play(Function<List<Round>, List<List<Tally>>> player) {
    return playAll(List.of(this), player).getFirst();
  }

  private static <T> Stream<List<T>> windows(List<T> all, int size) {
    return all.stream().gather(Gatherers.windowFixed(size));
  }
}
