package fanfold.client.diagnostics;

import fanfold.client.backend.Cloud;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.backend.AwsAccount;
import fanfold.client.internal.backend.LambdaBackend;
import fanfold.client.internal.dispatch.CostCap;
import fanfold.client.internal.dispatch.Dispatcher;
import fanfold.client.internal.dispatch.Journal;
import fanfold.client.internal.dispatch.LambdaPlanner;
import fanfold.client.internal.dispatch.RetryPolicy;
import fanfold.client.internal.dispatch.RoundRequest;
import fanfold.client.study.Check;
import fanfold.client.study.Check.Verdict;
import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import software.amazon.awssdk.services.lambda.model.GetFunctionConfigurationResponse;

/** Checks everything that a run on Lambda needs, in the order in which it needs it. */
public final class CloudCheck {
  private static final int ONE_VCPU_MB = 1769;
  private static final int SMALL_QUOTA = 100;
  private static final double CAP_USD = 0.25;

  private final List<Check> checks = new ArrayList<>();

  private CloudCheck() {}

  public static List<Check> of(Cloud cloud, String build) {
    CloudCheck checkup = new CloudCheck();
    boolean hasRegion = checkup.attempt("region", () -> AwsAccount.regionOf(cloud).id());
    boolean hasCredentials =
        checkup.attempt(
            "credentials",
            () -> {
              AwsAccount.credentialsOf(cloud);
              return cloud.profile().map(name -> "found in profile " + name).orElse("found");
            });
    if (hasRegion && hasCredentials) {
      AwsAccount account = new AwsAccount(cloud);
      try (LambdaBackend function = new LambdaBackend(account, build)) {
        checkup.quota(account.unreservedConcurrency());
        account.configuration().ifPresentOrElse(checkup::settings, checkup::unknownSettings);
        checkup.call(function, account.whereabouts(), build);
      }
    }
    return checkup.checks;
  }

  private void quota(OptionalInt quota) {
    String window = "runs keep up to " + LambdaBackend.windowFor(quota) + " in flight";
    if (quota.isEmpty()) {
      add("quota", Verdict.WARN, "unknown, so " + window + ". Allow lambda:GetAccountSettings");
    } else if (quota.getAsInt() < SMALL_QUOTA) {
      String remedy = ". Ask for more concurrent executions in the Service Quotas console";
      add("quota", Verdict.WARN, "only " + quota.getAsInt() + " calls at once; " + window + remedy);
    } else {
      add("quota", Verdict.OK, quota.getAsInt() + " calls at once; " + window);
    }
  }

  private void settings(GetFunctionConfigurationResponse live) {
    String found =
        "version %s, %s, %s, %s MB, %s s timeout"
            .formatted(
                live.version(),
                live.runtime() == null ? "no runtime" : live.runtimeAsString(),
                String.join(" ", live.architecturesAsStrings()),
                live.memorySize(),
                live.timeout());
    if (live.state() != null && !"Active".equals(live.stateAsString())) {
      String state =
          ". It is %s (%s): wait, or redeploy".formatted(live.stateAsString(), live.stateReason());
      add("settings", Verdict.WARN, found + state);
    } else if (!Integer.valueOf(ONE_VCPU_MB).equals(live.memorySize())) {
      String remedy = ". A batch uses one vCPU, which is 1,769 MB: set MemorySize to that";
      add("settings", Verdict.WARN, found + remedy);
    } else if (live.snapStart() != null
        && "Off".equals(live.snapStart().optimizationStatusAsString())) {
      add(
          "settings",
          Verdict.WARN,
          found + ". SnapStart is off: call the alias, as in fanfold:live");
    } else {
      add("settings", Verdict.OK, found);
    }
  }

  private void unknownSettings() {
    add(
        "settings",
        Verdict.WARN,
        "unknown. If the function exists, allow lambda:GetFunctionConfiguration");
  }

  private void call(LambdaBackend function, String whereabouts, String build) {
    RetryPolicy impatient = RetryPolicy.DEFAULT.withoutWaiting();
    try (Dispatcher dispatcher =
        new Dispatcher(
            function,
            new LambdaPlanner(() -> function.tariff().orElseThrow()),
            new CostCap(CAP_USD, 0),
            Journal.NONE,
            impatient,
            _ -> {})) {
      attempt(
          "build",
          () -> {
            dispatcher.finish(List.of(RoundRequest.forProbe()));
            return whereabouts + " answers, and runs this client's build " + build;
          });
    }
    function
        .lastHost()
        .ifPresent(
            host ->
                add(
                    "JIT",
                    host.fullJit() ? Verdict.OK : Verdict.FAIL,
                    host.fullJit()
                        ? "full"
                        : "stops at C1, about four times as slow. Redeploy with `fanfold deploy`"));
  }

  private boolean attempt(String name, Supplier<String> check) {
    try {
      add(name, Verdict.OK, check.get());
      return true;
    } catch (RunStoppedException | BadInput e) {
      add(name, Verdict.FAIL, String.valueOf(e.getMessage()));
      return false;
    }
  }

  private void add(String name, Verdict verdict, String finding) {
    checks.add(new Check(name, verdict, finding));
  }
}
