package puzzle.grade.check;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import puzzle.search.Outcome;
import puzzle.search.Problem;

/** The fewest moves that solve a board. A hard one is searched only as deep as a verdict needs. */
final class Optimum {
  /** How hard to look for an optimal length that is only shown: a fraction of a second. */
  private static final long STATES_FOR_SHOW = 2_000_000;

  private final Problem problem;
  private final Function<Problem, Outcome> search;
  private @Nullable Integer moves;

  Optimum(Problem problem, Function<Problem, Outcome> search) {
    this.problem = problem;
    this.search = search;
    Problem brief = problem.withMaxStates(Math.min(problem.maxStates(), STATES_FOR_SHOW));
    learn(search.apply(brief.withMaxDepth(Problem.ANY_DEPTH)));
  }

  /** The fewest moves, -1 if the board is unsolvable, or null while that is unknown. */
  @Nullable Integer moves() {
    return moves;
  }

  /** Once a verdict is settled, no long search is made, and what is unknown counts as no. */
  boolean isWithin(int depth, boolean maySearch) {
    if (moves == null && depth >= 0 && maySearch) {
      Outcome outcome = search.apply(problem.withMaxDepth(depth));
      if (outcome instanceof Outcome.GaveUp gaveUp) {
        throw new Judge.Undecided(gaveUp);
      }
      learn(outcome);
    }
    return moves != null && moves >= 0 && moves <= depth;
  }

  /** Records the length of a legal path that is known to be a shortest one. */
  void confirm(int length) {
    moves = length;
  }

  private void learn(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      moves = solved.solution().length();
    } else if (outcome instanceof Outcome.Unsolvable) {
      moves = -1;
    }
  }
}
