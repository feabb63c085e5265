package fanfold.core.internal.program;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.core.internal.Batch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A program's input files, and the order in which a phase plays them. */
public final class Inputs {
  /**
   * A batch parameter that selects a part of the files: {@link #TO_CHOOSE} or {@link #TO_MEASURE}.
   */
  public static final String PARAMETER = Batch.RESERVED + "inputs";

  public static final String TO_CHOOSE = "choose";
  public static final String TO_MEASURE = "measure";

  /** A search sets one file in so many aside, to measure its winner on. */
  public static final int SET_ASIDE = 4;

  /** The phase that takes the files in the order of their names. Any other shuffles them. */
  private static final String IN_ORDER = "run";

  /** One file, and the pack that has it. */
  record File(String path, Pack pack) {}

  private final List<File> all;

  Inputs(List<Pack> packs) {
    all =
        packs.stream()
            .flatMap(pack -> pack.paths().stream().map(path -> new File(path, pack)))
            .toList();
  }

  int size() {
    return all.size();
  }

  /** The files in the order of the blocks, which begin again with the first when all are played. */
  List<File> orderFor(Block block, String part) {
    List<File> order = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      boolean setAside = i % SET_ASIDE == SET_ASIDE - 1;
      if (part.isEmpty() || all.size() < SET_ASIDE || setAside == part.equals(TO_MEASURE)) {
        order.add(all.get(i));
      }
    }
    if (!block.phase().equals(IN_ORDER)) {
      Draws draws = Draws.named(block.seed() + "/" + block.phase() + "/inputs");
      for (int i = order.size() - 1; i > 0; i--) {
        Collections.swap(order, i, draws.below(i + 1));
      }
    }
    return order;
  }
}
