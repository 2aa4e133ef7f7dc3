package puzzle.board;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable arrangement of tiles.
 *
 * <p>Searches make boards by the million, so one of up to 16 cells is just a number: its key, whose
 * hexadecimal digits are the tiles. A larger board keeps an array, and its key is only a hash.
 */
public final class Board {
  public static final int BLANK = 0;

  private static final int CELLS_IN_A_KEY = 16;

  /** Odd, with no pattern in its bits, so multiplying by it stirs a number's high bits. */
  private static final long STIR = 0x9E3779B97F4A7C15L;

  private final Shape shape;

  /** The sum of each tile times the {@link #weight} of its cell. */
  private final long key;

  /** The tiles row by row, as unsigned bytes; null if the key holds them. Never changed. */
  private final byte @Nullable [] tiles;

  /** The cell that holds {@link #BLANK}. */
  private final int blank;

  private Board(Shape shape, long key, byte @Nullable [] tiles, int blank) {
    this.shape = shape;
    this.key = key;
    this.tiles = tiles;
    this.blank = blank;
  }

  /** The board with these tiles, row by row: each of 0 (the blank) to cells - 1 once. */
  public static Board of(Shape shape, int... tiles) {
    if (tiles.length != shape.cells()) {
      throw new IllegalArgumentException(tiles.length + " tiles on a " + shape + " board");
    }
    byte[] bytes = new byte[tiles.length];
    boolean[] seen = new boolean[tiles.length];
    int blank = 0;
    long key = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      int tile = tiles[cell];
      if (tile < 0 || tile >= tiles.length || seen[tile]) {
        throw new IllegalArgumentException("not a permutation: " + Arrays.toString(tiles));
      }
      seen[tile] = true;
      bytes[cell] = (byte) tile;
      key += tile * weight(cell);
      if (tile == BLANK) {
        blank = cell;
      }
    }
    return new Board(shape, key, tiles.length > CELLS_IN_A_KEY ? bytes : null, blank);
  }

  /** The usual goal: tiles in order, then the blank. */
  public static Board blankLast(Shape shape) {
    return countingFrom(1, shape);
  }

  /** The goal of many textbooks and papers: the blank, then tiles in order. */
  public static Board blankFirst(Shape shape) {
    return countingFrom(0, shape);
  }

  /** The spiral goal: tiles in order, clockwise from the top left and inwards, then the blank. */
  public static Board snail(Shape shape) {
    List<Move> clockwise = List.of(Move.RIGHT, Move.DOWN, Move.LEFT, Move.UP);
    int[] tiles = new int[shape.cells()];
    int cell = 0;
    int heading = 0;
    for (int tile = 1; tile < tiles.length; tile++) {
      tiles[cell] = tile;
      Move ahead = clockwise.get(heading);
      if (!shape.movesFrom(cell).contains(ahead) || tiles[shape.neighbor(cell, ahead)] != BLANK) {
        heading = (heading + 1) % clockwise.size();
      }
      cell = shape.neighbor(cell, clockwise.get(heading));
    }
    return of(shape, tiles);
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
    return tiles == null ? (int) (key >>> (4 * cell)) & 0xF : Byte.toUnsignedInt(tiles[cell]);
  }

  /** Whether the board is small enough that no other of its shape has the same {@link #key}. */
  public boolean hasUniqueKey() {
    return tiles == null;
  }

  /** A number that equal boards share. If it is unique, it is not 0. */
  public long key() {
    return key;
  }

  /** The cell where the blank is. */
  public int blank() {
    return blank;
  }

  /** The tile in each cell, in a new array. */
  public int[] tilesByCell() {
    int[] copy = new int[shape.cells()];
    for (int cell = 0; cell < shape.cells(); cell++) {
      copy[cell] = tileAt(cell);
    }
    return copy;
  }

  /** The cell of each tile, in a new array. */
  public int[] cellsByTile() {
    int[] cells = new int[shape.cells()];
    for (int cell = 0; cell < shape.cells(); cell++) {
      cells[tileAt(cell)] = cell;
    }
    return cells;
  }

  /** The legal moves, in the order of {@link Move}. */
  public List<Move> moves() {
    return shape.movesFrom(blank);
  }

  /** The legal moves, with a {@linkplain Move#bit bit} for each. */
  public int moveBits() {
    return shape.moveBits(blank);
  }

  /** The tile that slides when the blank makes this legal move. */
  public int tileMovedBy(Move move) {
    return tileAt(shape.neighbor(blank, move));
  }

  /** The board after a legal move. */
  public Board after(Move move) {
    int from = shape.neighbor(blank, move);
    int tile = tileAt(from);
    byte[] moved = null;
    if (tiles != null) {
      moved = tiles.clone();
      moved[blank] = (byte) tile;
      moved[from] = BLANK;
    }
    return new Board(shape, key + tile * (weight(blank) - weight(from)), moved, from);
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

  /** The board with tiles 1 and 2 exchanged. It can reach just the goals that this one cannot. */
  public Board withParityChanged() {
    int[] cells = cellsByTile();
    int[] changed = tilesByCell();
    changed[cells[1]] = 2;
    changed[cells[2]] = 1;
    return of(shape, changed);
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

  /** Powers of 16 for the cells that fit in a key, and unrelated numbers for the rest. */
  private static long weight(int cell) {
    return cell < CELLS_IN_A_KEY ? 1L << (4 * cell) : stirred(cell);
  }

  private static long stirred(long number) {
    long once = number * STIR;
    return (once ^ (once >>> 32)) * STIR;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && key == board.key
        && shape.equals(board.shape)
        && Arrays.equals(tiles, board.tiles);
  }

  @Override
  public int hashCode() {
    return (int) (stirred(key) >>> 32);
  }

  /** The board on one line, as in {@code 1 2 3/4 5 *}. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < shape.cells(); cell++) {
      if (cell > 0) {
        text.append(shape.columnOf(cell) == 0 ? '/' : ' ');
      }
      text.append(cell == blank ? "*" : Integer.toString(tileAt(cell)));
    }
    return text.toString();
  }
}
