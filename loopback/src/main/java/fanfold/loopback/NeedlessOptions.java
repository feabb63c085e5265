package fanfold.loopback;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Options that scripts may still give. A run uploads its own jar and data, so they do nothing. */
final class NeedlessOptions {
  @Option(
      names = {"--jar", "--data"},
      hidden = true)
  List<String> files = new ArrayList<>();
}
