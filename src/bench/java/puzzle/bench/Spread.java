package puzzle.bench;

import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.deep.IdaStar;
import puzzle.search.Problem;
import puzzle.search.Solver;
import puzzle.testing.Boards;

/** How long {@code idastar} takes on each of 1,000 random 15-puzzles, once its tables are built. */
final class Spread {
  private Spread() {}

  public static void main(String[] args) {
    Board goal = Board.blankLast(Shape.of(4, 4));
    Random random = new Random(1);
    Solver solver = new IdaStar();
    double[] times =
        Stream.generate(() -> Boards.random(goal.shape(), random))
            .filter(board -> board.canReach(goal))
            .limit(1020)
            .mapToDouble(board -> milliseconds(solver, new Problem(board, goal)))
            .toArray();
    double[] sorted = Arrays.stream(times).skip(20).sorted().toArray(); // the first warm up
    System.out.printf(
        Locale.ROOT,
        "median %,.0f ms, 99th percentile %,.0f ms, worst %,.0f ms%n",
        sorted[499],
        sorted[989],
        sorted[999]);
  }

  private static double milliseconds(Solver solver, Problem problem) {
    long start = System.nanoTime();
    solver.solve(problem);
    return (System.nanoTime() - start) / 1e6;
  }
}
