package puzzle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import puzzle.deep.IdaStar;
import puzzle.input.InputException;
import puzzle.search.AStar;
import puzzle.search.BreadthFirst;
import puzzle.search.DepthLimited;
import puzzle.search.Greedy;
import puzzle.search.IterativeDeepening;
import puzzle.search.ManhattanDistance;
import puzzle.search.MisplacedTiles;
import puzzle.search.Problem;
import puzzle.search.Solver;
import puzzle.search.SuccessorOrder;

/** The algorithms by their names on the command line. A new one is one more entry here. */
enum Algorithm {
  BFS("breadth-first search", Algorithm.COURSE_DEPTH) {
    @Override
    Solver solver(SuccessorOrder order) {
      return new BreadthFirst(order);
    }
  },
  IDS("iterative deepening", Algorithm.COURSE_DEPTH) {
    @Override
    Solver solver(SuccessorOrder order) {
      return new IterativeDeepening(order);
    }
  },
  ASTAR1("A* with the number of misplaced tiles", Algorithm.COURSE_DEPTH) {
    @Override
    Solver solver(SuccessorOrder order) {
      return new AStar(new MisplacedTiles(), order);
    }
  },
  ASTAR2("A* with the Manhattan distance", Algorithm.COURSE_DEPTH) {
    @Override
    Solver solver(SuccessorOrder order) {
      return new AStar(new ManhattanDistance(), order);
    }
  },
  DFS("depth-first search", Algorithm.COURSE_DEPTH) {
    @Override
    Solver solver(SuccessorOrder order) {
      return new DepthLimited(order);
    }
  },
  GREEDY("greedy best-first search", Problem.ANY_DEPTH) {
    @Override
    Solver solver(SuccessorOrder order) {
      return new Greedy(new ManhattanDistance(), order);
    }
  },
  IDASTAR("iterative-deepening A*", Problem.ANY_DEPTH) {
    @Override
    Solver solver(SuccessorOrder order) {
      return new IdaStar(order);
    }

    @Override
    Solver batchSolver(SuccessorOrder order) {
      return IdaStar.forBatch(order);
    }
  };

  /** The assignment's cutoff and algorithms. */
  static final int COURSE_DEPTH = 10;

  static final String COURSE = "bfs,ids,astar1,astar2";

  final String description;
  final int defaultDepth;

  Algorithm(String description, int defaultDepth) {
    this.description = description;
    this.defaultDepth = defaultDepth;
  }

  abstract Solver solver(SuccessorOrder order);

  Solver batchSolver(SuccessorOrder order) {
    return solver(order);
  }

  boolean isInformed() {
    return this != BFS && this != IDS && this != DFS;
  }

  static Algorithm named(String name) {
    return named(name, List.of());
  }

  /** The error for an unknown name also suggests from the other words that could stand there. */
  static Algorithm named(String name, List<?> alternatives) {
    for (Algorithm algorithm : values()) {
      if (algorithm.name().equalsIgnoreCase(name)) {
        return algorithm;
      }
    }
    List<Object> words = new ArrayList<>(List.of(values()));
    words.addAll(alternatives);
    throw new UsageException(
        "unknown algorithm "
            + InputException.quote(name)
            + Spelling.advice(name, words, choices()));
  }

  static String choices() {
    List<String> names = new ArrayList<>();
    for (Algorithm algorithm : values()) {
      names.add(algorithm.toString());
    }
    return "choose one of " + String.join(", ", names) + ", or see --help";
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
