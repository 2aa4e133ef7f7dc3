package puzzle.board;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable arrangement of tiles. A move copies one byte a cell and updates the hash code. */
public final class Board {
  public static final int BLANK = 0;

  private final Shape shape;

  /** Each of 0 to cells - 1 once, row by row, as unsigned bytes. Never changed or handed out. */
  private final byte[] tiles;

  /** The cell that holds {@link #BLANK}. */
  private final int blank;

  /** The sum of each tile times the {@link #weight} of its cell. */
  private final int hash;

  private Board(Shape shape, byte[] tiles, int blank, int hash) {
    this.shape = shape;
    this.tiles = tiles;
    this.blank = blank;
    this.hash = hash;
  }

  /** The board with these tiles, row by row: each of 0 (the blank) to cells - 1 once. */
  public static Board of(Shape shape, int... tiles) {
    if (tiles.length != shape.cells()) {
      throw new IllegalArgumentException(tiles.length + " tiles on a " + shape + " board");
    }
    byte[] packed = new byte[tiles.length];
    boolean[] seen = new boolean[tiles.length];
    int blank = 0;
    int hash = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      int tile = tiles[cell];
      if (tile < 0 || tile >= tiles.length || seen[tile]) {
        throw new IllegalArgumentException("not a permutation: " + Arrays.toString(tiles));
      }
      seen[tile] = true;
      packed[cell] = (byte) tile;
      hash += tile * weight(cell);
      if (tile == BLANK) {
        blank = cell;
      }
    }
    return new Board(shape, packed, blank, hash);
  }

  /** The usual goal: tiles in order, then the blank. */
  public static Board blankLast(Shape shape) {
    return countingFrom(1, shape);
  }

  /** The goal of many textbooks and papers: the blank, then tiles in order. */
  public static Board blankFirst(Shape shape) {
    return countingFrom(0, shape);
  }

  private static Board countingFrom(int first, Shape shape) {
    int[] tiles = new int[shape.cells()];
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = (first + cell) % tiles.length;
    }
    return of(shape, tiles);
  }

  public Shape shape() {
    return shape;
  }

  public int tileAt(int cell) {
    return Byte.toUnsignedInt(tiles[cell]);
  }

  /** The cell where the blank is. */
  public int blank() {
    return blank;
  }

  /** The tile in each cell, in a new array. */
  public int[] tilesByCell() {
    int[] copy = new int[tiles.length];
    for (int cell = 0; cell < tiles.length; cell++) {
      copy[cell] = tileAt(cell);
    }
    return copy;
  }

  /** The cell of each tile, in a new array. */
  public int[] cellsByTile() {
    int[] cells = new int[tiles.length];
    for (int cell = 0; cell < tiles.length; cell++) {
      cells[tileAt(cell)] = cell;
    }
    return cells;
  }

  /** The legal moves, in successor order. */
  public List<Move> moves() {
    return shape.movesFrom(blank);
  }

  /** The tile that slides when the blank makes this legal move. */
  public int tileMovedBy(Move move) {
    return tileAt(shape.neighbor(blank, move));
  }

  /** The board after a legal move. */
  public Board after(Move move) {
    int from = shape.neighbor(blank, move);
    byte[] moved = tiles.clone();
    moved[blank] = tiles[from];
    moved[from] = BLANK;
    return new Board(shape, moved, from, hash + tileAt(from) * (weight(blank) - weight(from)));
  }

  /** Whether one move turns this board into the other. */
  public boolean isNextTo(Board other) {
    for (Move move : moves()) {
      if (after(move).equals(other)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether moves can turn this board into the goal, decided without search.
   *
   * <p>A move is one swap, and takes the blank one cell further or nearer. So the swaps that sort a
   * board into the goal and the blank's distance from its place there are both even or both odd
   * whenever a path exists. On a board of at least 2x2 the converse holds too.
   */
  public boolean canReach(Board goal) {
    return shape.equals(goal.shape) && swapsTo(goal) % 2 == shape.distance(blank, goal.blank) % 2;
  }

  /** The fewest swaps of any two cells, the blank's included, that give a goal of this shape. */
  public int swapsTo(Board goal) {
    int[] home = goal.cellsByTile();
    int[] sorting = tilesByCell();
    int swaps = 0;
    for (int cell = 0; cell < sorting.length; cell++) {
      while (home[sorting[cell]] != cell) {
        int tile = sorting[cell];
        sorting[cell] = sorting[home[tile]];
        sorting[home[tile]] = tile;
        swaps++;
      }
    }
    return swaps;
  }

  /** A number with well-mixed bits for each cell, so that different boards rarely share a hash. */
  private static int weight(int cell) {
    int mixed = (cell + 1) * 0x9E3779B9;
    return (mixed ^ (mixed >>> 15)) * 0x85EBCA6B;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && shape.equals(board.shape)
        && Arrays.equals(tiles, board.tiles);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** The board on one line, as in {@code 1 2 3/4 5 *}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < tiles.length; cell++) {
      if (cell > 0) {
        text.append(shape.columnOf(cell) == 0 ? '/' : ' ');
      }
      text.append(cell == blank ? "*" : Integer.toString(tileAt(cell)));
    }
    return text.toString();
  }
}
