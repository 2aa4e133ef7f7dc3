package puzzle.search;

import java.util.ArrayList;
import java.util.List;
import puzzle.board.Move;

/** The order in which the blank's moves are tried, and so the order of a node's successors. */
public final class SuccessorOrder {
  /** Up, down, left, right. */
  public static final SuccessorOrder USUAL = new SuccessorOrder(List.of(Move.values()));

  private final List<Move> moves;

  /**
   * For each set of moves, with a {@linkplain Move#bit bit} for each: those moves in this order.
   */
  private final Move[][] subsets = new Move[1 << Move.values().length][];

  /** An order of all four moves, each once. */
  public SuccessorOrder(List<Move> moves) {
    if (moves.size() != Move.values().length || !moves.containsAll(List.of(Move.values()))) {
      throw new IllegalArgumentException("not each move once: " + moves);
    }
    this.moves = List.copyOf(moves);
    for (int bits = 0; bits < subsets.length; bits++) {
      List<Move> subset = new ArrayList<>();
      for (Move move : moves) {
        if ((bits & move.bit()) != 0) {
          subset.add(move);
        }
      }
      subsets[bits] = subset.toArray(new Move[0]);
    }
  }

  public List<Move> moves() {
    return moves;
  }

  /** The node's children, less the one that leads straight back to its parent. */
  public Node[] expand(Node node) {
    Move[] onward = subsets[node.onwardMoveBits()];
    Node[] children = new Node[onward.length];
    for (int i = 0; i < children.length; i++) {
      children[i] = node.child(onward[i]);
    }
    return children;
  }
}
