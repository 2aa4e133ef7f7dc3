package puzzle.deep;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.board.Shape;
import puzzle.search.Node;
import puzzle.search.Solution;
import puzzle.search.Tally;

/**
 * One iteration of IDA*: a depth-first search under a bound. This is the hot loop, so it slides and
 * unslides tiles in one array, and builds nodes only for an observer that wants them.
 */
final class Descent {
  private static final int NOWHERE = -1;

  private final Board start;
  private final Estimator estimator;
  private final int bound;
  private final Tally tally;
  private final Shape shape;

  /** The tile in each cell at the end of the current path. The blank's entry is stale. */
  private final int[] tiles;

  /** For each move of the current path, its place among the legal moves at that point. */
  private final int[] choices;

  /** The nodes of the current path by depth, or null if nobody wants nodes. */
  private final Node @Nullable [] nodes;

  /** The estimator must be at the start. It is left there unless the goal is found. */
  Descent(Board start, Estimator estimator, int bound, Tally tally) {
    this.start = start;
    this.estimator = estimator;
    this.bound = bound;
    this.tally = tally;
    shape = start.shape();
    tiles = start.tilesByCell();
    choices = new int[bound];
    nodes = tally.observer().wantsNodes() ? new Node[bound + 1] : null;
  }

  /** The first solution in successor order. There must be none shorter than the bound. */
  Optional<Solution> run() {
    int h = estimator.estimate();
    if (nodes != null) {
      nodes[0] = Node.root(start);
      tally.observer().enqueued(nodes[0], h);
    }
    tally.countEnqueued(1);
    return h == 0 || expand(start.blank(), NOWHERE, 0) ? Optional.of(solution()) : Optional.empty();
  }

  private boolean expand(int blank, int previous, int depth) {
    if (nodes != null) {
      tally.observer().expanded(nodes[depth]);
    }
    tally.countExpanded();
    for (int choice = 0; choice < shape.neighborCount(blank); choice++) {
      int from = shape.neighbor(blank, choice);
      if (from == previous) {
        continue;
      }
      int tile = tiles[from];
      estimator.slide(tile, from, blank);
      int h = estimator.estimate();
      if (nodes != null) {
        nodes[depth + 1] = nodes[depth].child(shape.movesFrom(blank).get(choice));
        tally.observer().enqueued(nodes[depth + 1], h);
      }
      tally.countEnqueued(depth + 2);
      if (depth + 1 + h <= bound) {
        choices[depth] = choice;
        tiles[blank] = tile;
        if (h == 0 || expand(from, blank, depth + 1)) {
          return true;
        }
        tiles[from] = tile;
      }
      estimator.slide(tile, blank, from);
    }
    return false;
  }

  private Solution solution() {
    Move[] moves = new Move[bound];
    int blank = start.blank();
    for (int depth = 0; depth < bound; depth++) {
      moves[depth] = shape.movesFrom(blank).get(choices[depth]);
      blank = shape.neighbor(blank, choices[depth]);
    }
    return new Solution(start, List.of(moves));
  }
}
