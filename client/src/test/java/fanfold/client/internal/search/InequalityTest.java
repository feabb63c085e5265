package fanfold.client.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InequalityTest {
  private static final Map<String, String> VALUES =
      Map.of("a", "0.1", "b", "0.2", "c", "0.7", "max-wait", "5", "2nd", "3", "e1", "10");
  private static final List<String> NAMES = List.copyOf(VALUES.keySet());

  @ParameterizedTest
  @CsvSource({
    "a+b+c<=1, 0",
    "a+b<=0.3, 0",
    "A + B ≤ 25%, 0.05",
    "1 >= 2*a + b*3 + c, 0.5",
    "2a >= c, 0.5",
    "-a >= 1e-1, 0.2",
    "c - a - b > 0.5, 0.1",
    "max-wait - a <= 4, 0.9",
    "2nd + 1 <= 2 * a, 3.8",
    "e1 < 1e1 - 1, 1",
    "a < b < c, 0",
    "0 <= c <= b, 0.5",
    "a >= -5, 0"
  })
  void theViolationIsHowFarTheSidesAreApart(String text, double violation) {
    assertThat(violationOf(text)).isEqualTo(violation);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a + b < 0.3", "b > 2 * a"})
  void equalSidesBreakAStrictOne(String text) {
    assertThat(violationOf(text)).isPositive();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a+b=1", "a", "a<", "<1", "a*b<1", "a/b<1", "a<1,5", "1<2", "a=<1", "a++b<1", "a<1 2"
      })
  void anythingElseIsRefused(String text) {
    assertThatThrownBy(() -> Inequality.allIn(text, NAMES))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(text);
  }

  private static double violationOf(String text) {
    return Inequality.allIn(text, NAMES).stream()
        .mapToDouble(
            each ->
                each.violation(name -> new BigDecimal(VALUES.get(name.toLowerCase(Locale.ROOT)))))
        .sum();
  }
}
