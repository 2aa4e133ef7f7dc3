package puzzle.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.search.Greedy;
import puzzle.search.ManhattanDistance;
import puzzle.search.Outcome;
import puzzle.search.Problem;
import puzzle.search.Solver;
import puzzle.search.SuccessorOrder;

/** Knows a way to the goal: a shortest one, if that does not keep the player waiting. */
final class Coach {
  /** The moves to the goal, and whether they are known to be the fewest. */
  record Way(List<Move> moves, boolean shortest) {}

  /** A second or two of each search. Counts, and not times, so that a game repeats exactly. */
  private static final long STATES_FOR_SHORTEST = 30_000_000;

  private static final long STATES_FOR_ANY = 2_000_000;

  private final Board goal;
  private final Function<Problem, Outcome> search;
  private final Solver greedy = new Greedy(new ManhattanDistance(), SuccessorOrder.USUAL);

  /** Every board on a path found so far has its answer here, so following hints costs no search. */
  private final Map<Board, Optional<Way>> known = new HashMap<>();

  Coach(Board goal, Function<Problem, Outcome> search) {
    this.goal = goal;
    this.search = search;
  }

  /** A way from this board, or nothing if it is too hard even for greedy search. */
  Optional<Way> wayFrom(Board board) {
    Problem problem = new Problem(board, goal);
    if (!known.containsKey(board)) {
      learn(search.apply(problem.withMaxStates(STATES_FOR_SHORTEST)), true);
    }
    if (!known.containsKey(board)) {
      learn(greedy.solve(problem.withMaxStates(STATES_FOR_ANY)), greedy.findsShortest());
    }
    return known.computeIfAbsent(board, tooHard -> Optional.empty());
  }

  private void learn(Outcome outcome, boolean shortest) {
    if (outcome instanceof Outcome.Solved solved) {
      List<Move> moves = solved.solution().moves();
      List<Board> path = solved.solution().path();
      for (int step = 0; step < path.size(); step++) {
        Optional<Way> way = Optional.of(new Way(moves.subList(step, moves.size()), shortest));
        known.merge(
            path.get(step),
            way,
            (old, fresh) -> shortest || length(fresh) < length(old) ? fresh : old);
      }
    }
  }

  private static int length(Optional<Way> way) {
    return way.map(found -> found.moves().size()).orElse(Integer.MAX_VALUE);
  }
}
