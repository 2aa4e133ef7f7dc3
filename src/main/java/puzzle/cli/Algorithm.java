package puzzle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import puzzle.deep.IdaStar;
import puzzle.input.UserText;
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
public enum Algorithm {
  BFS("breadth-first search") {
    @Override
    Solver solver(SuccessorOrder order) {
      return new BreadthFirst(order);
    }
  },
  IDS("iterative deepening") {
    @Override
    Solver solver(SuccessorOrder order) {
      return new IterativeDeepening(order);
    }
  },
  ASTAR1("A* with the number of misplaced tiles", Trait.INFORMED) {
    @Override
    Solver solver(SuccessorOrder order) {
      return new AStar(new MisplacedTiles(), order);
    }
  },
  ASTAR2("A* with the Manhattan distance", Trait.INFORMED) {
    @Override
    Solver solver(SuccessorOrder order) {
      return new AStar(new ManhattanDistance(), order);
    }
  },
  DFS("depth-first search", Trait.NEEDS_CUTOFF) {
    @Override
    Solver solver(SuccessorOrder order) {
      return new DepthLimited(order);
    }
  },
  GREEDY("greedy best-first search", Trait.INFORMED, Trait.ANY_DEPTH, Trait.LAST_RESORT) {
    @Override
    Solver solver(SuccessorOrder order) {
      return new Greedy(new ManhattanDistance(), order);
    }
  },
  IDASTAR("iterative-deepening A*", Trait.INFORMED, Trait.ANY_DEPTH, Trait.PATIENT) {
    @Override
    Solver solver(SuccessorOrder order) {
      return new IdaStar(order);
    }

    @Override
    Solver batchSolver(SuccessorOrder order) {
      return IdaStar.forBatch(order);
    }
  };

  /** How an algorithm differs from a blind search that stops at the assignment's cutoff. */
  private enum Trait {
    /** It has a heuristic. */
    INFORMED,
    /** It has no cutoff unless one is given. */
    ANY_DEPTH,
    /** It would never end without a cutoff. */
    NEEDS_CUTOFF,
    /** No other search helps where this one runs out of memory. */
    LAST_RESORT,
    /** Memory never stops it, so its progress names a quicker search. */
    PATIENT
  }

  /** The assignment's cutoff and algorithms. */
  public static final int COURSE_DEPTH = 10;

  static final String COURSE = "bfs,ids,astar1,astar2";

  final String description;
  final int defaultDepth;
  public final boolean isInformed;
  final boolean needsCutoff;
  final boolean isLastResort;
  final boolean isPatient;

  Algorithm(String description, Trait... traits) {
    List<Trait> all = List.of(traits);
    this.description = description;
    defaultDepth = all.contains(Trait.ANY_DEPTH) ? Problem.ANY_DEPTH : COURSE_DEPTH;
    isInformed = all.contains(Trait.INFORMED);
    needsCutoff = all.contains(Trait.NEEDS_CUTOFF);
    isLastResort = all.contains(Trait.LAST_RESORT);
    isPatient = all.contains(Trait.PATIENT);
  }

  abstract Solver solver(SuccessorOrder order);

  Solver batchSolver(SuccessorOrder order) {
    return solver(order);
  }

  public Solver usualSolver() {
    return solver(SuccessorOrder.USUAL);
  }

  public static Optional<Algorithm> find(String name) {
    for (Algorithm algorithm : values()) {
      if (algorithm.name().equalsIgnoreCase(name)) {
        return Optional.of(algorithm);
      }
    }
    return Optional.empty();
  }

  static Algorithm named(String name) {
    return named(name, List.of());
  }

  /** The error for an unknown name also suggests from the other words that could stand there. */
  static Algorithm named(String name, List<?> alternatives) {
    Optional<Algorithm> found = find(name);
    if (found.isPresent()) {
      return found.get();
    }
    Map<String, Algorithm> textbookNames =
        Map.of("iddfs", IDS, "dfid", IDS, "dls", DFS, "gbfs", GREEDY, "ida", IDASTAR);
    Algorithm meant = textbookNames.get(Spelling.bare(name));
    List<Object> words = new ArrayList<>(List.of(values()));
    words.addAll(alternatives);
    throw new UsageException(
        "unknown algorithm "
            + UserText.quote(name)
            + Spelling.advice(meant == null ? name : meant.toString(), words, choices()));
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
