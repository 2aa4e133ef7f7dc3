package puzzle.cli;

import java.util.function.Function;
import puzzle.batch.HeapShare;
import puzzle.board.Board;
import puzzle.deep.IdaStar;
import puzzle.output.Format;
import puzzle.output.Trace;
import puzzle.page.Page;
import puzzle.search.Observer;
import puzzle.search.Outcome;
import puzzle.search.Problem;
import puzzle.search.Solver;
import puzzle.search.SuccessorOrder;

/** An algorithm as the command line set it up, ready for any number of boards and threads. */
public final class ConfiguredSolver {
  private final Algorithm algorithm;
  private final String name;
  private final Solver solver;
  private final int maxDepth;
  private final long maxStates;
  private final Progress progress;

  ConfiguredSolver(Algorithm algorithm, Arguments arguments, Progress progress) {
    this.algorithm = algorithm;
    this.name = algorithm.toString();
    SuccessorOrder order = arguments.order();
    this.solver =
        arguments.has(Option.BATCH) ? algorithm.batchSolver(order) : algorithm.solver(order);
    this.maxDepth = arguments.maxDepth(algorithm.defaultDepth);
    this.maxStates = arguments.maxStates();
    this.progress = progress;
    if (algorithm.needsCutoff && maxDepth == Problem.ANY_DEPTH) {
      throw new UsageException(
          name + " needs a number for --max-depth: with none, it would follow one branch for ever");
    }
  }

  /** The strongest search, with progress reports, for commands that need an optimal length. */
  public static Function<Problem, Outcome> optimal(Streams streams) {
    Progress progress = new Progress(streams);
    Solver solver = IdaStar.forPaths();
    return problem -> solver.solve(problem, progress.watch(""));
  }

  Algorithm algorithm() {
    return algorithm;
  }

  String name() {
    return name;
  }

  Solver solver() {
    return solver;
  }

  Problem problem(Board start, Board goal) {
    return new Problem(start, goal, maxDepth, maxStates);
  }

  /** An observer that reports the progress of a search that starts now. */
  private Observer watch() {
    return progress.watch(algorithm.isPatient ? "; greedy finds a longer path much sooner" : "");
  }

  /** Solves a board while other threads may be searching too. */
  Outcome runAmongOthers(Board start, Board goal) {
    if (!solver.keepsEveryState()) {
      return solver.solve(problem(start, goal), watch());
    }
    try (HeapShare share = new HeapShare(start.shape(), watch())) {
      return solver.solve(problem(start, goal), share);
    }
  }

  /** An observer for a search that starts now. For a trace, it prints each step as it happens. */
  Observer observer(Format format, Streams streams) {
    return format == Format.TRACE ? new Trace(solver, streams::print, watch()) : watch();
  }

  String answer(Format format, Problem problem, Outcome outcome) {
    return format == Format.HTML
        ? Page.render(name, algorithm.description, solver, problem, outcome, watch())
        : format.answer(name, problem.start(), outcome);
  }
}
