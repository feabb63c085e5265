package fanfold.client.analysis.battleship;

/**
 * A suggested shot.
 *
 * @param chance that the cell holds a ship
 * @param exact whether the chance was counted and not sampled
 */
public record Hint(int cell, double chance, boolean exact) {}
