package fanfold.client.internal.backend;

import fanfold.client.run.Venue;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function;
import fanfold.loopback.SandboxPool;
import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;

/** The real SDK, and the template's jar, handler and JVM options in AWS's runtime client. */
class LoopbackBackendTest extends BackendContract {
  @AutoClose private static final Function FUNCTION = new SandboxPool(Fixtures.TEMPLATE, 2);
  @AutoClose private static Endpoint endpoint;

  @BeforeAll
  static void serve() throws IOException {
    endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS);
  }

  @Override
  Venue venue() {
    return Fixtures.lambdaAt(endpoint);
  }
}
