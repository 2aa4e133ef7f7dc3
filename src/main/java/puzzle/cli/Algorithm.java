package puzzle.cli;

import java.util.Locale;
import java.util.StringJoiner;
import puzzle.deep.IdaStar;
import puzzle.input.InputException;
import puzzle.search.AStar;
import puzzle.search.BreadthFirst;
import puzzle.search.IterativeDeepening;
import puzzle.search.ManhattanDistance;
import puzzle.search.MisplacedTiles;
import puzzle.search.Problem;
import puzzle.search.Solver;

/** The algorithms by their names on the command line. A new one is one more line here. */
enum Algorithm {
  BFS(new BreadthFirst()),
  IDS(new IterativeDeepening()),
  ASTAR1(new AStar(new MisplacedTiles())),
  ASTAR2(new AStar(new ManhattanDistance())),
  IDASTAR(new IdaStar(), Problem.ANY_DEPTH);

  /** The assignment's cutoff. */
  static final int COURSE_DEPTH = 10;

  @SuppressWarnings("ImmutableEnumChecker") // a solver keeps nothing that changes its answers
  private final Solver solver;

  private final int defaultDepth;

  Algorithm(Solver solver) {
    this(solver, COURSE_DEPTH);
  }

  Algorithm(Solver solver, int defaultDepth) {
    this.solver = solver;
    this.defaultDepth = defaultDepth;
  }

  static Algorithm named(String name) {
    for (Algorithm algorithm : values()) {
      if (algorithm.name().equalsIgnoreCase(name)) {
        return algorithm;
      }
    }
    throw new UsageException("unknown algorithm " + InputException.quote(name) + "; " + choices());
  }

  static String choices() {
    StringJoiner names = new StringJoiner(", ", "choose one of ", ", or see --help");
    for (Algorithm algorithm : values()) {
      names.add(algorithm.toString());
    }
    return names.toString();
  }

  Solver solver() {
    return solver;
  }

  int defaultDepth() {
    return defaultDepth;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
