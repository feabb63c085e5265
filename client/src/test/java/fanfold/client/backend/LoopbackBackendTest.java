package fanfold.client.backend;

import fanfold.client.run.Venue;
import fanfold.loopback.Endpoint;
import fanfold.loopback.Function;
import fanfold.loopback.Sandboxes;
import fanfold.loopback.Script;
import java.io.IOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;

/** The real SDK, and the template's jar, handler and JVM options in AWS's runtime client. */
class LoopbackBackendTest extends BackendContract {
  @AutoClose private static final Function FUNCTION = new Sandboxes(Work.TEMPLATE, 2);
  @AutoClose private static Endpoint endpoint;

  @BeforeAll
  static void serve() throws IOException {
    endpoint = new Endpoint(FUNCTION, Script.FAULTLESS);
  }

  @Override
  Venue venue() {
    return Work.lambdaAt(endpoint);
  }
}
