package fanfold.games.sushigo.table;

/** Computes a table's points as it and its rivals stand, under one or more scoring rules. */
public interface Scorer {
  int points(Table table);

  /** The sum of a table's leads over its rivals. */
  default int lead(Table table) {
    int own = points(table);
    int lead = 0;
    for (Table rival = table.left(); rival != table; rival = rival.left()) {
      lead += own - points(rival);
    }
    return lead;
  }
}
