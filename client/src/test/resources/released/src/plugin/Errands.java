import fanfold.core.*;
import java.util.List;
import java.util.Optional;

/** A simulation that plays whole blocks, and whose search ranks items. */
public final class Errands implements Simulation {
  static final List<String> ITEMS = List.of("bank", "baker", "post", "market", "library");
  static final Parameter<List<String>> ORDER = Parameter.order("order", "The errands in turn.", ITEMS);

  public String name() { return "errands"; }
  public List<Parameter<?>> parameters() { return List.of(ORDER); }
  public int blockSize(Settings settings) { return 32; }
  public List<Measure> measures(Settings settings) { return List.of(new Measure("waiting", false)); }

  public Optional<Objective> objective(Settings settings) {
    Ranking ranking = new Ranking("order", ITEMS, List.of(List.of("bank", "market")));
    return Optional.of(new Objective.Order("waiting", Objective.Aim.LOWEST, ranking));
  }

  public Trials prepare(List<Settings> candidates, boolean paired) {
    List<List<String>> orders = candidates.stream().map(settings -> settings.get(ORDER)).toList();
    Tally[] tallies = new Tally[orders.size()];
    java.util.Arrays.fill(tallies, Tally.of(0));
    return new Trials() {
      public void play(Block block) {
        Draws draws = block.draws("minutes");
        for (int trial = 0; trial < block.trials(); trial++) {
          int[] minutes = new int[ITEMS.size()];
          for (int item = 0; item < minutes.length; item++) {
            minutes[item] = draws.below(30 - 5 * item);
          }
          int first = waiting(orders.get(0), minutes);
          for (int i = 0; i < tallies.length; i++) {
            int waiting = waiting(orders.get(i), minutes);
            Tally one = Tally.of(1).withMoments("waiting", Moments.of(waiting, 1));
            if (paired && i > 0) {
              one = one.withMoments(Tally.difference("waiting"), Moments.of(waiting - first, 1));
            }
            tallies[i] = tallies[i].plus(one);
          }
        }
      }

      public List<Tally> tallies() { return List.of(tallies); }
    };
  }

  static int waiting(List<String> order, int[] minutes) {
    int clock = 0;
    int waiting = 0;
    for (String item : order) {
      clock += minutes[ITEMS.indexOf(item)];
      waiting += clock;
    }
    return waiting;
  }
}
