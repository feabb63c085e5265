package fanfold.client.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.terminal.Keyboard;
import fanfold.client.cli.terminal.Terminal;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A command that has run in this process. Default run folders go under {@code target}. */
public record Cli(int status, String out, String err) {
  public static final String ORDER =
      "squid,wasabi,salmon,tofu,maki-3,temaki,dumpling,tempura,eel,maki-2,egg,sashimi,maki-1,pudding";

  /** Splits the words at spaces. The further arguments are passed as they are. */
  public static Cli run(String words, Object... more) {
    return typing("", words, more);
  }

  public static Cli typing(String input, String words, Object... more) {
    return start(input, Path.of("target", "cache"), words, more);
  }

  public static Cli cachingIn(Path cache, String words, Object... more) {
    return start("", cache, words, more);
  }

  private static Cli start(String input, Path cache, String words, Object[] more) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            Keyboard.of(new BufferedReader(new StringReader(input)), new PrintWriter(out)),
            new PrintWriter(out),
            new PrintWriter(err),
            false,
            false,
            Path.of("target", "fanfold-runs"),
            cache);
    String[] args =
        Stream.concat(Stream.of(words.split(" ", -1)), Stream.of(more).map(Object::toString))
            .toArray(String[]::new);
    return new Cli(Main.run(terminal, args), out.toString(), err.toString());
  }

  /** What a command that must succeed prints with {@code --json}. */
  public static JsonNode json(String words, Object... more) {
    Cli cli = run(words, Stream.concat(Stream.of(more), Stream.of("--json")).toArray());
    assertThat(cli.status()).as(cli.err()).isZero();
    return cli.json();
  }

  public JsonNode json() {
    return JsonMapper.shared().readTree(out);
  }

  /** The one line that a command prints when it refuses its input. */
  public String refusal() {
    assertThat(status).as(err).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err.lines()).hasSize(1);
    return err.strip();
  }
}
