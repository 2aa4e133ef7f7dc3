package puzzle.board;

/**
 * A step of the blank. The order declared here is the usual successor order, and what a seed
 * scrambles depends on it.
 */
public enum Move {
  UP(-1, 0),
  DOWN(1, 0),
  LEFT(0, -1),
  RIGHT(0, 1);

  final int rowStep;
  final int columnStep;

  Move(int rowStep, int columnStep) {
    this.rowStep = rowStep;
    this.columnStep = columnStep;
  }

  /** U, D, L or R. */
  public char letter() {
    return name().charAt(0);
  }

  /** The move that undoes this one, which is also the way the displaced tile slides. */
  public Move opposite() {
    return switch (this) {
      case UP -> DOWN;
      case DOWN -> UP;
      case LEFT -> RIGHT;
      case RIGHT -> LEFT;
    };
  }
}
