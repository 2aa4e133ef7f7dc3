package puzzle.deep;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.search.Node;
import puzzle.search.Skip;
import puzzle.search.Solution;
import puzzle.search.Tally;

/**
 * One iteration of IDA*: a depth-first search under a bound. This is the hot loop, so it slides and
 * unslides tiles in one array, and builds nodes only for an observer that wants them.
 */
final class Descent {
  private static final int NOWHERE = -1;

  private final Board start;
  private final Routes routes;
  private final Estimator estimator;
  private final int bound;
  private final Tally tally;

  /** The tile in each cell at the end of the current path. The blank's entry is stale. */
  private final int[] tiles;

  /** For each move of the current path, its place among the legal moves at that point. */
  private final int[] choices;

  /** The nodes of the current path by depth, or null if nobody wants nodes. */
  private final Node @Nullable [] nodes;

  /** The estimator must be at the start. It is left there unless the goal is found. */
  Descent(Board start, Routes routes, Estimator estimator, int bound, Tally tally) {
    this.start = start;
    this.routes = routes;
    this.estimator = estimator;
    this.bound = bound;
    this.tally = tally;
    tiles = start.tilesByCell();
    choices = new int[bound];
    nodes = tally.observer().wantsNodes() ? new Node[bound + 1] : null;
  }

  /** The first solution in successor order. There must be none shorter than the bound. */
  Optional<Solution> run() {
    int h = estimator.estimate();
    if (nodes != null) {
      nodes[0] = Node.root(start).withEstimate(h);
      tally.observer().enqueued(nodes[0], h);
    }
    tally.countEnqueued(1);
    return visit(start.blank(), NOWHERE, 0, h) ? Optional.of(solution()) : Optional.empty();
  }

  /** Whether the goal is at or below this state, whose f is within the bound. */
  private boolean visit(int blank, int previous, int depth, int h) {
    if (h > 0) {
      return expand(blank, previous, depth);
    }
    if (nodes != null) {
      tally.foundGoal(nodes[depth]);
    }
    return true;
  }

  private boolean expand(int blank, int previous, int depth) {
    if (nodes != null) {
      tally.observer().expanded(nodes[depth]);
    }
    tally.countExpanded();
    int[] targets = routes.targets[blank];
    for (int choice = 0; choice < targets.length; choice++) {
      int from = targets[choice];
      if (from == previous) {
        continue;
      }
      int tile = tiles[from];
      estimator.slide(tile, from, blank);
      int h = estimator.estimate();
      if (nodes != null) {
        nodes[depth + 1] = nodes[depth].child(routes.moves[blank][choice]).withEstimate(h);
        tally.observer().enqueued(nodes[depth + 1], h);
      }
      tally.countEnqueued(depth + 2);
      if (depth + 1 + h <= bound) {
        choices[depth] = choice;
        tiles[blank] = tile;
        if (visit(from, blank, depth + 1, h)) {
          return true;
        }
        tiles[from] = tile;
      } else if (nodes != null) {
        tally.skipped(nodes[depth + 1], Skip.OVER_LIMIT);
      }
      estimator.slide(tile, blank, from);
    }
    return false;
  }

  private Solution solution() {
    Move[] moves = new Move[bound];
    int blank = start.blank();
    for (int depth = 0; depth < bound; depth++) {
      moves[depth] = routes.moves[blank][choices[depth]];
      blank = routes.targets[blank][choices[depth]];
    }
    return new Solution(start, List.of(moves));
  }
}
