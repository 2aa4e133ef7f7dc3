package puzzle.cli;

import puzzle.board.Board;
import puzzle.search.Outcome;
import puzzle.search.Problem;

/** An algorithm with the limits from the command line, ready for any number of boards. */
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

  String name() {
    return algorithm.toString();
  }

  Problem problem(Board start, Board goal) {
    return new Problem(start, goal, maxDepth, maxStates);
  }

  Outcome run(Board start, Board goal) {
    return algorithm.solver().solve(problem(start, goal), progress.watch());
  }
}
