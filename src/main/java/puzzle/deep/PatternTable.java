package puzzle.deep;

import java.util.Arrays;
import puzzle.board.Shape;

/**
 * Builds the table of one group by breadth-first search from the goal, a level at a time.
 *
 * <p>A state is one of the {@link Footprints} with one of the {@link Orders}. A set of states is a
 * row of bits for each footprint, with a bit for each order. The legal slides depend on the
 * footprint alone, and most keep the order, so one OR makes a slide in 64 states.
 */
final class PatternTable {
  static final int BITS_PER_TILE = 4;

  private final Footprints footprints;
  private final Footprints.Slide[][] slides;
  private final Orders orders;
  private final byte[] table;

  /** The length of one footprint's row, in longs. */
  private final int words;

  /** The states at the current distance, and those one slide further. */
  private long[] frontier;

  private long[] next;

  private final long[] reached;

  /** What the table already holds, in the row of the first footprint with those cells. */
  private final long[] recorded;

  /** Room for the numbers of the orders in one row. */
  private final int[] members;

  private PatternTable(Shape shape, int tiles) {
    footprints = new Footprints(shape, tiles);
    slides = new Footprints.Slide[footprints.count()][];
    Arrays.setAll(slides, footprints::slidesFrom);
    orders = new Orders(tiles);
    table = new byte[shape.cells() << (BITS_PER_TILE * (tiles - 1))];
    words = (orders.count() + Long.SIZE - 1) / Long.SIZE;
    frontier = new long[footprints.count() * words];
    next = frontier.clone();
    reached = frontier.clone();
    recorded = frontier.clone();
    members = new int[orders.count()];
  }

  /**
   * The fewest moves of the group's tiles that bring them to their homes, wherever the blank is.
   * The index has the cell of the first tile in its lowest four bits, and so on upwards.
   */
  static byte[] build(Shape shape, int[] homes, int blankHome) {
    return homes.length == 0
        ? new byte[1]
        : new PatternTable(shape, homes.length).search(homes, blankHome);
  }

  private byte[] search(int[] homes, int blankHome) {
    int cells = Arrays.stream(homes).map(home -> 1 << home).sum();
    int[] order = new int[homes.length];
    for (int tile = 0; tile < homes.length; tile++) {
      order[Footprints.rank(cells, homes[tile])] = tile;
    }
    add(frontier, footprints.find(cells, blankHome), Orders.numberOf(order));

    boolean growing = true;
    for (int distance = 0; growing; distance++) {
      growing = false;
      for (int footprint = 0; footprint < slides.length; footprint++) {
        if (keepUnreached(footprint)) {
          growing = true;
          record(footprint, distance);
          expand(footprint);
        }
      }
      long[] spent = frontier;
      frontier = next;
      next = spent;
      Arrays.fill(next, 0);
    }
    return table;
  }

  /** Drops the states of this row that were reached earlier, and says whether any are left. */
  private boolean keepUnreached(int footprint) {
    long any = 0;
    for (int i = footprint * words; i < (footprint + 1) * words; i++) {
      frontier[i] &= ~reached[i];
      reached[i] |= frontier[i];
      any |= frontier[i];
    }
    return any != 0;
  }

  /** Writes the distance wherever no other region of the blank has given a shorter one. */
  private void record(int footprint, int distance) {
    int row = footprints.firstLike(footprint) * words;
    int count = 0;
    for (int word = 0; word < words; word++) {
      long fresh = frontier[footprint * words + word] & ~recorded[row + word];
      recorded[row + word] |= fresh;
      count = listMembers(fresh, word, count);
    }
    int cells = footprints.occupied(footprint);
    for (int i = 0; i < count; i++) {
      table[index(cells, orders.get(members[i]))] = (byte) distance;
    }
  }

  private static int index(int cells, int[] order) {
    int index = 0;
    int left = cells;
    for (int tile : order) {
      index |= Integer.numberOfTrailingZeros(left) << (BITS_PER_TILE * tile);
      left &= left - 1;
    }
    return index;
  }

  private void expand(int footprint) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      count = listMembers(frontier[footprint * words + word], word, count);
    }
    for (Footprints.Slide slide : slides[footprint]) {
      if (slide.fromRank() == slide.toRank()) {
        copyRow(footprint, slide.target());
      } else {
        reorderRow(count, slide);
      }
    }
  }

  private void copyRow(int footprint, int target) {
    for (int word = 0; word < words; word++) {
      next[target * words + word] |= frontier[footprint * words + word];
    }
  }

  private void reorderRow(int count, Footprints.Slide slide) {
    int[] after = orders.afterSlide(slide.fromRank(), slide.toRank());
    for (int i = 0; i < count; i++) {
      add(next, slide.target(), after[members[i]]);
    }
  }

  /** Appends the orders in one word of a row to {@link #members}, and returns their new number. */
  private int listMembers(long bits, int word, int listed) {
    int count = listed;
    for (long left = bits; left != 0; left &= left - 1) {
      members[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(left);
    }
    return count;
  }

  private void add(long[] states, int footprint, int order) {
    states[footprint * words + (order >>> 6)] |= 1L << order;
  }
}
