package puzzle.bench;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.search.AStar;
import puzzle.search.BreadthFirst;
import puzzle.search.ManhattanDistance;
import puzzle.search.Outcome;
import puzzle.search.Problem;
import puzzle.search.Solver;
import puzzle.search.SuccessorOrder;
import puzzle.testing.Boards;
import puzzle.testing.Distances;

/** Warm searches on one thread, beside two other libraries. Every answer's length is checked. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 2)
public class Warm {
  private static final int ROUNDS = 4;
  private static final Shape SHAPE = Shape.of(3, 3);

  /** The goal of the random boards, since aima-core's puzzle knows no other. */
  private static final Board BLANK_FIRST = Board.blankFirst(SHAPE);

  private static final Board BLANK_LAST = Board.blankLast(SHAPE);
  private static final List<Board> HARDEST = List.of(Boards.board("8 6 7/2 5 4/3 * 1"));
  private static final int HARDEST_MOVES = 31;

  private List<Board> randomBoards = List.of();
  private int randomMoves;

  @Setup
  public void drawBoards() {
    Distances distances = new Distances(BLANK_FIRST, Integer.MAX_VALUE);
    Random random = new Random(1);
    randomBoards =
        Stream.generate(() -> Boards.random(SHAPE, random))
            .filter(board -> distances.to(board) >= 0)
            .limit(1000)
            .toList();
    randomMoves = randomBoards.stream().mapToInt(distances::to).sum();
  }

  @Benchmark
  public int astar() {
    Solver solver = new AStar(new ManhattanDistance(), SuccessorOrder.USUAL);
    return solveAll(randomBoards, randomMoves, board -> moves(solver, board, BLANK_FIRST));
  }

  @Benchmark
  public int astarHipster() {
    return solveAll(randomBoards, randomMoves, new HipsterPuzzle(BLANK_FIRST)::astar);
  }

  @Benchmark
  public int astarAima() {
    return solveAll(randomBoards, randomMoves, AimaPuzzle::astar);
  }

  @Benchmark
  public int bfs() {
    return solveAll(HARDEST, HARDEST_MOVES, board -> moves(new BreadthFirst(), board, BLANK_LAST));
  }

  @Benchmark
  public int bfsHipster() {
    return solveAll(HARDEST, HARDEST_MOVES, new HipsterPuzzle(BLANK_LAST)::bfs);
  }

  private static int moves(Solver solver, Board start, Board goal) {
    return ((Outcome.Solved) solver.solve(new Problem(start, goal))).solution().length();
  }

  private static int solveAll(List<Board> boards, int expected, ToIntFunction<Board> moves) {
    int total = boards.stream().mapToInt(moves).sum();
    if (total != expected) {
      throw new IllegalStateException(total + " moves, but the optimum is " + expected);
    }
    return total;
  }

  /**
   * Runs the benchmarks in turn, several times over so that a machine's slow spells fall on all
   * alike, then sets each library's mean time beside this project's.
   */
  public static void main(String[] args) throws RunnerException {
    Map<String, Double> times = new HashMap<>();
    for (int round = 0; round < ROUNDS; round++) {
      for (RunResult run : new Runner(new OptionsBuilder().shouldFailOnError(true).build()).run()) {
        Result<?> result = run.getPrimaryResult();
        times.merge(result.getLabel(), result.getScore() / ROUNDS, Double::sum);
      }
    }
    System.out.println();
    for (String peer : List.of("astarHipster", "astarAima", "bfsHipster")) {
      String own = peer.replaceAll("[A-Z].*", "");
      System.out.printf(
          Locale.ROOT,
          "%s / %s = %,.0f ms / %,.0f ms = %.1f%n",
          peer,
          own,
          times.get(peer),
          times.get(own),
          times.get(peer) / times.get(own));
    }
  }
}
