package fanfold.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataFileTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "day,units\n1,2.5\n2,30\n",
        "Sales, 2026\r\n\r\nDay;\"Units\"\r\n1;2,5\r\n;\r\n2;30\r\n",
        "UNITS\tnote\n2.5\t\"a\tb\"\n30\n",
        "units\n2.5\n\n 30"
      })
  void aColumnIsReadAsSpreadsheetsSaveIt(String table) {
    assertThat(new DataFile("d.csv", table.getBytes(UTF_8)).column("units"))
        .containsExactly(2.5, 30);
    assertThat(new DataFile("d.csv", table.getBytes(StandardCharsets.UTF_16)).column("units"))
        .containsExactly(2.5, 30);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "day;units/1;1,250 | row 2: '1,250' under 'units' may have a decimal comma",
        "day,units/1,2/2,#N | row 3",
        "day,units/1, | row 2",
        "day,sold/1,2 | no column headed 'units'",
        "units | no numbers",
        "day,units/1,2,5 | more cells"
      })
  void whatIsAmbiguousOrMissingIsNamed(String table, String message) {
    assertThatThrownBy(
            () -> new DataFile("d.csv", table.replace('/', '\n').getBytes(UTF_8)).column("units"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }
}
