package fanfold.core;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.internal.table.DataColumn;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables here, a ¶ ends a line. */
class DataFileTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "day,units\n1,2.5\n2,30\n",
        "Sales, 2026\r\n\r\nDay;\"Units\"\r\n1;2,5\r\n;\r\n2;30\r\n",
        "UNITS\tnote\n2.5\t\"a\tb\"\n30\n",
        "units\n2.5\n\n 30",
        "units\r2,5\r30",
        "day,units\r\r\n1,2.5\r\r\nnext,30\r\r\n",
        "\"Shop, town\",units,price\nNorth,2.5,3\nSouth,30,5",
        "\"a;units;b\",units\n1,2.5\n2,30",
        "\"Shop\nand town\", \"units\",note\nNorth, \"2.5\",\"one\n\ntwo, three\"\nSouth,30,",
        "\"Best\" sales, 2026\nitem,units\n12\" pizza,2.5\n\"Joe's\" pie,30",
        "Units\n\nday,units\n1,2.5\n2,30",
        "sep=;\nday;units\n1;2,5\n2;30",
        "| day | units |\n|---|--:|\n| 1 | 2.5 |\n| 2 | 30 |",
        "```csv\nday,units\n1,2.5\n2,30\n```"
      })
  void aColumnIsReadAsSpreadsheetsSaveIt(String table) {
    assertThat(new DataFile("d.csv", table.getBytes(UTF_8)).column("units"))
        .containsExactly(2.5, 30);
    assertThat(new DataFile("d.csv", table.getBytes(UTF_16)).column("units"))
        .containsExactly(2.5, 30);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '`',
      textBlock =
          """
          1,200.50     ~ 1200.5
          1.200,50     ~ 1200.5
          1 200,50     ~ 1200.5
          1\u00a0200   ~ 1200
          1'200.500    ~ 1200.5
          1.200.300    ~ 1200300
          0.125        ~ 0.125
          0,125        ~ 0.125
          1234.567     ~ 1234.567
          .5           ~ 0.5
          +5.          ~ 5
          1.200E+03    ~ 1200
          2,5e-1       ~ 0.25
          $950         ~ 950
          950 €        ~ 950
          R$ 9,50      ~ 9.5
          CHF 950      ~ 950
          12%          ~ 0.12
          -0,7 %       ~ -0.007
          (12.50)      ~ -12.5
          ($1,200.50)  ~ -1200.5
          $-3          ~ -3
          \u22123      ~ -3
          3-           ~ -3
          """)
  void aNumberIsReadAsItIsShown(String cell, double value) {
    assertThat(read("day;units¶1;" + cell).values()).containsExactly(value);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "N/A",
        "NaN",
        "-",
        "#DIV/0!",
        "1O0",
        "l00",
        "about 12",
        "1.2k",
        "12 ABC",
        "1,20,0",
        "12,34,567.5",
        "1 20",
        "03.03.2025",
        "--3",
        "(-3)",
        "(3",
        "12,-",
        "$5 €",
        "1-2",
        "<5"
      })
  void aMissingOrMistypedNumberIsRefusedInAnyRow(String cell) {
    for (int line = 2; line <= 4; line++) {
      String[] rows = {"shop;units", "North;1", "South;7", "West;4"};
      rows[line - 1] = "East;" + cell;
      assertThatThrownBy(() -> read(String.join("¶", rows)))
          .isInstanceOf(BadInput.class)
          .hasMessageContainingAll("line " + line, cell, "is not a number");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          "day","units","rise"¶"03.03.2025","98.400","0,25%" ~ 98400 ~ taken to show thousands
          day;units¶1;1.200¶2;7,5            ~ 1200 7.5   ~ going by line 3
          day;units;price¶1;1,200;3,50       ~ 1.2        ~ taken to show decimals
          day,units,price¶1,"1,200",3.50     ~ 1200       ~ taken to show thousands
          day,units,price¶1,1.200,"3,50"     ~ 1200       ~ taken to show thousands
          day,units¶1,1.200¶2,3.141¶3,950    ~ 1.2 3.141 950 ~ taken to show decimals
          day;units¶1;3.141¶2;0.125          ~ 3.141 0.125 ~ least 0.125, greatest 3.141
          units¶3.141¶2.718                  ~ 3.141 2.718 ~ taken to show decimals
          host,units¶10.0.0.1,1.200¶192.168.100.200,2 ~ 1.2 2 ~ taken to show decimals
          day,units,sizes¶1,2.5,"3,4"        ~ 2.5        ~ Read 1 row under
          day,units¶1,12%¶2,0                ~ 0.12 0     ~ 12% is 0.12
          day,units¶1,$5¶2,6                 ~ 5 6        ~ Read 2 rows
          """)
  void theTableDecidesTheFormatOfItsNumbers(String table, String values, String remark) {
    assertRead(table, values, remark);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          Sales 2026¶day,units¶1,5¶2,7                     ~ line 1: 'Sales 2026'
          day,units¶,kg¶1,5¶2,7                            ~ line 2: ',kg'
          day,units,price¶,-,$¶1,5,1¶2,7,1                 ~ line 2
          day,units,flow¶,$000,m3/s¶1,5,1¶2,7,1            ~ line 2
          Price,units,Volume¶Ticker,ACME,ACME¶Date,,¶1,5,9¶2,7,8 ~ line 3: 'Date,,'
          day,units¶1,5¶day,units¶2,7                      ~ line 3: 'day,units'
          units¶5¶¶7                                       ~ line 3
          day,units¶1,5¶# a holiday¶2,7                    ~ line 3
          time,units,flow¶s,-,m3/s¶1,5,1¶2,7,1             ~ line 2
          day,units¶1,5¶Page 1 of 2¶2,7                    ~ line 3
          day,units¶1,5¶2,7¶Exported by the till, 2026     ~ line 4
          day,units¶1,5¶2,7¶Source: the till               ~ line 4
          day,units¶1,5¶2,7¶Source: the till, 2026         ~ line 4
          day,units¶1,5¶2,7¶¶Prepared by Ann,              ~ line 5
          day;units¶1;5¶2;7¶Stand: 03.03.2025;             ~ line 4
          day;units¶1;5¶2;7¶(1) provisional                ~ line 4
          units¶5¶7¶Counted by the staff                   ~ line 4
          ,units¶1, 5¶2, 7¶¶ By year¶,units¶2024, 3        ~ another table, all from line 6
          day,units¶1,5¶2,7¶¶shop,staff¶North,3            ~ another table, all from line 5
          day,units¶1,5¶2,7¶Total,12                       ~ line 4: 'Total,12'
          day,units¶1,5¶2,7¶Total,                         ~ line 4
          units,day¶5,1¶7,2¶12,Summe                       ~ line 4
          day,units¶1,5¶2,7¶Итого,12                       ~ line 4
          day,units¶1,5¶2,7¶Total for May,12               ~ line 4
          shop,units¶Total,12¶North,5¶South,7              ~ line 2
          day,units¶1,5¶Subtotal,5¶2,7¶Subtotal,7¶Total,12 ~ line 3
          day,units¶1,5¶2,7¶Average,6                      ~ line 4
          day,units¶1,5¶2,7¶,12                            ~ line 4
          """)
  void aRowThatIsNotDataIsPassedOverAndNamed(String table, String named) {
    assertRead(table, "5 7", "Passed over");
    assertThat(read(table).remark()).contains(named);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          shop,units¶North,5¶Total Wine,9¶South,7          ~ 5 9 7 ~ like a summary:¶  line 3
          shop,units¶North,5¶Total Wine,9¶South,7¶Total,21 ~ 5 9 7 ~ Passed over:¶  line 5
          who,units¶Ann,5¶Max,9¶Eve,7                      ~ 5 9 7 ~ like a summary:¶  line 3
          grade,units¶Good,4¶Poor,2¶Average,3¶Good,9¶Average,1¶Poor,2 ~ 4 2 3 9 1 2 ~ Read 6 rows
          day,grade,units¶1,Good,4¶2,Poor,2¶3,Average,3    ~ 4 2 3 ~ Read 3 rows
          day,units¶1,1¶2,2¶3,3¶4,6                        ~ 1 2 3 6 ~ Read 4 rows
          units¶1¶2¶3                                      ~ 1 2 3 ~ like a summary:¶  line 4
          shop,units¶a,1¶b,2¶,3¶c,4¶d,5¶,9¶,12             ~ 1 2 4 5 ~ line 4: ',3'
          shop,units¶a,1¶,2¶,3¶b,4                         ~ 1 2 3 4 ~ Read 4 rows
          shop,units¶a,1¶b,2¶Total,3¶Tax,9                 ~ 1 2 9 ~ like a summary:¶  line 5
          shop,units¶a,1¶b,2¶North total,3¶c,4¶d,5¶South total,9 ~ 1 2 4 5 ~ line 4
          y,q,units¶1,a,9¶Total,,9¶2,a,4¶Sum,,4¶2,b,8¶Sum,,8¶Total,,12 ~ 9 4 8 ~ line 8
          ,shop,units¶1,a,12¶2,b,15¶3,Mean,13.5            ~ 12 15 ~ Passed over:¶  line 4
          shop,units¶a,2¶b,1¶c,3¶d,6                       ~ 2 1 3 6 ~ like a summary:¶  line 5
          shop,units¶Total Wine,5¶a,5                      ~ 5 5 ~ like a summary:¶  line 2
          day,units¶1,9¶2,8¶Closing balance,8              ~ 9 8 8 ~ like a summary:¶  line 4
          """)
  void theNumbersTellASummaryFromData(String table, String values, String remark) {
    assertRead(table, values, remark);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          day;units¶1;1,250                   ~ line 2: '1,250' under 'units' may show decimals or thousands
          day;units¶03.03.2025;1.200          ~ line 2: '1.200' under 'units' may show decimals or thousands
          date;units¶12.03;1.200              ~ may show decimals or thousands
          day,units¶1,950¶2,"1,200"           ~ line 3: '1,200' under 'units' may show
          "day","units"¶"1","1.200"           ~ may show decimals or thousands
          units¶950¶1.200                     ~ may show decimals or thousands
          day;units¶1;2.5¶2;3,5               ~ another decimal mark than line 2: '2.5'
          a;b;units¶1.5;2,5;1.200             ~ may show decimals or thousands
          day,units¶1,12%¶2,12                ~ has not the same unit
          day,units¶1,$5¶2,5 €                ~ has not the same unit
          day,units¶1,1e999                   ~ is too large
          day,sold¶1,2                        ~ no column headed 'units'; it has 'day, sold'
          units,Units¶1,2                     ~ two columns
          units                               ~ no numbers
          day,units¶1,2,5                     ~ more cells
          day,units¶1,5¶2                     ~ line 3: the blank
          shop,units¶North,5¶South            ~ line 3: the blank
          day,units¶1,5¶¶Closed¶2,7           ~ line 4, 'Closed', stands between rows of data
          day,units¶1,5¶2,7¶¶day,units¶3,9    ~ may continue the table or start another
          day,units,note¶1,5,"¶2,7,"¶3,9,     ~ takes in line 3
          shop,units¶Esso,5¶Total,9¶Shell,7   ~ line 3, 'Total,9', may sum up
          shop,units¶a,5¶b,7¶Average,9        ~ line 4, 'Average,9', may sum up
          day,units¶1,5¶2,7¶¶Year,2026¶Staff,3 ~ line 5, 'Year,2026', follows a gap
          shop,sold,units¶a,1,5¶b,3,7¶All,4,12 ~ line 4, 'All,4,12', may sum up
          day,shop,units¶1,a,5¶Total May,,3¶2,b,7 ~ line 3, 'Total May,,3', may sum up
          units¶5¶7¶4¶16                      ~ line 5, '16', equals the sum
          sold,units¶1,4¶2,5¶4,6¶7,15         ~ line 5, '7,15', equals the sum
          day,units¶1,5¶2,7¶Grand total:,99   ~ line 4, 'Grand total:,99', may sum up
          day,units¶1,5¶2,7¶Total,12¶Max,7    ~ line 5, 'Max,7', may sum up
          day,units¶1,5¶2,7¶¶Std dev,1.41     ~ line 5, 'Std dev,1.41', may sum up
          day,sold,units¶1,2,5¶2,4,7¶,6,6.33  ~ line 4, ',6,6.33', may sum up
          shop,units¶North,12¶a,5¶b,7¶Total,12 ~ line 5, 'Total,12', may sum up
          day,units¶,kg¶1,5¶day,units¶,kg¶2,7 ~ line 5, ',kg', stands between rows of data
          account,units¶Mine,5¶¶day,units¶1,9 ~ line 4, 'day,units', may continue the table
          """)
  void whatCouldBeReadTwoWaysIsRefusedAndNamed(String table, String message) {
    assertThatThrownBy(() -> read(table))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("d.csv: ")
        .hasMessageContaining(message);
  }

  @Test
  void aLongListOfRowsThatWerePassedOverKeepsItsEnds() {
    String remark = read("day,units¶" + "1,5¶Subtotal,5¶".repeat(2_000) + "Total,10000").remark();

    assertThat(remark).contains("Read 2,000 rows", "line 3:", "1981 more", "'Total,10000'");
    assertThat(remark.lines()).hasSizeLessThan(30);
  }

  @Test
  void aRowThatLacksACellIsNamed() {
    assertRead(
        "day,units,price¶1,5,2¶2,3", "5 3", "too few cells were read from the left, first line 3");
  }

  @Test
  void aCallerCannotChangeWhatTheNextOneGets() {
    DataFile file = new DataFile("d.csv", "units\n5".getBytes(UTF_8));
    file.column("units")[0] = 0;

    assertThat(file.column("units")).containsExactly(5);
  }

  private static void assertRead(String table, String values, String remark) {
    DataColumn column = read(table);
    assertThat(column.values())
        .containsExactly(Stream.of(values.split(" ")).mapToDouble(Double::parseDouble).toArray());
    assertThat(column.remark()).contains(remark.replace('¶', '\n'));
  }

  private static DataColumn read(String table) {
    return DataColumn.read("d.csv", table.replace('¶', '\n'), "units");
  }
}
