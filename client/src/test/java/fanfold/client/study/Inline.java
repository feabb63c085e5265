package fanfold.client.study;

import fanfold.core.Model;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import java.util.List;
import java.util.function.BiFunction;

/** A model whose set-up a test writes in place. */
record Inline(List<Parameter<?>> parameters, BiFunction<Settings, Sheet, Trial> body)
    implements Model {
  @Override
  public String name() {
    return "inline";
  }

  @Override
  public Trial setUp(Settings settings, Sheet sheet) {
    return body.apply(settings, sheet);
  }
}
