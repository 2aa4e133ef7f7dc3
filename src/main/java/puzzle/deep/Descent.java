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

  /** By depth along the current path: the blank's cell, and how many of its moves were tried. */
  private final int[] blanks;

  private final int[] tried;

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
    blanks = new int[bound + 1];
    tried = new int[bound + 1];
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
    enter(0, start.blank(), h);
    return h == 0 || descend() ? Optional.of(solution()) : Optional.empty();
  }

  /** A loop, since the compiler takes longer over the recursive form than most searches run. */
  private boolean descend() {
    int depth = 0;
    while (true) {
      int blank = blanks[depth];
      int previous = depth == 0 ? NOWHERE : blanks[depth - 1];
      int[] targets = routes.targets[blank];
      if (tried[depth] == targets.length) { // no move is left here, so take the last one back
        if (depth == 0) {
          return false;
        }
        tiles[blank] = tiles[previous];
        estimator.slide(tiles[blank], previous, blank);
        depth--;
        continue;
      }
      int from = targets[tried[depth]++];
      if (from == previous) {
        continue;
      }
      if (nodes != null) {
        show(nodes, depth, from);
      }
      tally.countEnqueued(depth + 2);
      int most = bound - depth - 1;
      int h = estimator.trySlide(tiles[from], from, blank, most);
      if (h <= most) {
        tiles[blank] = tiles[from];
        enter(++depth, from, h);
        if (h == 0) {
          return true;
        }
      } else if (nodes != null) {
        tally.skipped(nodes[depth + 1], Skip.OVER_LIMIT);
      }
    }
  }

  /** Puts a state within the bound at the end of the path. It is the goal, or else is expanded. */
  private void enter(int depth, int blank, int h) {
    blanks[depth] = blank;
    tried[depth] = 0;
    if (h > 0) {
      tally.countExpanded();
    }
    if (nodes != null && h > 0) {
      tally.observer().expanded(nodes[depth]);
    } else if (nodes != null) {
      tally.foundGoal(nodes[depth]);
    }
  }

  /** Makes a successor's node for the observer, with its estimate in full. */
  private void show(Node[] path, int depth, int from) {
    estimator.slide(tiles[from], from, blanks[depth]);
    path[depth + 1] = path[depth].child(lastTried(depth)).withEstimate(estimator.estimate());
    estimator.slide(tiles[from], blanks[depth], from);
    tally.observer().enqueued(path[depth + 1], path[depth + 1].estimate());
  }

  private Move lastTried(int depth) {
    return routes.moves[blanks[depth]][tried[depth] - 1];
  }

  private Solution solution() {
    Move[] moves = new Move[bound];
    for (int depth = 0; depth < bound; depth++) {
      moves[depth] = lastTried(depth);
    }
    return new Solution(start, List.of(moves));
  }
}
