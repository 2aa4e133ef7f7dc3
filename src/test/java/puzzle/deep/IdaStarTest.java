package puzzle.deep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.search.AStar;
import puzzle.search.ManhattanDistance;
import puzzle.search.Outcome;
import puzzle.search.Problem;
import puzzle.search.Solver;
import puzzle.search.SuccessorOrder;
import puzzle.testing.Boards;
import puzzle.testing.Distances;

class IdaStarTest {
  private static final long LARGE_HEAP = 1L << 30;
  private static final IdaStar SOLVER = new IdaStar(SuccessorOrder.USUAL, LARGE_HEAP, true);

  @ParameterizedTest
  @CsvSource({"2,2", "2,3", "3,2", "2,4", "3,3"})
  void findsTheFirstShortestPathOfEveryBoard(int rows, int columns) {
    Distances table = Distances.of(rows, columns);
    assertThat(table.boards())
        .allMatch(board -> path(SOLVER, board, table.goal()).equals(table.firstPathFrom(board)));
  }

  @ParameterizedTest
  @CsvSource({"2,3", "4,2", "3,3"})
  void agreesWithTheTableForOtherGoals(int rows, int columns) {
    Random random = new Random(3);
    for (int round = 0; round < 4; round++) {
      Distances table = new Distances(Boards.random(Shape.of(rows, columns), random), 99);
      List<Board> boards = table.boards();
      for (int sample = 0; sample < 300; sample++) {
        Board start = boards.get(random.nextInt(boards.size()));
        assertThat(path(SOLVER, start, table.goal())).isEqualTo(table.firstPathFrom(start));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"3,4,60", "4,4,40", "5,5,34", "2,7,40", "16,16,20"})
  void agreesWithAStar(int rows, int columns, int steps) {
    Random random = new Random(4);
    Board goal = Board.blankLast(Shape.of(rows, columns));
    for (int round = 0; round < 12; round++) {
      Board start = Boards.walk(goal, steps, random);
      assertThat(path(SOLVER, start, goal))
          .hasSameSizeAs(path(new AStar(new ManhattanDistance()), start, goal))
          .endsWith(goal);
    }
  }

  @Test
  void theHeapChangesTheHeuristicButNotThePath() {
    Board goal = Board.blankLast(Shape.of(4, 4));
    Problem problem = new Problem(Boards.board("5 2 6 12/9 7 13 4/10 11 14 3/15 * 1 8"), goal);

    List<Outcome.Solved> outcomes = new ArrayList<>();
    for (Solver solver :
        List.of(
            SOLVER,
            new IdaStar(SuccessorOrder.USUAL, 64 << 20, true),
            new IdaStar(SuccessorOrder.USUAL, 16 << 20, true))) {
      outcomes.add((Outcome.Solved) solver.solve(problem));
    }
    assertThat(outcomes)
        .extracting(Outcome.Solved::solution)
        .containsOnly(outcomes.get(0).solution());
    List<Long> counts = outcomes.stream().map(solved -> solved.counts().enqueued()).toList();
    assertThat(counts).doesNotHaveDuplicates();
    assertThat(counts.get(2))
        .as("without tables")
        .isGreaterThan(10 * Math.max(counts.get(0), counts.get(1)));
  }

  @Test
  void aCountDoesNotDependOnEarlierBoards() {
    Distances table = Distances.of(3, 3);
    Problem easy = new Problem(table.between(10, 10).get(7), table.goal());
    IdaStar solver = new IdaStar();
    Outcome before = solver.solve(easy);
    solver.solve(new Problem(table.between(31, 31).get(0), table.goal()));
    assertThat(solver.solve(easy)).isEqualTo(before);
  }

  @Test
  void honorsBothLimits() {
    Problem problem = new Problem(Boards.board("8 6 7/2 5 4/3 * 1"), Distances.of(3, 3).goal());
    assertThat(SOLVER.solve(problem.withMaxDepth(31))).isInstanceOf(Outcome.Solved.class);
    assertThat(SOLVER.solve(problem.withMaxDepth(30))).isInstanceOf(Outcome.Cutoff.class);
    assertThat(SOLVER.solve(problem.withMaxStates(20)).counts().enqueued()).isEqualTo(21);
  }

  @Test
  void anEasyBoardNeverWaitsForTables() {
    TablePlan plan = TablePlan.choose(Shape.of(4, 4), LARGE_HEAP).orElseThrow();
    assertThat(plan.paysOff(36, 100_000)).isFalse();
    assertThat(plan.paysOff(46, 100_000)).isTrue();
    assertThat(TablePlan.choose(Shape.of(3, 6), LARGE_HEAP)).isEmpty();
  }

  private static List<Board> path(Solver solver, Board start, Board goal) {
    return ((Outcome.Solved) solver.solve(new Problem(start, goal))).solution().path();
  }
}
