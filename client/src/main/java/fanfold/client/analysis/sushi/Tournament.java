package fanfold.client.analysis.sushi;

import fanfold.client.stats.Estimate;
import fanfold.client.stats.Goal;
import fanfold.core.Tally;
import fanfold.games.sushigo.table.ResultCounter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Each of some entrants against a table full of each. Entrants go by their index.
 *
 * @param byOpponent for each opponent, every entrant's tally
 */
public record Tournament(int players, List<List<Tally>> byOpponent) {
  public Tally tally(int entrant, int opponent) {
    return byOpponent.get(opponent).get(entrant);
  }

  public Estimate share(int entrant, int opponent) {
    return Goal.highestShare(ResultCounter.WIN_SHARE).level(tally(entrant, opponent));
  }

  /**
   * The opponent against which an entrant wins least. It is the entrant itself only if it is alone.
   */
  public int strongestAgainst(int entrant) {
    return IntStream.range(0, byOpponent.size())
        .filter(opponent -> opponent != entrant)
        .boxed()
        .min(Comparator.comparingDouble(opponent -> share(entrant, opponent).mean()))
        .orElse(entrant);
  }

  /**
   * Entrants that each beat the next, with the last beating the first; empty if there are none. Of
   * several such cycles, it is the one whose closest win is clearest.
   */
  public List<Integer> cycle() {
    List<List<Integer>> cycles = new ArrayList<>();
    IntStream.range(0, byOpponent.size()).forEach(first -> extend(List.of(first), cycles));
    return cycles.stream().max(Comparator.comparingDouble(this::closestWin)).orElse(List.of());
  }

  /** Whether every win of a cycle is beyond doubt here. */
  public boolean confirms(List<Integer> cycle) {
    return closestWin(cycle) > 0;
  }

  private void extend(List<Integer> path, List<List<Integer>> cycles) {
    if (path.size() > 2 && edge(path.getLast(), path.getFirst()) > 0) {
      cycles.add(path);
    }
    for (int next = path.getFirst() + 1; next < byOpponent.size(); next++) {
      if (!path.contains(next) && edge(path.getLast(), next) > 0) {
        List<Integer> longer = new ArrayList<>(path);
        longer.add(next);
        extend(longer, cycles);
      }
    }
  }

  private double closestWin(List<Integer> cycle) {
    return IntStream.range(0, cycle.size())
        .mapToDouble(i -> edge(cycle.get(i), cycle.get((i + 1) % cycle.size())))
        .min()
        .orElse(0);
  }

  /**
   * One entrant beats another if it surely wins more than a fair share at a table of the other. At
   * a large table both may do that, so it must also win more there than the other does in return.
   */
  private double edge(int entrant, int opponent) {
    return share(entrant, opponent).low()
        - Math.max(1.0 / players, share(opponent, entrant).mean());
  }
}
