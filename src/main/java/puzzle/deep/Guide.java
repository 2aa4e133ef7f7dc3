package puzzle.deep;

import java.util.concurrent.atomic.AtomicReferenceArray;
import puzzle.board.Board;
import puzzle.search.Goal;
import puzzle.search.ManhattanDistance;
import puzzle.search.SuccessorOrder;

/** All that is prepared for one goal. Tables are built when the first board needs them. */
final class Guide {
  final Routes routes;

  private final Board goal;
  private final Goal homes;

  /** By the number of tiles in a group. */
  private final AtomicReferenceArray<Tables> tables =
      new AtomicReferenceArray<>(ExactTable.MOST_CELLS);

  private volatile int largestBuilt;

  Guide(Board goal, SuccessorOrder order) {
    this.goal = goal;
    homes = new Goal(goal);
    routes = new Routes(goal.shape(), order);
  }

  int manhattanDistance(Board start) {
    return new ManhattanDistance().estimate(start, homes);
  }

  int largestBuilt() {
    return largestBuilt;
  }

  /** An estimator whose tables have groups of this many tiles. With 0, it uses no tables. */
  Estimator follow(Board start, int groupSize) {
    if (groupSize == 0) {
      return new LinearConflicts(start, goal, manhattanDistance(start));
    }
    Tables built = tables.get(groupSize);
    return (built != null ? built : build(groupSize)).follow(start);
  }

  private synchronized Tables build(int groupSize) {
    if (tables.get(groupSize) == null) {
      boolean allTiles = groupSize == goal.shape().cells() - 1;
      tables.set(
          groupSize, allTiles ? new ExactTable(goal) : new PatternDatabases(goal, groupSize));
      largestBuilt = Math.max(largestBuilt, groupSize);
    }
    return tables.get(groupSize);
  }
}
