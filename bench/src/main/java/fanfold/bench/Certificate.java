package fanfold.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Map;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/**
 * A self-signed certificate for localhost.
 *
 * @param javaOptions have a client trust it
 */
record Certificate(SSLContext tls, String javaOptions) {
  private static final String PASSWORD = "loopback";

  static Certificate create() throws IOException, InterruptedException, GeneralSecurityException {
    Path store = Path.of(Child.scratchFolder(), "localhost.p12");
    String options =
        "-genkeypair -keyalg RSA -keysize 2048 -dname CN=localhost -ext san=dns:localhost -storepass %s -keystore %s"
            .formatted(PASSWORD, store);
    Child.run(
        Map.of(),
        Stream.concat(
                Stream.of(System.getProperty("java.home") + "/bin/keytool"),
                Stream.of(options.split(" ", -1)))
            .toArray(String[]::new));
    KeyManagerFactory keys = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    keys.init(KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray()), PASSWORD.toCharArray());
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), null, null);
    return new Certificate(
        tls,
        "-Djavax.net.ssl.trustStore=%s -Djavax.net.ssl.trustStorePassword=%s"
            .formatted(store, PASSWORD));
  }
}
