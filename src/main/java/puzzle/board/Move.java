package puzzle.board;

/**
 * A step of the blank. The order declared here is the usual successor order, and what a seed
 * scrambles depends on it.
 */
@SuppressWarnings("EnumOrdinal")
public enum Move {
  UP(-1, 0),
  DOWN(1, 0),
  LEFT(0, -1),
  RIGHT(0, 1);

  /** A table, since a switch here would be mispredicted at every expansion. */
  private static final Move[] OPPOSITES = {DOWN, UP, RIGHT, LEFT};

  final int rowStep;
  final int columnStep;

  Move(int rowStep, int columnStep) {
    this.rowStep = rowStep;
    this.columnStep = columnStep;
  }

  /** The move's bit in a set of moves that is kept as a number. */
  public int bit() {
    return 1 << ordinal();
  }

  /** U, D, L or R. */
  public char letter() {
    return name().charAt(0);
  }

  /** The move that undoes this one, which is also the way the displaced tile slides. */
  public Move opposite() {
    return OPPOSITES[ordinal()];
  }
}
