package puzzle.scramble;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import puzzle.board.Board;
import puzzle.search.Node;
import puzzle.search.Outcome;
import puzzle.search.Problem;

/**
 * Finds boards at an exact distance that is too great to list, by walking at random until a search
 * proves that distance. The stride grows while the walk falls short, and shrinks when it
 * overshoots.
 */
final class Walk {
  private final Board goal;
  private final Dice dice;
  private final Function<Problem, Outcome> search;
  private final Set<Board> given = new HashSet<>();

  Walk(Board goal, Dice dice, Function<Problem, Outcome> search) {
    this.goal = goal;
    this.dice = dice;
    this.search = search;
  }

  /** A board at this distance that was not given before. There must be plenty of them. */
  Board to(int distance) {
    Board board = goal;
    int missing = distance;
    int detours = 0; // a detour is two more steps, which keeps the parity right
    while (missing > 0 || !given.add(board)) {
      Board further = wander(board, missing + 2 * detours);
      Problem back = new Problem(further, goal).withMaxDepth(distance);
      if (search.apply(back) instanceof Outcome.Solved solved) {
        board = further;
        missing = distance - solved.solution().length();
        detours++;
      } else {
        detours /= 2;
      }
    }
    return board;
  }

  private Board wander(Board from, int steps) {
    Node node = Node.root(from);
    for (int step = 0; step < steps; step++) {
      node = dice.take(node.successors());
    }
    return node.board();
  }
}
