package puzzle.scramble;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.search.Outcome;
import puzzle.search.Problem;

/**
 * Finds boards at an exact distance that is too great to list. It walks away from the goal by
 * random moves, keeps a move only if a search proves that it led further away, and backs out of
 * dead ends.
 */
final class Climb {
  private final Board goal;
  private final Dice dice;
  private final Function<Problem, Outcome> search;

  /** The boards handed out so far. */
  private final Set<Board> taken = new HashSet<>();

  Climb(Board goal, Dice dice, Function<Problem, Outcome> search) {
    this.goal = goal;
    this.dice = dice;
    this.search = search;
  }

  /** A board at this distance that was not given before. There must be one. */
  Board to(int distance) {
    return from(goal, 0, distance, new HashSet<>(Set.of(goal))).orElseThrow();
  }

  private Optional<Board> from(Board board, int distance, int target, Set<Board> visited) {
    if (distance == target) {
      return taken.add(board) ? Optional.of(board) : Optional.empty();
    }
    for (List<Move> moves = new ArrayList<>(board.moves()); !moves.isEmpty(); ) {
      Board next = board.after(dice.take(moves));
      if (!visited.contains(next) && !isWithin(next, distance - 1)) {
        visited.add(next);
        Optional<Board> found = from(next, distance + 1, target, visited);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  /** A neighbor of a board at distance d is at d - 1 or at d + 1, so one bounded search tells. */
  private boolean isWithin(Board board, int distance) {
    return search.apply(new Problem(board, goal).withMaxDepth(distance)) instanceof Outcome.Solved;
  }
}
