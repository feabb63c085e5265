package fanfold.games.battleship;

/** Some of a fleet's ships, with one bit for each. */
public record ShipSet(int bits) {

  public static ShipSet only(int ship) {
    return new ShipSet(1 << ship);
  }

  /** Ships 0 to {@code count - 1}. */
  public static ShipSet first(int count) {
    return new ShipSet((1 << count) - 1);
  }

  public boolean has(int ship) {
    return (bits >>> ship & 1) != 0;
  }

  public boolean isEmpty() {
    return bits == 0;
  }

  public int count() {
    return Integer.bitCount(bits);
  }

  public int lowest() {
    return Integer.numberOfTrailingZeros(bits);
  }

  public ShipSet without(int ship) {
    return new ShipSet(bits & ~(1 << ship));
  }

  public ShipSet among(ShipSet others) {
    return new ShipSet(bits & others.bits);
  }

  public int[] toArray() {
    return Bits.toArray(new long[] {bits});
  }
}
