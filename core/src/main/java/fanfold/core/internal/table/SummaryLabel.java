package fanfold.core.internal.table;

import fanfold.core.text.Row;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cell whose words suggest that its row sums up others.
 *
 * @param bare whether it has no other words, as "Total Wine" and "North total" do
 */
record SummaryLabel(String text, Kind kind, boolean bare) {
  /**
   * If a cell has words of two kinds, as "Average total" does, the kind that is declared first
   * counts.
   */
  enum Kind {
    MEAN(
        "average averages avg mean mittelwert durchschnitt moyenne promedio média gemiddelde"
            + " medelvärde średnia среднее 平均 平均值 평균"),
    TOTAL(
        "total totals subtotal subtotals sum sums overall summe gesamt gesamtsumme zwischensumme"
            + " insgesamt ergebnis gesamtergebnis totale totali subtotale totaux totales totais somme somma"
            + " suma soma totaal subtotaal eindtotaal summa totalt ialt yhteensä razem ogółem"
            + " celkem összesen toplam jumlah итого итог всего сумма разом σύνολο 合计 总计 小计 合計"
            + " 総計 總計 小計 합계 총계 소계 المجموع"),
    /** These words are so common that they count only in a bare label. */
    OTHER(
        "all media median min max minimum maximum count anzahl std sd stdev stddev dev deviation"
            + " variance");

    private final String words;

    Kind(String words) {
      this.words = words;
    }
  }

  private static final int LONGEST = 60;
  private static final Set<String> QUALIFIERS =
      Set.of("grand", "sub", "sous", "standard", "général", "general", "generale", "geral");
  private static final Map<String, Kind> WORDS =
      Stream.of(Kind.values())
          .flatMap(kind -> Stream.of(kind.words.split(" ")).map(word -> Map.entry(word, kind)))
          .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

  /** The row's first such cell. */
  static @Nullable SummaryLabel in(Row row) {
    for (String cell : row.cells()) {
      SummaryLabel label = cell.length() <= LONGEST ? of(cell) : null;
      if (label != null) {
        return label;
      }
    }
    return null;
  }

  boolean isBareTotal() {
    return bare && kind == Kind.TOTAL;
  }

  private static @Nullable SummaryLabel of(String cell) {
    Kind kind = null;
    boolean bare = true;
    for (int start = 0, end = 0; start < cell.length(); start = ++end) {
      while (end < cell.length() && Character.isLetter(cell.charAt(end))) {
        end++;
      }
      if (end > start) {
        String word = cell.substring(start, end).toLowerCase(Locale.ROOT);
        Kind found = WORDS.get(word);
        bare = bare && (found != null || QUALIFIERS.contains(word));
        kind = kind == null || (found != null && found.compareTo(kind) < 0) ? found : kind;
      }
    }
    return kind == null || (kind == Kind.OTHER && !bare)
        ? null
        : new SummaryLabel(cell, kind, bare);
  }
}
