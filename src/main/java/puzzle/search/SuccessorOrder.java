package puzzle.search;

import java.util.ArrayList;
import java.util.List;
import puzzle.board.Move;

/** The order in which the blank's moves are tried, and so the order of a node's successors. */
public final class SuccessorOrder {
  /** Up, down, left, right. */
  public static final SuccessorOrder USUAL = new SuccessorOrder(List.of(Move.values()));

  private final Move[] moves;

  /** An order of all four moves, each once. */
  public SuccessorOrder(List<Move> moves) {
    if (moves.size() != Move.values().length || !moves.containsAll(List.of(Move.values()))) {
      throw new IllegalArgumentException("not each move once: " + moves);
    }
    this.moves = moves.toArray(new Move[0]);
  }

  public List<Move> moves() {
    return List.of(moves);
  }

  /** The node's children, less the one that leads straight back to its parent. */
  public List<Node> expand(Node node) {
    List<Node> children = new ArrayList<>(moves.length);
    for (Move move : moves) {
      if (node.board().allows(move) && !node.isUndoneBy(move)) {
        children.add(node.child(move));
      }
    }
    return children;
  }
}
