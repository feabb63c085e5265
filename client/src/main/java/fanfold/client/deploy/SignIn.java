package fanfold.client.deploy;

import fanfold.client.internal.backend.Proxies;

/** Settings of the whole process, which only a program's own start should change. */
public final class SignIn {
  private SignIn() {}

  /** Has the SDK sign in and assume roles through the HTTPS proxy, if there is one. */
  public static void useProxy() {
    Proxies.shareWithSignIn();
  }
}
