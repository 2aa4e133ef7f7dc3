package puzzle.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static puzzle.testing.Boards.board;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.deep.IdaStar;
import puzzle.output.Words;
import puzzle.testing.Boards;
import puzzle.testing.Distances;
import puzzle.testing.Effort;
import puzzle.testing.Orders;

class CourseSolversTest {
  private static final List<Solver> SOLVERS =
      List.of(
          new BreadthFirst(),
          new IterativeDeepening(SuccessorOrder.USUAL),
          new AStar(new MisplacedTiles(), SuccessorOrder.USUAL),
          new AStar(new ManhattanDistance(), SuccessorOrder.USUAL));

  static List<Solver> solvers() {
    return SOLVERS;
  }

  @ParameterizedTest
  @CsvSource({
    "1 2 3/4 5 6/7 8 *, 10, 0, 1, 1, 1, 1",
    "* 1 3/4 2 5/7 8 6, 10, 4, 46, 54, 10, 10",
    "1 2 3/5 8 7/* 4 6, 10, 10, 706, 1825, 63, 26",
    "4 1 3/5 6 */2 7 8, 10, >10, 771, 2292, 60, 16",
    "4 1 3/5 6 */2 7 8, 999, 11, 1977, 3946, 82, 35",
    "* 5 2/8 7 4/6 1 3, 999, 20, 65177, 394958, 3691, 214",
    "4 1 2/5 * 3, 10, 5, 35, 64, 9, 9",
    "2 4 1/5 * 3, 999, 11, 154, 635, 68, 33"
  })
  void countsFollowTheRules(
      String text, int cutoff, String moves, long bfs, long ids, long astar1, long astar2) {
    List<Outcome> outcomes =
        SOLVERS.stream().map(solver -> solve(solver, board(text), cutoff)).toList();
    assertThat(outcomes).extracting(Words::count).containsOnly(moves);
    assertThat(outcomes)
        .extracting(outcome -> outcome.counts().enqueued())
        .containsExactly(bfs, ids, astar1, astar2);
  }

  @Test
  void countsSumRightOverAllBoardsWithinTheCutoff() {
    List<Board> boards = Distances.of(3, 3).between(0, 10);
    assertThat(SOLVERS)
        .extracting(
            solver ->
                boards.stream()
                    .mapToLong(board -> solve(solver, board, 10).counts().enqueued())
                    .sum())
        .containsExactly(378_348L, 741_220L, 28_152L, 15_477L);
  }

  @ParameterizedTest
  @MethodSource("solvers")
  void solvesAllWithinTenMovesAndRefusesAllAtEleven(Solver solver) {
    Distances table = Distances.of(3, 3);
    assertThat(table.between(0, 10))
        .hasSize(706)
        .allSatisfy(board -> assertShortest(solve(solver, board, 10), board, table));
    assertThat(table.between(11, 11))
        .hasSize(396)
        .allMatch(board -> solve(solver, board, 10) instanceof Outcome.Cutoff);
  }

  @ParameterizedTest
  @MethodSource("solvers")
  void answersEvery2x3Arrangement(Solver solver) {
    Distances table = Distances.of(2, 3);
    assertThat(Boards.all(Shape.of(2, 3)))
        .hasSize(720)
        .allSatisfy(board -> assertShortest(solve(solver, board, Problem.ANY_DEPTH), board, table));
  }

  @ParameterizedTest
  @MethodSource("solvers")
  void solvesForOtherShapesAndGoals(Solver solver) {
    Random random = new Random(2);
    for (int round = 0; round < 30; round++) {
      Board goal = Boards.random(Shape.of(2 + random.nextInt(15), 2 + random.nextInt(15)), random);
      Board start = Boards.walk(goal, 6, random);
      assertShortest(solver.solve(new Problem(start, goal)), start, new Distances(goal, 6));
    }
  }

  @ParameterizedTest
  @MethodSource("solvers")
  void givesUpOnlyOnceTheLimitIsPassed(Solver solver) {
    Problem problem = new Problem(board("* 1 3/4 2 5/7 8 6"), board("1 2 3/4 5 6/7 8 *"));
    long needed = solver.solve(problem).counts().enqueued();
    assertThat(solver.solve(problem.withMaxStates(needed))).isInstanceOf(Outcome.Solved.class);
    assertThat(solver.solve(problem.withMaxStates(needed - 1)))
        .isInstanceOfSatisfying(
            Outcome.GaveUp.class, gaveUp -> assertThat(gaveUp.outOfMemory()).isFalse());
  }

  @Test
  void countsExpansionsAndTheFrontier() {
    // The blank has three moves, and the goal is the last of them.
    Board start = board("1 2 3/4 * 5");
    assertThat(SOLVERS)
        .extracting(solver -> solve(solver, start, 10).counts())
        .containsExactly(
            new Counts(7, 3, 4), new Counts(5, 1, 3), new Counts(4, 1, 3), new Counts(4, 1, 3));
  }

  @Test
  void everyOrderFindsShortestPaths() {
    Distances table = Distances.of(3, 3);
    assertThat(Orders.all()).hasSize(24);
    for (SuccessorOrder order : Effort.sample(Orders.all(), 2)) {
      for (Solver solver :
          List.of(
              new BreadthFirst(order),
              new IterativeDeepening(order),
              new AStar(new MisplacedTiles(), order),
              new AStar(new ManhattanDistance(), order),
              new IdaStar(order))) {
        assertThat(solver.findsShortest()).isTrue();
        assertThat(table.between(0, 10))
            .allMatch(board -> Words.count(solve(solver, board, 10)).equals("" + table.to(board)));
      }
    }
  }

  static List<Arguments> otherSolvers() {
    return List.of(
        arguments(new DepthLimited(SuccessorOrder.USUAL), 6154, 321_792),
        arguments(new Greedy(new ManhattanDistance(), SuccessorOrder.USUAL), 6028, 20_283));
  }

  @ParameterizedTest
  @MethodSource("otherSolvers")
  void dfsAndGreedyFindSomePathWithinTheCutoff(Solver solver, int moves, long enqueued) {
    Distances table = Distances.of(3, 3);
    int allMoves = 0;
    long allEnqueued = 0;
    for (Board board : table.between(0, 10)) {
      Outcome.Solved solved = (Outcome.Solved) solve(solver, board, 10);
      assertLegal(solved.solution().path(), board, table.goal());
      assertThat(solved.solution().length()).isLessThanOrEqualTo(10);
      allMoves += solved.solution().length();
      allEnqueued += solved.counts().enqueued();
    }
    assertThat(allMoves).isEqualTo(moves);
    assertThat(allEnqueued).isEqualTo(enqueued);
    assertThat(solver.findsShortest()).isFalse();
    assertThat(table.between(11, 11))
        .allMatch(board -> solve(solver, board, 10) instanceof Outcome.Cutoff);
  }

  @Test
  void dfsGoesDeeperThanTheCallStackWould() {
    Board start = board("8 6 7/2 5 4/3 * 1");
    Outcome outcome = solve(new DepthLimited(SuccessorOrder.USUAL), start, 200_000);
    List<Board> path = ((Outcome.Solved) outcome).solution().path();
    assertThat(path.size()).isBetween(199_000, 200_001);
    assertThat(path.get(path.size() - 1)).isEqualTo(Distances.of(3, 3).goal());
  }

  @Test
  void greedySolvesRandom5x5Boards() {
    Random random = new Random(5);
    Board goal = Board.blankLast(Shape.of(5, 5));
    for (int round = 0; round < Effort.either(1, 5); round++) {
      Board start = Boards.walk(goal, 5000, random);
      Outcome outcome =
          new Greedy(new ManhattanDistance(), SuccessorOrder.USUAL).solve(new Problem(start, goal));
      assertLegal(((Outcome.Solved) outcome).solution().path(), start, goal);
    }
  }

  private static Outcome solve(Solver solver, Board start, int cutoff) {
    return solver.solve(new Problem(start, Board.blankLast(start.shape())).withMaxDepth(cutoff));
  }

  private static void assertShortest(Outcome outcome, Board start, Distances table) {
    if (table.to(start) < 0) {
      assertThat(outcome).isEqualTo(new Outcome.Unsolvable());
      assertThat(outcome.counts().enqueued()).isZero();
      return;
    }
    List<Board> path = ((Outcome.Solved) outcome).solution().path();
    assertThat(path).hasSize(table.to(start) + 1);
    assertLegal(path, start, table.goal());
  }

  private static void assertLegal(List<Board> path, Board start, Board goal) {
    assertThat(path).startsWith(start).endsWith(goal);
    for (int step = 1; step < path.size(); step++) {
      assertThat(Boards.neighbors(path.get(step - 1))).contains(path.get(step));
    }
  }
}
