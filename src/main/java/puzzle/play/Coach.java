package puzzle.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.search.Outcome;
import puzzle.search.Problem;

/** Knows shortest ways to the goal, where they can be found without keeping the player waiting. */
final class Coach {
  /** A second or two of search. A count, and not a time, so that a game repeats exactly. */
  private static final long MOST_STATES = 30_000_000;

  private final Board goal;
  private final Function<Problem, Outcome> search;

  /** Every board on a path found so far has its answer here, so following hints costs no search. */
  private final Map<Board, Optional<List<Move>>> known = new HashMap<>();

  Coach(Board goal, Function<Problem, Outcome> search) {
    this.goal = goal;
    this.search = search;
  }

  /** The moves of a shortest solution, or nothing if the board is too hard. */
  Optional<List<Move>> wayFrom(Board board) {
    if (!known.containsKey(board)
        && search.apply(new Problem(board, goal).withMaxStates(MOST_STATES))
            instanceof Outcome.Solved solved) {
      List<Move> moves = solved.solution().moves();
      List<Board> path = solved.solution().path();
      for (int step = 0; step < path.size(); step++) {
        known.put(path.get(step), Optional.of(moves.subList(step, moves.size())));
      }
    }
    return known.computeIfAbsent(board, tooHard -> Optional.empty());
  }
}
