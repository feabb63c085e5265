package fanfold.client.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CsvTest {
  @Test
  void textStaysTextAndNumbersStayNumbers() {
    assertThat(
            Csv.of(
                List.of(
                    List.of("=1+1", " @a", "-2+3", "-2.5", "a,\"b\""),
                    List.of(1e-7, -3L, Double.NaN, "", true))))
        .isEqualTo("'=1+1,' @a,'-2+3,-2.5,\"a,\"\"b\"\"\"\n0.0000001,-3,,,true\n");
  }

  @Test
  void controlCharactersAreReplaced() {
    assertThat(Csv.of(List.of(List.of("a\033[2J", "\r=1", "\0\u009b\u202e"))))
        .isEqualTo("a\uFFFD[2J,\uFFFD=1,\uFFFD\uFFFD\uFFFD\n");
  }
}
