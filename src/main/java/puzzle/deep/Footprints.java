package puzzle.deep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import puzzle.board.Shape;

/**
 * The ways a group of tiles can lie on a board when they are not told apart, and the slides between
 * those. A <i>footprint</i> is the set of occupied cells together with the region of free cells
 * that holds the blank: it roams there at no cost, since other tiles' moves do not count. Sets of
 * cells are bit masks.
 */
final class Footprints {
  /**
   * One tile of the group slides. Ranks count occupied cells in reading order.
   *
   * @param target the footprint that results
   * @param fromRank the tile's rank before
   * @param toRank its rank after
   */
  record Slide(int target, int fromRank, int toRank) {}

  /** For each cell, the set of cells beside it. */
  private final int[] beside;

  /** For each set of occupied cells, its first footprint. The others follow at once. */
  private final int[] firstOf;

  private int[] occupied = new int[64];
  private int[] region = new int[64];
  private int count;

  Footprints(Shape shape, int tiles) {
    beside = new int[shape.cells()];

    for (int cell = 0; cell < beside.length; cell++) {
      for (int i = 0; i < shape.neighborCount(cell); i++) {
        beside[cell] |= 1 << shape.neighbor(cell, i);
      }
    }
    firstOf = new int[1 << shape.cells()];
    for (int cells = 0; cells < firstOf.length; cells++) {
      if (Integer.bitCount(cells) == tiles) {
        firstOf[cells] = count;
        addRegions(cells, (firstOf.length - 1) & ~cells);
      }
    }
  }

  private void addRegions(int cells, int free) {
    for (int left = free; left != 0; left &= ~region[count++]) {
      if (count == occupied.length) {
        occupied = Arrays.copyOf(occupied, 2 * count);
        region = Arrays.copyOf(region, 2 * count);
      }
      occupied[count] = cells;
      region[count] = flood(Integer.numberOfTrailingZeros(left), free);
    }
  }

  private int flood(int seed, int free) {
    int reached = 1 << seed;
    for (int frontier = reached; frontier != 0; ) {
      int fresh = beside[Integer.numberOfTrailingZeros(frontier)] & free & ~reached;
      reached |= fresh;
      frontier = (frontier & (frontier - 1)) | fresh;
    }
    return reached;
  }

  int count() {
    return count;
  }

  int occupied(int footprint) {
    return occupied[footprint];
  }

  /** The first footprint with the same occupied cells as this one. */
  int firstLike(int footprint) {
    return firstOf[occupied[footprint]];
  }

  int find(int cells, int blank) {
    int footprint = firstOf[cells];
    while ((region[footprint] & (1 << blank)) == 0) {
      footprint++;
    }
    return footprint;
  }

  Slide[] slidesFrom(int footprint) {
    List<Slide> slides = new ArrayList<>();
    int before = occupied[footprint];
    for (int tiles = before; tiles != 0; tiles &= tiles - 1) {
      int from = Integer.numberOfTrailingZeros(tiles);
      for (int open = beside[from] & region[footprint]; open != 0; open &= open - 1) {
        int to = Integer.numberOfTrailingZeros(open);
        int after = before ^ (1 << from) ^ (1 << to);
        slides.add(new Slide(find(after, from), rank(before, from), rank(after, to)));
      }
    }
    return slides.toArray(new Slide[0]);
  }

  static int rank(int cells, int cell) {
    return Integer.bitCount(cells & ((1 << cell) - 1));
  }
}
