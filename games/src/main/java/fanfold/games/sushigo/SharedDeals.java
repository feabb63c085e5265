package fanfold.games.sushigo;

import fanfold.core.BadInput;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Trials;
import java.util.List;
import java.util.function.Function;

/** Decides whether the candidates of a batch can share their deals. */
final class SharedDeals {
  private SharedDeals() {}

  /**
   * Prepares the candidates together if they agree on the shared parameters, and one by one
   * otherwise.
   *
   * @param varying the parameter in which candidates usually differ, for the error message
   * @throws BadInput if the candidates are paired but differ in a shared parameter
   */
  static Trials prepare(
      List<Settings> candidates,
      boolean paired,
      List<Parameter<?>> shared,
      Parameter<?> varying,
      Function<List<Settings>, Trials> prepareTogether) {
    if (shared.stream().allMatch(each -> agreeOn(each, candidates))) {
      return prepareTogether.apply(candidates);
    }
    if (paired) {
      throw new BadInput("paired Sushi Go candidates may differ only in their " + varying.name());
    }
    return Trials.separately(candidates, one -> prepareTogether.apply(List.of(one)));
  }

  private static boolean agreeOn(Parameter<?> parameter, List<Settings> candidates) {
    return candidates.stream().map(each -> each.get(parameter)).distinct().count() == 1;
  }
}
