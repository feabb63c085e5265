package fanfold.core.internal.table;

import static java.util.stream.Collectors.toSet;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cell whose words suggest that its row sums up others.
 *
 * @param leads whether it is the first cell of its row that is not empty
 */
record SummaryLabel(String text, Kind kind, boolean leads) {
  enum Kind {
    /** Only words for a total, such as "Grand total". */
    TOTAL,
    /** Such a word among others, as in "North total" and "Total Wine". */
    WITH_TOTAL,
    /** It has a word for a mean, which may as well be a rating. */
    MEAN,
    /** Only words for another statistic. "Max" is a name too. */
    STATISTIC
  }

  private static final int LONGEST = 60;
  private static final Set<String> TOTALS =
      words(
          "total totals subtotal subtotals sum sums overall summe gesamt gesamtsumme zwischensumme"
              + " insgesamt gesamtergebnis totale totali subtotale totaux totales totais somme somma"
              + " suma soma totaal subtotaal eindtotaal summa totalt ialt yhteensä razem ogółem"
              + " celkem összesen toplam jumlah итого итог всего сумма разом σύνολο 合计 总计 小计 合計"
              + " 総計 總計 小計 합계 총계 소계 المجموع");
  private static final Set<String> MEANS =
      words(
          "average averages avg mean mittelwert durchschnitt moyenne promedio média media gemiddelde"
              + " medelvärde średnia среднее 平均 平均值 평균");
  private static final Set<String> STATISTICS =
      words("median min max minimum maximum count std sd stdev stddev deviation variance anzahl");
  private static final Set<String> QUALIFIERS =
      words("grand sub sous général general geral generale standard dev");
  private static final Set<String> KNOWN =
      Stream.of(TOTALS, MEANS, STATISTICS, QUALIFIERS).flatMap(Set::stream).collect(toSet());

  /** The row's first such cell. */
  static @Nullable SummaryLabel in(Row row) {
    boolean leads = true;
    for (String cell : row.cells()) {
      Kind kind = mayBeLabel(cell) ? kindOf(cell) : null;
      if (kind != null) {
        return new SummaryLabel(cell, kind, leads);
      }
      leads &= cell.isEmpty();
    }
    return null;
  }

  private static boolean mayBeLabel(String cell) {
    return !cell.isEmpty()
        && cell.length() <= LONGEST
        && !(Character.isDigit(cell.charAt(0))
            && Character.isDigit(cell.charAt(cell.length() - 1)));
  }

  private static @Nullable Kind kindOf(String cell) {
    Kind kind = null;
    boolean alone = true;
    int start = 0;
    for (int end = 0; end <= cell.length(); end++) {
      if (end < cell.length() && Character.isLetter(cell.charAt(end))) {
        continue;
      } else if (end > start) {
        String word = cell.substring(start, end).toLowerCase(Locale.ROOT);
        if (!KNOWN.contains(word)) {
          alone = false;
        } else if (MEANS.contains(word)) {
          kind = Kind.MEAN;
        } else if (TOTALS.contains(word)) {
          kind = kind == null ? Kind.TOTAL : kind;
        } else if (STATISTICS.contains(word)) {
          kind = kind == null ? Kind.STATISTIC : kind;
        }
      }
      start = end + 1;
    }
    if (alone || kind == Kind.MEAN) {
      return kind;
    }
    return kind == Kind.TOTAL ? Kind.WITH_TOTAL : null;
  }

  private static Set<String> words(String all) {
    return Set.of(all.split(" "));
  }
}
