package fanfold.client.deploy;

import fanfold.client.backend.Cloud;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.backend.AwsAccount;
import fanfold.client.internal.backend.AwsSettings;
import fanfold.client.internal.backend.UploadBucket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One deployment of Fanfold's template. SAM gets the region and the profile that a run would use,
 * since it would resolve them differently itself.
 */
public final class Stack {
  // On Windows, "sam" finds the sam.exe from pip, and "sam.cmd" the script from AWS's installer.
  private static final List<String> SAM = List.of("sam", "sam.cmd");

  private final String name;
  private final Cloud cloud;
  private final String region;

  /**
   * The cloud gives the region, the profile and the endpoint.
   *
   * @throws RunStoppedException if no region is set
   */
  public Stack(String name, Cloud cloud) {
    this.name = name;
    this.cloud = cloud;
    region = AwsSettings.region(cloud).id();
  }

  public String name() {
    return name;
  }

  public String region() {
    return region;
  }

  /** SAM deletes a stack's whole folder in the bucket, so no two stacks may share one. */
  public String bucketFolder() {
    return "fanfold-stack-" + name;
  }

  /** LocalStack cannot update a stack of this template, but it can make one anew. */
  public boolean existsOnLocalStack() {
    if (cloud.endpoint().isEmpty()) {
      return false;
    }
    try (AwsAccount account = new AwsAccount(cloud)) {
      return account.isLocalStack() && account.configuration().answer().isPresent();
    }
  }

  /** Runs {@code sam deploy}, and returns its exit status. */
  public int deploy(Path template, List<String> options) throws InterruptedException {
    List<String> all = new ArrayList<>(List.of("--template-file", template.toString()));
    if (!has(options, "--s3-prefix")) {
      all.addAll(List.of("--s3-prefix", bucketFolder()));
    }
    if (has(options, "--s3-bucket")) {
      all.add("--no-resolve-s3");
    }

    all.addAll(options);
    return waitFor(sam("deploy", all));
  }

  /** Empties the bucket of uploads, runs {@code sam delete}, and returns its exit status. */
  public int delete() throws IOException, InterruptedException {
    try (AwsAccount account = new AwsAccount(cloud);
        UploadBucket uploads = UploadBucket.of(account).orElse(null)) {
      if (uploads != null) {
        uploads.empty();
      }
    }
    // In a folder of its own, SAM reads no settings that would name another stack's files.
    Path empty = Files.createTempDirectory("fanfold-undeploy-");
    empty.toFile().deleteOnExit();
    return waitFor(sam("delete", List.of("--no-prompts")).directory(empty.toFile()));
  }

  private ProcessBuilder sam(String command, List<String> options) {
    List<String> words =
        new ArrayList<>(List.of(SAM.getFirst(), command, "--stack-name", name, "--region", region));
    cloud.profile().ifPresent(profile -> words.addAll(List.of("--profile", profile)));
    words.addAll(options);
    ProcessBuilder sam = new ProcessBuilder(words).inheritIO();
    // A profile from the environment is not passed as --profile, so that access keys in the
    // environment still take precedence over it.
    sam.environment().remove("AWS_DEFAULT_PROFILE");
    AwsSettings.profile(cloud).ifPresent(profile -> sam.environment().put("AWS_PROFILE", profile));
    sam.environment().put("AWS_DEFAULT_REGION", region);
    cloud.endpoint().ifPresent(at -> sam.environment().put("AWS_ENDPOINT_URL", at.toString()));
    return sam;
  }

  private static boolean has(List<String> options, String name) {
    return options.stream()
        .anyMatch(option -> option.equals(name) || option.startsWith(name + "="));
  }

  private static int waitFor(ProcessBuilder sam) throws InterruptedException {
    for (String program : SAM) {
      try {
        sam.command().set(0, program);
        return sam.start().waitFor();
      } catch (IOException _) {
        // No program has this name, so try the next.
      }
    }
    throw new RunStoppedException(
        "the AWS SAM CLI is not installed. See https://aws.amazon.com/serverless/sam/");
  }
}
