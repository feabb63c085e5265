package fanfold.client.internal.backend;

import java.net.URI;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import software.amazon.awssdk.http.crt.ProxyConfiguration;
import software.amazon.awssdk.utils.ProxyConfigProvider;

/**
 * Chooses the proxy for an endpoint. Left to itself, the SDK's CRT transport reads only the
 * settings for plain HTTP, whatever the endpoint is.
 */
public final class Proxies {
  private static final Pattern LOOPBACK = Pattern.compile("localhost|127\\.[\\d.]+|\\[::1]");

  private Proxies() {}

  /** From {@code -Dhttps.proxyHost} or {@code HTTPS_PROXY}, and likewise for plain HTTP. */
  static ProxyConfiguration forEndpoint(URI endpoint) {
    ProxyConfiguration.Builder proxy =
        ProxyConfiguration.builder()
            .useSystemPropertyValues(false)
            .useEnvironmentVariableValues(false);
    settingsFor(endpoint)
        .ifPresent(
            settings ->
                proxy
                    .host(settings.host())
                    .port(portOf(settings))
                    .username(settings.userName().orElse(null))
                    .password(settings.password().orElse(null)));
    return proxy.build();
  }

  /**
   * Makes the proxy for AWS the whole process's proxy for plain HTTP too. The clients that the SDK
   * builds to sign in or assume a role have no other way to learn of it.
   */
  public static void shareWithSignIn() {
    if (System.getProperty("http.proxyHost") == null) {
      settingsFor(URI.create("https://sts.amazonaws.com"))
          .ifPresent(
              settings -> {
                System.setProperty("http.proxyHost", settings.host());
                System.setProperty("http.proxyPort", Integer.toString(portOf(settings)));
                settings.userName().ifPresent(name -> System.setProperty("http.proxyUser", name));
                settings
                    .password()
                    .ifPresent(word -> System.setProperty("http.proxyPassword", word));
              });
    }
  }

  private static Optional<ProxyConfigProvider> settingsFor(URI endpoint) {
    String host = String.valueOf(endpoint.getHost()).toLowerCase(Locale.ROOT);
    return Optional.ofNullable(
            ProxyConfigProvider.fromSystemEnvironmentSettings(true, true, endpoint.getScheme()))
        .filter(settings -> settings.host() != null && !isLoopback(endpoint))
        .filter(
            settings ->
                settings.rawNonProxyHosts().stream().noneMatch(exempt -> covers(exempt, host)));
  }

  /** An exemption is a name, which covers the names below it too, or a pattern with stars. */
  static boolean covers(String exemption, String host) {
    String name = exemption.strip().replaceFirst("^\\.", "");
    return host.matches("(?i)(.*\\.)?" + Pattern.quote(name).replace("*", "\\E.*\\Q"));
  }

  static boolean isLoopback(URI endpoint) {
    return LOOPBACK.matcher(String.valueOf(endpoint.getHost()).toLowerCase(Locale.ROOT)).matches();
  }

  private static int portOf(ProxyConfigProvider settings) {
    return settings.port() > 0 ? settings.port() : 80;
  }
}
