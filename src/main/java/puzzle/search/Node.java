package puzzle.search;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Move;

/** A board in the search tree, linked to the way it was reached. */
public final class Node {
  private final Board board;

  /** Null only at the root. */
  private final @Nullable Node parent;

  /** The move from the parent's board to this one. Null only at the root. */
  private final @Nullable Move move;

  /** The number of moves from the root: g. */
  private final int depth;

  /** The moves left, as a heuristic sees them: h. */
  private int estimate;

  private Node(Board board, @Nullable Node parent, @Nullable Move move, int depth, int estimate) {
    this.board = board;
    this.parent = parent;
    this.move = move;
    this.depth = depth;
    this.estimate = estimate;
  }

  public static Node root(Board start) {
    return new Node(start, null, null, 0, Observer.NO_ESTIMATE);
  }

  public Board board() {
    return board;
  }

  public int depth() {
    return depth;
  }

  /** The node's h, or {@link Observer#NO_ESTIMATE} if it was given none. */
  public int estimate() {
    return estimate;
  }

  public Node withEstimate(int h) {
    return new Node(board, parent, move, depth, h);
  }

  /** For a node that nobody has seen yet. It spares A* a copy of every node. */
  void setEstimate(int h) {
    estimate = h;
  }

  public Optional<Node> parent() {
    return Optional.ofNullable(parent);
  }

  public Node child(Move next) {
    return new Node(board.after(next), this, next, depth + 1, Observer.NO_ESTIMATE);
  }

  /** The legal moves less the one back to the parent, with a {@linkplain Move#bit bit} for each. */
  int onwardMoveBits() {
    return board.moveBits() & ~(move == null ? 0 : move.opposite().bit());
  }

  /** The children in the usual order, less the parent, which no algorithm admits. */
  public List<Node> successors() {
    return new ArrayList<>(List.of(SuccessorOrder.USUAL.expand(this)));
  }

  /** The way from the root to this node. */
  public Solution solution() {
    List<Move> moves = new ArrayList<>();
    Node node = this;
    while (node.parent != null) {
      moves.add(requireNonNull(node.move));
      node = node.parent;
    }
    Collections.reverse(moves);
    return new Solution(node.board, moves);
  }
}
