package fanfold.games.battleship;

/** Some of a fleet's ships, with one bit for each. */
public record Ships(int bits) {

  public static Ships only(int ship) {
    return new Ships(1 << ship);
  }

  /** The whole of a fleet of so many ships. */
  public static Ships first(int count) {
    return new Ships((1 << count) - 1);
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

  public Ships without(int ship) {
    return new Ships(bits & ~(1 << ship));
  }

  public Ships among(Ships others) {
    return new Ships(bits & others.bits);
  }

  public int[] toArray() {
    return Bits.toArray(new long[] {bits});
  }
}
