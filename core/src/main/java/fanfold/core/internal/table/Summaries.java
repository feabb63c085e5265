package fanfold.core.internal.table;

import fanfold.core.internal.table.SummaryLabel.Kind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes the totals and averages out of a column. A label alone proves little, so the numbers and
 * the row's place decide with it.
 */
final class Summaries {
  private static final String DOUBT =
      "may sum up other rows; remove it if so, or else rename it or move it up";

  /**
   * A row with a number.
   *
   * @param index of that number in the column
   * @param apart whether it follows a gap, or has a blank where the data above has none
   */
  private record Entry(Row row, int index, boolean apart) {}

  private record Labelled(Entry entry, SummaryLabel label) {}

  private final DataTable table;
  private final boolean decimalComma;
  private final List<Labelled> labelled = new ArrayList<>();
  private final BitSet dropped = new BitSet();
  private final List<Row> passedOver = new ArrayList<>();
  private final List<Row> doubtful = new ArrayList<>();
  private double[] values = new double[16];
  private int count;
  private double sectionSum;
  private int sectionSize;
  private @Nullable Entry lastUnlabelled;

  Summaries(DataTable table, boolean decimalComma) {
    this.table = table;
    this.decimalComma = decimalComma;
  }

  void add(Row row, double value, boolean afterGap) {
    Entry entry = new Entry(row, count, afterGap || hasNewBlank(row));
    SummaryLabel label = SummaryLabel.in(row);
    if (label == null
        && entry.apart
        && isUnlabelled(row)
        && sectionSize > 1
        && isEqual(value, sectionSum)) {
      label = new SummaryLabel("", Kind.TOTAL, true);
    }
    if (label != null) {
      labelled.add(new Labelled(entry, label));
      sectionSum = 0;
      sectionSize = 0;
    } else if (afterGap && !row.cell(0).isEmpty() && hasWordForFigure(row)) {
      throw row.refusal(
          "follows a gap and is unlike the rows above; remove the gap if it is data, or else the row");
    } else {
      lastUnlabelled = entry;
      sectionSum += value;
      sectionSize++;
    }
    if (count == values.length) {
      values = Arrays.copyOf(values, 2 * count);
    }
    values[count++] = value;
  }

  int count() {
    return count;
  }

  /** The numbers of the data. Call it once, after the last row. */
  double[] data() {
    judgeLabelled();
    if (lastUnlabelled != null && dropped.nextClearBit(lastUnlabelled.index + 1) >= count) {
      judgeLast(lastUnlabelled);
    }
    // A row just below the last total may be a tax or a share.
    int belowTotal = dropped.length();
    if (lastUnlabelled != null
        && belowTotal > 1
        && lastUnlabelled.index >= belowTotal
        && count - belowTotal < 3
        && !doubtful.contains(lastUnlabelled.row)) {
      doubtful.add(lastUnlabelled.row);
    }
    return dropped.isEmpty() ? Arrays.copyOf(values, count) : kept(count);
  }

  List<Row> passedOver() {
    return passedOver;
  }

  /** The rows that were kept, though they look like a summary. */
  List<Row> doubtful() {
    return doubtful;
  }

  private void judgeLabelled() {
    BitSet addsUp = addingUp();
    int tail = lastUnlabelled == null ? count : lastUnlabelled.index + 1;
    // A label that is data in one row, such as a rating, is data in all.
    Set<String> ofData = new HashSet<>();
    Map<String, Integer> uses = new HashMap<>();
    for (Labelled each : labelled) {
      uses.merge(each.label.text(), 1, Integer::sum);
      if (each.entry.index < tail && !addsUp.get(each.entry.index)) {
        ofData.add(each.label.text());
      }
    }
    boolean inFooter = false;
    for (Labelled each : labelled) {
      Entry entry = each.entry;
      SummaryLabel label = each.label;
      boolean below = entry.index >= tail;
      boolean total = label.kind() == Kind.TOTAL;
      boolean apart = entry.apart || inFooter || (label.leads() && count - tail > 2);
      if (total && !addsUp.get(entry.index) && !apart && !(below && label.leads())) {
        throw entry.row.refusal(
            "is like a total, but is not the sum of other rows; remove it, or rename it");
      } else if (!total && ofData.contains(label.text())) {
        if (label.leads() && entry.apart) {
          throw entry.row.refusal(DOUBT);
        } else if (label.leads() || entry.apart) {
          doubtful.add(entry.row);
        }
      } else if (total || addsUp.get(entry.index) || (below && apart)) {
        drop(entry);
        inFooter = below;
      } else if (label.leads() && uses.getOrDefault(label.text(), 0) == 1) {
        throw entry.row.refusal(DOUBT);
      }
    }
  }

  /** Which labelled rows hold the sum or mean of their section, of all above, or of all others. */
  private BitSet addingUp() {
    int rows = labelled.size();
    double[] sumAbove = new double[rows + 1];
    int[] countAbove = new int[rows + 1];
    for (int i = 0, from = 0; i <= rows; i++) {
      int to = i < rows ? labelled.get(i).entry.index : count;
      sumAbove[i] = (i > 0 ? sumAbove[i - 1] : 0) + Arrays.stream(values, from, to).sum();
      countAbove[i] = to - i;
      from = to + 1;
    }
    BitSet addsUp = new BitSet();
    for (int i = 0, opening = -1; i < rows; i++) {
      // Summaries that follow each other are of the same section.
      opening = i > 0 && countAbove[i] > countAbove[i - 1] ? i - 1 : opening;
      Labelled each = labelled.get(i);
      double section = sumAbove[i] - (opening < 0 ? 0 : sumAbove[opening]);
      int size = countAbove[i] - (opening < 0 ? 0 : countAbove[opening]);
      addsUp.set(
          each.entry.index,
          sumsUp(each, section, size)
              || sumsUp(each, sumAbove[i], countAbove[i])
              || (countAbove[i] == 0 && sumsUp(each, sumAbove[rows], countAbove[rows])));
    }
    return addsUp;
  }

  private boolean sumsUp(Labelled row, double sum, int size) {
    double value = values[row.entry.index];
    boolean standsOut = row.label.leads() || row.entry.apart;
    return switch (row.label.kind()) {
      case TOTAL -> size > 0 && isRounded(value, sum);
      case WITH_TOTAL -> size > (row.entry.apart ? 0 : 1) && isRounded(value, sum);
      case MEAN -> standsOut && size > 1 && isRounded(value, sum / size);
      case STATISTIC -> false;
    };
  }

  /** A last row without such a label is a total if enough of its cells are the sums above them. */
  private void judgeLast(Entry last) {
    double[] above = kept(last.index);
    long terms = Arrays.stream(above).filter(value -> value != 0).count();
    boolean isSum = isEqual(values[last.index], Arrays.stream(above).sum());
    if (terms < 2 || !(isSum || last.apart)) {
      return;
    }
    double[] sums = sumsAbove(last.row);
    int sumCells = 0;
    int otherFigures = 0;
    for (int column = 0; column < sums.length; column++) {
      String cell = last.row.cell(column);
      if (sums[column] != 0 && isEqual(valueOf(cell), sums[column])) {
        sumCells++;
      } else if (RowKind.isFigure(cell)) {
        otherFigures++;
      }
    }
    boolean allAddUp = otherFigures == 0 && sumCells > 0;
    boolean blankLabel = last.apart && isUnlabelled(last.row);
    // Two small numbers often add up to the next by chance.
    boolean telling = terms > 2 || last.apart;
    if ((blankLabel && sumCells > 0) || (allAddUp && sumCells > 1 && telling)) {
      drop(last);
    } else if ((allAddUp && telling)
        || (sumCells > 1 && (telling || !RowKind.isFigure(last.row.cell(0))))) {
      throw last.row.refusal(
          "equals the sum of the rows above; remove it if it is a total, or else move it up");
    } else if (allAddUp || blankLabel) {
      doubtful.add(last.row);
    }
  }

  private double[] sumsAbove(Row last) {
    BitSet skipped = new BitSet();
    passedOver.forEach(row -> skipped.set(row.line()));
    double[] sums = new double[table.width()];
    CsvRows rows = table.rows();
    for (Row row = rows.next(); row.line() < last.line(); row = rows.next()) {
      if (!skipped.get(row.line()) && Numeral.of(row.cell(table.column())) != null) {
        for (int column = 0; column < sums.length; column++) {
          sums[column] += last.cell(column).isEmpty() ? 0 : valueOf(row.cell(column));
        }
      }
    }
    return sums;
  }

  private double valueOf(String cell) {
    Numeral number = Numeral.of(cell);
    return number == null ? 0 : number.value(decimalComma);
  }

  private boolean hasNewBlank(Row row) {
    for (int column = 0; lastUnlabelled != null && column <= table.column(); column++) {
      if (row.cell(column).isEmpty() && !lastUnlabelled.row.cell(column).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  /** Whether a word leads the row, where a date or a number leads the data above. */
  private boolean hasWordForFigure(Row row) {
    return lastUnlabelled != null
        && lastUnlabelled.row.cell(0).matches("\\d.*")
        && !RowKind.isFigure(row.cell(0));
  }

  private static boolean isUnlabelled(Row row) {
    return row.cell(0).isEmpty()
        && row.filled().stream().allMatch(cell -> Numeral.of(cell) != null);
  }

  private void drop(Entry entry) {
    dropped.set(entry.index);
    passedOver.add(entry.row);
  }

  private double[] kept(int end) {
    return IntStream.range(0, end)
        .filter(i -> !dropped.get(i))
        .mapToDouble(i -> values[i])
        .toArray();
  }

  private static boolean isEqual(double value, double sum) {
    return Math.abs(value - sum) <= 1e-9 * Math.abs(sum);
  }

  /** The value is rounded to its last digit, and so were the terms of the sum. */
  private static boolean isRounded(double value, double exact) {
    int decimals = Math.max(0, BigDecimal.valueOf(value).stripTrailingZeros().scale());
    return Math.abs(value - exact) <= 0.5 * StrictMath.pow(10, -decimals) + 1e-3 * Math.abs(exact);
  }
}
