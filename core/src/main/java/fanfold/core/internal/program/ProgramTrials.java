package fanfold.core.internal.program;

import static java.util.Objects.requireNonNullElse;

import fanfold.core.BadInput;
import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.core.Tally;
import fanfold.core.TrialRecord;
import fanfold.core.Trials;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Starts one candidate's program for each block, and keeps a record of each trial. */
final class ProgramTrials implements Trials {
  private static final int SEED_BITS = Integer.MAX_VALUE;

  private final List<TrialRecord> log = new ArrayList<>();
  private final Manifest manifest;
  private final Site site;
  private final CommandTemplate command;
  private final Map<String, String> values;
  private final Function<Block, List<Inputs.File>> orderOfInputs;
  private @Nullable List<Inputs.File> inputs;

  ProgramTrials(
      Manifest manifest,
      Site site,
      CommandTemplate command,
      Map<String, String> values,
      Function<Block, List<Inputs.File>> orderOfInputs) {
    this.manifest = manifest;
    this.site = site;
    this.command = command;
    this.values = values;
    this.orderOfInputs = orderOfInputs;
    values.values().forEach(site::admit);
  }

  @Override
  public void play(Block block) {
    if (inputs == null) {
      inputs = orderOfInputs.apply(block);
    }
    List<Pack> packs = new ArrayList<>(manifest.files());
    String input = "";
    if (!inputs.isEmpty()) {
      Inputs.File file = inputs.get((int) (block.number() % inputs.size()));
      input = file.path();
      packs.add(
          new Pack(
              file.pack().key(),
              0,
              file.pack().parent(),
              List.of(input.substring(file.pack().parent().length()))));
    }
    Start start =
        new Start(
            command,
            values,
            block.number() * manifest.trialsPerStart(),
            block.trials(),
            seedOf(block),
            input);
    try {
      log.addAll(site.inTurn(start, () -> run(start, packs)));
    } catch (IOException e) {
      throw new BadInput(
          "cannot start %s: %s"
              .formatted(start.commandLine(), requireNonNullElse(e.getCause(), e).getMessage()),
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted while the program ran", e);
    }
  }

  @Override
  public List<Tally> tallies() {
    return List.of(Tally.of(log));
  }

  private List<TrialRecord> run(Start start, List<Pack> packs)
      throws IOException, InterruptedException {
    while (true) {
      try (Workspace workspace = site.open(packs)) {
        try {
          List<TrialRecord> records =
              start.run(workspace, site.environment(), Duration.ofMillis(manifest.timeoutMillis()));
          if (!site.wasEdited(workspace)) {
            return records;
          }
        } catch (IOException e) {
          if (!site.wasEdited(workspace)) {
            throw e;
          }
        }
      }
    }
  }

  /**
   * Each step maps the numbers below 2^31 onto themselves, so no two blocks of a phase share a
   * seed. Seeds that only counted up would give a weak generator similar first values.
   */
  private static int seedOf(Block block) {
    Draws keys = Draws.named(block.seed() + "/" + block.phase() + "/seeds");
    int seed = (int) block.number() & SEED_BITS;
    for (int step = 0; step < 3; step++) {
      seed = ((seed + (int) keys.nextLong()) * ((int) keys.nextLong() | 1)) & SEED_BITS;
      seed ^= seed >>> 16;
    }
    return seed;
  }
}
