package fanfold.loopback;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class ServiceTest {
  private static final Template TEMPLATE = Template.read(Path.of("../template.yaml"));
  private static final String REPLY = "{\"host\":{\"environment\":\"process\",\"cold\":false}}";

  private final Semaphore started = new Semaphore(0);
  private final Semaphore mayEnd = new Semaphore(0);

  @Test
  void aRestoreIsSlowButHardlyBilledAndHappensOnce() throws InterruptedException {
    mayEnd.release(2);
    Service service = new Service(function(TEMPLATE), Conditions.AWS);
    Instant start = Instant.now();

    Response first = service.invoke("{}");

    assertThat(start.until(Instant.now())).isGreaterThan(Duration.ofMillis(700));
    assertThat(first.body()).contains("\"environment\":\"1\",\"cold\":true");
    assertThat(logOf(first)).contains("Billed Duration: 121 ms");
    Response second = service.invoke("{}");
    assertThat(second.body()).contains("\"environment\":\"1\",\"cold\":false");
    assertThat(logOf(second)).contains("Billed Duration: 101 ms");
  }

  @Test
  void withoutSnapStartTheWholeStartIsBilled() throws InterruptedException {
    mayEnd.release();
    Service service = new Service(function(TEMPLATE.withoutSnapStart()), Conditions.AWS);

    assertThat(logOf(service.invoke("{}"))).contains("Billed Duration: 801 ms");
  }

  @Test
  void eachLimitGivesItsOwnReason() throws Exception {
    Service service = new Service(function(TEMPLATE), Conditions.INSTANT.withQuota(1));
    FutureTask<Response> held = new FutureTask<>(() -> service.invoke("{}"));
    Thread.ofVirtual().start(held);
    started.acquire();

    assertThat(service.invoke("{}").body()).contains("ConcurrentInvocationLimitExceeded");

    mayEnd.release(100);
    assertThat(held.get().status()).isEqualTo(200);
    List<String> answers = new ArrayList<>();
    for (int call = 0; call < 30; call++) {
      answers.add(service.invoke("{}").body());
    }
    assertThat(answers.subList(0, 9)).allMatch(body -> body.contains("host"));
    assertThat(answers).anyMatch(body -> body.contains("FunctionInvocationRateLimitExceeded"));
  }

  private Function function(Template template) {
    return new Function() {
      @Override
      public Template template() {
        return template;
      }

      @Override
      public Optional<Invocation> invoke(String payload) throws InterruptedException {
        started.release();
        mayEnd.acquire();
        return Optional.of(new Invocation(REPLY, false, Duration.ofMillis(100)));
      }

      @Override
      public void close() {}
    };
  }

  private static String logOf(Response response) {
    return new String(
        Base64.getDecoder().decode(response.headers().get("X-Amz-Log-Result")), UTF_8);
  }
}
