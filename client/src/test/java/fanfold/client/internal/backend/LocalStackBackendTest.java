package fanfold.client.internal.backend;

import static fanfold.client.internal.backend.Fixtures.TEMPLATE;
import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.backend.Cloud;
import fanfold.client.run.Venue;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.localstack.LocalStackContainer;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.lambda.LambdaAsyncClient;
import software.amazon.awssdk.services.lambda.model.CreateFunctionRequest;

@EnabledIfSystemProperty(
    named = "localstack",
    matches = "true",
    disabledReason = "needs Docker: scripts/test --localstack")
class LocalStackBackendTest extends BackendContract {
  private static final String NAME = "fanfold";

  @AutoClose private static LocalStackContainer localStack;
  private static Cloud cloud;

  @BeforeAll
  static void deploy() throws IOException {
    assertThat(DockerClientFactory.instance().isDockerAvailable())
        .withFailMessage("--localstack needs a running Docker engine, and none was found")
        .isTrue();
    // Later images need an account token.
    localStack =
        new LocalStackContainer("localstack/localstack:4.14.0")
            .withServices("lambda")
            .withEnv("LAMBDA_IGNORE_ARCHITECTURE", "1")
            .withEnv("LAMBDA_RUNTIME_ENVIRONMENT_TIMEOUT", "60");
    localStack.start();
    // Each call in flight is a container of its own.
    cloud = Cloud.DEFAULT.at(localStack.getEndpoint()).withConcurrency(3);
    try (AwsAccount account = new AwsAccount(cloud)) {
      LambdaAsyncClient lambda = account.lambda();
      String version = lambda.createFunction(function()).join().version();
      lambda
          .waiter()
          .waitUntilFunctionActiveV2(it -> it.functionName(NAME).qualifier(version))
          .join();
      lambda.createAlias(it -> it.functionName(NAME).functionVersion(version).name("live")).join();
    }
  }

  @Override
  Venue venue() {
    return new Venue.Lambda(cloud, 1);
  }

  private static CreateFunctionRequest function() throws IOException {
    SdkBytes jar = SdkBytes.fromByteArray(Files.readAllBytes(TEMPLATE.jar()));
    return CreateFunctionRequest.builder()
        .functionName(NAME)
        .role("arn:aws:iam::000000000000:role/fanfold")
        .code(code -> code.zipFile(jar))
        .handler(TEMPLATE.handler())
        .runtime(TEMPLATE.runtime())
        .architecturesWithStrings(TEMPLATE.architecture())
        .memorySize(TEMPLATE.memoryMb())
        .timeout((int) TEMPLATE.timeout().toSeconds())
        .environment(environment -> environment.variables(TEMPLATE.environment()))
        .publish(true)
        .build();
  }
}
