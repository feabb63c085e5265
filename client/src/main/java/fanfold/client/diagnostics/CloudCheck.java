package fanfold.client.diagnostics;

import fanfold.client.backend.Cloud;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.backend.AwsAccount;
import fanfold.client.internal.backend.AwsSettings;
import fanfold.client.internal.backend.LambdaBackend;
import fanfold.client.internal.backend.Lookup;
import fanfold.client.internal.backend.UploadBucket;
import fanfold.client.internal.dispatch.CallOutcome;
import fanfold.client.internal.dispatch.Cost;
import fanfold.client.internal.dispatch.RoundRequest;
import fanfold.client.internal.rounds.Batches;
import fanfold.client.study.Check;
import fanfold.client.study.Check.Verdict;
import fanfold.core.BadInput;
import fanfold.core.internal.Host;
import fanfold.core.internal.TimeLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import software.amazon.awssdk.services.lambda.model.FunctionConfiguration;

/** Checks everything that a run on Lambda needs, in the order in which it needs it. */
public final class CloudCheck {
  private static final int ONE_VCPU_MB = 1769;
  private static final int SMALL_QUOTA = 100;
  private static final Duration QUIET_WAIT = Duration.ofSeconds(4);
  // Longer than the ten seconds that Lambda allows for a cold start.
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(15);

  private final List<Check> checks = new ArrayList<>();
  private final Consumer<String> notes;

  private CloudCheck(Consumer<String> notes) {
    this.notes = notes;
  }

  /** Makes one call of the function at most. While that is slow, the notes say so. */
  public static List<Check> of(Cloud cloud, String build, Consumer<String> notes) {
    CloudCheck check = new CloudCheck(notes);
    boolean hasRegion = check.attempt("region", () -> AwsSettings.region(cloud).id());
    boolean hasCredentials =
        check.attempt(
            "credentials",
            () -> {
              AwsSettings.credentials(cloud);
              return cloud.profile().map(name -> "found in profile " + name).orElse("found");
            });
    if (hasRegion && hasCredentials) {
      try (AwsAccount account = new AwsAccount(cloud)) {
        check.account(account, build);
      }
    }
    return check.checks;
  }

  private void account(AwsAccount account, String build) {
    if (account.settings().isUnreachable() && account.configuration().isUnreachable()) {
      add(
          "endpoint",
          Verdict.FAIL,
          "there is no connection to %s (%s). Check the network, any proxy, --region and --endpoint-url"
              .formatted(account.whereabouts(), account.settings().problem()));
      return;
    }
    quota(account);
    Lookup<FunctionConfiguration> live = account.configuration();
    if (live.answer().isPresent()) {
      settings(live.answer().get(), account.isLocalStack());
      if (UploadBucket.nameIn(account).isEmpty()) {
        add(
            "uploads",
            Verdict.WARN,
            "the function names no bucket, so it cannot run your own code. Redeploy with `fanfold deploy`");
      }
    } else if (!live.isMissing()) {
      add("settings", Verdict.WARN, "unknown. " + remedyFor(live, "GetFunctionConfiguration"));
    }
    LambdaBackend function = new LambdaBackend(account, build);
    attempt(
        "build",
        () -> {
          call(function, account.whereabouts());
          return account.whereabouts() + " answers, and runs this client's build " + build;
        });
    function.lastHost().ifPresent(this::jit);
  }

  private void quota(AwsAccount account) {
    OptionalInt quota = account.unreservedConcurrency();
    String window = "runs keep up to " + LambdaBackend.windowFor(quota) + " in flight";
    if (quota.isEmpty()) {
      add(
          "quota",
          Verdict.WARN,
          "unknown, so " + window + ". " + remedyFor(account.settings(), "GetAccountSettings"));
    } else if (quota.getAsInt() < SMALL_QUOTA && !account.isLocalStack()) {
      String remedy = ". Ask for more concurrent executions in the Service Quotas console";
      add("quota", Verdict.WARN, "only " + quota.getAsInt() + " calls at once; " + window + remedy);
    } else {
      add("quota", Verdict.OK, quota.getAsInt() + " calls at once; " + window);
    }
  }

  private void settings(FunctionConfiguration live, boolean onLocalStack) {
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
    } else if (onLocalStack) {
      add("settings", Verdict.OK, found + ", on LocalStack, which has no SnapStart");
    } else if (live.snapStart() != null
        && "Off".equals(live.snapStart().optimizationStatusAsString())) {
      add(
          "settings",
          Verdict.WARN,
          found
              + ". SnapStart is off, so cold starts are billed. Call the alias, as in fanfold:live, and deploy with SnapStart where the region has it");
    } else {
      add("settings", Verdict.OK, found);
    }
  }

  private void jit(Host host) {
    add(
        "JIT",
        host.fullJit() ? Verdict.OK : Verdict.FAIL,
        host.fullJit()
            ? "full"
            : "stops at C1, about four times as slow. Redeploy with `fanfold deploy` and SnapStart, and call the alias");
  }

  private void call(LambdaBackend function, String whereabouts) {
    CompletableFuture<CallOutcome> call =
        function.call(Batches.of(RoundRequest.forProbe().round()), TimeLimits.NONE);
    CallOutcome outcome =
        await(call, QUIET_WAIT)
            .or(
                () -> {
                  notes.accept(
                      "Waiting up to %s s for %s to answer."
                          .formatted(LONGEST_WAIT.toSeconds(), whereabouts));
                  return await(call, LONGEST_WAIT.minus(QUIET_WAIT));
                })
            .orElseGet(() -> new CallOutcome.TimedOut(Optional.empty(), Cost.FREE));
    String problem =
        switch (outcome) {
          case CallOutcome.Answered _ -> "";
          case CallOutcome.Fatal fatal -> throw fatal.cause();
          case CallOutcome.TimedOut _ ->
              whereabouts
                  + " hangs: it did not answer a call that plays nothing. Look in its log with `sam logs`";
          case CallOutcome.Throttled _ ->
              whereabouts
                  + " is throttled. Remove its reserved concurrency if that is 0, or wait until the account's other functions use less";
          case CallOutcome.Waking _ ->
              whereabouts + " is waking its snapshot, which can take minutes. Try again later";
          case CallOutcome.Unreachable outage ->
              "there is no connection to " + outage.cause() + ". Check the network";
          case CallOutcome.Lost lost ->
              "the call failed with " + lost.cause() + ". Try again later";
          case CallOutcome.TooLarge _ -> whereabouts + " gave too large a reply. Redeploy";
          case CallOutcome.Failed failed -> "the call failed with " + failed.cause();
        };
    if (!problem.isEmpty()) {
      throw new RunStoppedException(problem);
    }
  }

  private static Optional<CallOutcome> await(CompletableFuture<CallOutcome> call, Duration time) {
    return call.thenApply(Optional::of)
        .completeOnTimeout(Optional.empty(), time.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  private static String remedyFor(Lookup<?> failed, String action) {
    return failed.isDenied() ? "Allow lambda:" + action : action + " failed: " + failed.problem();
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
