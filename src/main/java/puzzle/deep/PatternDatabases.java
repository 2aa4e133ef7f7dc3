package puzzle.deep;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import puzzle.board.Board;

/**
 * Additive pattern databases for one goal. The tiles are split into three groups at most, and a
 * table gives the fewest moves <i>of its own tiles</i> that bring a group home. No move counts in
 * two tables, so their sum never overestimates. The board's mirror image needs as many moves as the
 * board, so the higher of the two sums is taken.
 *
 * <p>A <i>placement</i> is a board as one {@code long}: the cell of each tile in four bits, group
 * after group. A group's bits are the index into its table.
 */
final class PatternDatabases implements Tables {
  private static final int GROUPS = 3;

  private final int groupBits;
  private final byte[] first;
  private final byte[] second;
  private final byte[] third;
  private final int[] mirror;

  /** Where each tile's bits are in a placement, and where they are in that of the mirror image. */
  private final int[] shift;

  private final int[] mirrorShift;

  PatternDatabases(Board goal, int groupSize) {
    int[] homes = Partition.cellsInGroupOrder(goal);
    groupBits = PatternTable.BITS_PER_TILE * groupSize;
    mirror = Partition.mirror(goal);
    shift = new int[goal.shape().cells()];
    mirrorShift = new int[shift.length];
    for (int i = 0; i < homes.length; i++) {
      shift[goal.tileAt(homes[i])] = PatternTable.BITS_PER_TILE * i;
      mirrorShift[goal.tileAt(mirror[homes[i]])] = PatternTable.BITS_PER_TILE * i;
    }
    List<byte[]> tables =
        IntStream.range(0, GROUPS)
            .parallel()
            .mapToObj(
                i -> Arrays.stream(homes).skip((long) i * groupSize).limit(groupSize).toArray())
            .map(group -> PatternTable.build(goal.shape(), group, goal.blank()))
            .toList();
    first = tables.get(0);
    second = tables.get(1);
    third = tables.get(2);
  }

  @Override
  public Estimator follow(Board start) {
    return new Follower(start);
  }

  private int sum(long placement) {
    int mask = (1 << groupBits) - 1;
    return first[(int) placement & mask]
        + second[(int) (placement >>> groupBits) & mask]
        + third[(int) (placement >>> (2 * groupBits))];
  }

  private final class Follower implements Estimator {
    private long placement;
    private long mirrored;

    Follower(Board start) {
      for (int cell = 0; cell < shift.length; cell++) {
        if (cell != start.blank()) {
          placement += (long) cell << shift[start.tileAt(cell)];
          mirrored += (long) mirror[cell] << mirrorShift[start.tileAt(cell)];
        }
      }
    }

    @Override
    public String name() {
      return "pattern databases";
    }

    @Override
    public int estimate() {
      return Math.max(sum(placement), sum(mirrored));
    }

    /** A look-up is slow, so the mirror image is skipped if the first sum is already too high. */
    @Override
    public int trySlide(int tile, int from, int to, int most) {
      long next = placement + step(tile, from, to);
      int estimate = sum(next);
      if (estimate > most) {
        return estimate;
      }
      long nextMirrored = mirrored + mirrorStep(tile, from, to);
      estimate = Math.max(estimate, sum(nextMirrored));
      if (estimate <= most) {
        placement = next;
        mirrored = nextMirrored;
      }
      return estimate;
    }

    @Override
    public void slide(int tile, int from, int to) {
      placement += step(tile, from, to);
      mirrored += mirrorStep(tile, from, to);
    }

    private long step(int tile, int from, int to) {
      return (long) (to - from) << shift[tile];
    }

    private long mirrorStep(int tile, int from, int to) {
      return (long) (mirror[to] - mirror[from]) << mirrorShift[tile];
    }
  }
}
