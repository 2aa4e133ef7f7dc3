package puzzle.page;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Move;
import puzzle.search.Node;

/**
 * The states of one iteration that the page draws. A small iteration is kept whole. Of a large one
 * there remain the states of its first steps, and those of the solution with their successors.
 */
final class KeptStates {
  private static final int MOST_STATES = 10_000;

  /** A step enqueues at most four states, so there is always room for those of these steps. */
  static final int FIRST_STEPS = 500;

  /** A path that needs more than this is drawn only in part. */
  private static final int MOST_NEAR_PATH = 5_000;

  private final List<Move> solution;

  /** In the order in which they were enqueued, so parents come before their children. */
  private final List<State> states = new ArrayList<>();

  private final IdentityHashMap<Node, State> byNode = new IdentityHashMap<>();
  private long offered;
  private int nearPath;

  KeptStates(List<Move> solution) {
    this.solution = solution;
  }

  boolean isWhole() {
    return offered <= MOST_STATES;
  }

  /** Keeps, if it may be drawn, a node that was enqueued in this step. */
  void offer(Node node, int estimate, long step) {
    offered++;
    State parent = node.parent().map(byNode::get).orElse(null);
    boolean near =
        (parent == null ? node.depth() == 0 : parent.onPath) && nearPath < MOST_NEAR_PATH;
    if (isWhole() || near) {
      State state = new State(parent, node.board().blank(), estimate, step);
      state.nearPath = near;
      state.onPath = near && followsSolution(node);
      nearPath += near ? 1 : 0;
      states.add(state);
      byNode.put(node, state);
    }
  }

  private boolean followsSolution(Node node) {
    Node parent = node.parent().orElse(null);
    return parent == null
        || (node.depth() <= solution.size()
            && parent.board().after(solution.get(parent.depth())).equals(node.board()));
  }

  /** Notes a node's turn to leave the frontier, and what then became of it. */
  void settle(Node node, long turn, Fate fate) {
    State state = byNode.get(node);
    if (state != null) {
      state.turn = turn;
      state.fate = fate;
    }
  }

  /** Ends the keeping. Each row is made only as it is read, which spares a small heap. */
  List<List<Number>> rows(boolean withPath) {
    byNode.clear();
    if (!isWhole()) {
      states.removeIf(state -> state.born > FIRST_STEPS && !(withPath && state.nearPath));
    }
    for (int index = 0; index < states.size(); index++) {
      states.get(index).index = index;
    }
    return new AbstractList<>() {
      @Override
      public List<Number> get(int index) {
        return states.get(index).row();
      }

      @Override
      public int size() {
        return states.size();
      }
    };
  }

  private static final class State {
    final @Nullable State parent;

    /** The cell of the blank. The rest of the board follows from the parent's. */
    final int blank;

    final int estimate;

    /** The step that enqueued it, or 0 for the start. */
    final long born;

    /**
     * The step that took it, or that would have if the search had gone on and enqueued no more. It
     * stays 0, which is first in line, for a state that the search had in hand as it gave up.
     */
    long turn;

    Fate fate = Fate.WAITING;
    boolean onPath;
    boolean nearPath;
    int index;

    State(@Nullable State parent, int blank, int estimate, long born) {
      this.parent = parent;
      this.blank = blank;
      this.estimate = estimate;
      this.born = born;
    }

    /** The page reads these by position. */
    List<Number> row() {
      return List.of(parent == null ? -1 : parent.index, blank, estimate, born, turn, fate.code);
    }
  }
}
