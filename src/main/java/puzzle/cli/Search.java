package puzzle.cli;

import java.util.function.Function;
import puzzle.board.Board;
import puzzle.deep.IdaStar;
import puzzle.search.Observer;
import puzzle.search.Outcome;
import puzzle.search.Problem;
import puzzle.search.Solver;

/**
 * An algorithm with the limits from the command line, ready for any number of boards and threads.
 */
final class Search {
  private final Algorithm algorithm;
  private final int maxDepth;
  private final long maxStates;
  private final Progress progress;

  Search(Algorithm algorithm, Arguments arguments, Progress progress) {
    this.algorithm = algorithm;
    this.maxDepth = arguments.maxDepth(algorithm.defaultDepth());
    this.maxStates = arguments.maxStates();
    this.progress = progress;
  }

  /** The strongest search, with progress reports, for commands that need an optimal length. */
  static Function<Problem, Outcome> optimal(Streams streams) {
    Progress progress = new Progress(streams);
    Solver solver = IdaStar.forPaths();
    return problem -> solver.solve(problem, progress.watch());
  }

  String name() {
    return algorithm.toString();
  }

  Outcome run(Board start, Board goal) {
    return run(start, goal, progress.watch());
  }

  /** Like {@link #run}, when other threads may be searching too. */
  Outcome runAmongOthers(Board start, Board goal) {
    Observer watch = progress.watch();
    if (!algorithm.solver().keepsEveryState()) {
      return run(start, goal, watch);
    }
    try (HeapShare share = new HeapShare(start.shape(), watch)) {
      return run(start, goal, share);
    }
  }

  Outcome run(Board start, Board goal, Observer observer) {
    return algorithm.solver().solve(new Problem(start, goal, maxDepth, maxStates), observer);
  }
}
