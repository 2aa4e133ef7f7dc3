package puzzle.page;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Move;
import puzzle.output.Json;
import puzzle.search.Node;

/**
 * The record of one search from the root. A <i>step</i> takes one state off the frontier, and
 * enqueues its successors if it is expanded.
 *
 * <p>Every state is counted, but only some may be kept, so the last step is also recorded by
 * itself. Memory does not grow with the search.
 */
final class Iteration {
  /** The page shows this many of the waiting states. */
  static final int FRONTIER_HEAD = 12;

  /** States of this depth or more are counted together. */
  private static final int LAST_LEVEL = 100;

  private final @Nullable Integer limit;
  private final @Nullable String heuristic;
  private final KeptStates kept;

  private final long[] enqueuedAt = new long[LAST_LEVEL + 1];
  private final long[] expandedAt = new long[LAST_LEVEL + 1];
  private long steps;

  private @Nullable Node lastTaken;
  private Fate lastFate = Fate.WAITING;
  private int enqueuedInLastStep;

  /** The frontier as the search left it: its size, and its head. */
  private long waiting;

  private final List<Json> frontier = new ArrayList<>();

  Iteration(@Nullable Integer limit, @Nullable String heuristic, List<Move> solution) {
    this.limit = limit;
    this.heuristic = heuristic;
    this.kept = new KeptStates(solution);
  }

  boolean isEmpty() {
    return enqueuedAt[0] == 0;
  }

  void enqueued(Node node, int estimate) {
    enqueuedAt[Math.min(node.depth(), LAST_LEVEL)]++;
    enqueuedInLastStep++;
    kept.offer(node, estimate, steps);
  }

  void taken(Node node, Fate fate) {
    if (fate == Fate.EXPANDED) {
      expandedAt[Math.min(node.depth(), LAST_LEVEL)]++;
    }
    steps++;
    lastTaken = node;
    lastFate = fate;
    enqueuedInLastStep = 0;
    kept.settle(node, steps, fate);
  }

  void leftWaiting(Node node) {
    waiting++;
    if (waiting <= FRONTIER_HEAD) {
      frontier.add(describe(node));
    }
    kept.settle(node, steps + waiting, Fate.WAITING);
  }

  /** The record for the page. Only the last iteration can hold the solution. */
  Json finish(boolean last) {
    List<List<Long>> levels = new ArrayList<>();
    for (int depth = 0; depth <= LAST_LEVEL && enqueuedAt[depth] > 0; depth++) {
      levels.add(List.of(enqueuedAt[depth], expandedAt[depth]));
    }
    Json json = new Json().put("limit", limit).put("heuristic", heuristic).put("steps", steps);
    json.put("levels", levels).put("lastLevel", LAST_LEVEL).put("states", kept.rows(last));
    if (!kept.isWhole() && lastTaken != null) {
      Json end = new Json().put("taken", describe(lastTaken)).put("fate", lastFate.code);
      end.put("successors", enqueuedInLastStep).put("waiting", waiting).put("frontier", frontier);
      json.put("firstSteps", KeptStates.FIRST_STEPS).put("end", end);
    }
    return json;
  }

  private static Json describe(Node node) {
    return new Json().put("board", node.board()).put("g", node.depth()).put("h", node.estimate());
  }
}
