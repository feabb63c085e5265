package fanfold.client.deploy;

import fanfold.client.internal.backend.Proxies;

/**
 * Sets the proxy for signing in to AWS. That affects the whole process, so call it only when a
 * program starts.
 */
public final class SignIn {
  private SignIn() {}

  /** Has the SDK sign in and assume roles through the HTTPS proxy, if there is one. */
  public static void useProxy() {
    Proxies.shareWithSignIn();
  }
}
