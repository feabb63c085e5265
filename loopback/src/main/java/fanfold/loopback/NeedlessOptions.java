package fanfold.loopback;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Options that are accepted and ignored, since a run uploads its own jar and data. */
final class NeedlessOptions {
  @Option(
      names = {"--jar", "--data"},
      hidden = true)
  List<String> files = new ArrayList<>();
}
