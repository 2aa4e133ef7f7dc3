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
import puzzle.search.Observer;
import puzzle.search.Outcome;
import puzzle.search.Problem;
import puzzle.search.Solver;
import puzzle.search.SuccessorOrder;
import puzzle.testing.Boards;
import puzzle.testing.Distances;
import puzzle.testing.Effort;
import puzzle.testing.Effort.Exhaustive;

class IdaStarTest {
  private static final long LARGE_HEAP = 1L << 30;

  /** Too small for any table. */
  private static final long SMALL_HEAP = 16L << 20;

  private static final IdaStar SOLVER = solver(LARGE_HEAP, false);

  @ParameterizedTest
  @CsvSource({"2,2", "2,3", "3,2", "2,4", "3,3"})
  void findsTheFirstShortestPathOfEveryBoard(int rows, int columns) {
    Distances table = Distances.of(rows, columns);
    assertThat(Effort.sample(table.boards(), 2000))
        .allMatch(board -> path(SOLVER, board, table.goal()).equals(table.firstPathFrom(board)));
  }

  @ParameterizedTest
  @CsvSource({"2,3", "4,2", "3,3"})
  void agreesWithTheTableForOtherGoals(int rows, int columns) {
    Random random = new Random(3);
    for (int round = 0; round < Effort.either(1, 4); round++) {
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
    for (int round = 0; round < Effort.either(3, 12); round++) {
      Board start = Boards.walk(goal, steps, random);
      assertThat(path(SOLVER, start, goal))
          .hasSameSizeAs(
              path(new AStar(new ManhattanDistance(), SuccessorOrder.USUAL), start, goal))
          .endsWith(goal);
    }
  }

  @Test
  @Exhaustive
  void theHeapChangesTheHeuristicButNotThePath() {
    Board goal = Board.blankLast(Shape.of(4, 4));
    Problem problem = new Problem(Boards.board("5 2 6 12/9 7 13 4/10 11 14 3/15 * 1 8"), goal);

    List<Outcome.Solved> outcomes = new ArrayList<>();
    for (Solver solver : List.of(SOLVER, solver(64 << 20, false), solver(SMALL_HEAP, false))) {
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

  @ParameterizedTest
  @CsvSource({"3,3,false", "3,3,true", "4,4,false", "4,4,true"})
  void aCountDoesNotDependOnOtherBoards(int rows, int columns, boolean inBatch) {
    Random random = new Random(7);
    Board goal = Board.blankLast(Shape.of(rows, columns));
    List<Problem> problems = new ArrayList<>();
    for (int steps = 6; steps <= Effort.either(30, 60); steps += 6) {
      problems.add(new Problem(Boards.walk(goal, steps, random), goal));
    }
    IdaStar solver = solver(LARGE_HEAP, inBatch);
    List<Outcome> whileBuilding = problems.stream().map(solver::solve).toList();
    assertThat(problems.parallelStream().map(solver::solve)).isEqualTo(whileBuilding);
  }

  @Test
  void aBatchFindsTheSamePaths() {
    Random random = new Random(8);
    Board goal = Board.blankLast(Shape.of(4, 4));
    IdaStar batch = solver(LARGE_HEAP, true);
    for (int round = 0; round < Effort.either(10, 30); round++) {
      Board start = Boards.walk(goal, 20 + round, random);
      assertThat(path(batch, start, goal)).isEqualTo(path(SOLVER, start, goal));
    }
  }

  @Test
  void honorsBothLimits() {
    Problem problem = new Problem(Boards.board("8 6 7/2 5 4/3 * 1"), Distances.of(3, 3).goal());
    assertThat(SOLVER.solve(problem.withMaxDepth(31))).isInstanceOf(Outcome.Solved.class);
    assertThat(SOLVER.solve(problem.withMaxDepth(30))).isInstanceOf(Outcome.Cutoff.class);
    assertThat(SOLVER.solve(problem.withMaxStates(20)).counts().enqueued()).isEqualTo(21);
  }

  @ParameterizedTest
  @CsvSource({"3,3,10,true", "4,4,16,true", "4,4,24,false", "3,6,30,true"})
  void anEasyBoardNeverWaitsForTables(int rows, int columns, int steps, boolean inBatch) {
    Random random = new Random(9);
    Board goal = Board.blankLast(Shape.of(rows, columns));
    for (int round = 0; round < 20; round++) {
      Problem problem = new Problem(Boards.walk(goal, steps, random), goal);
      assertThat(heuristics(solver(LARGE_HEAP, inBatch), problem))
          .isEqualTo(heuristics(solver(SMALL_HEAP, inBatch), problem));
    }
  }

  @Test
  void aHardBoardTurnsToTablesAndGeneratesFewerStates() {
    Problem problem = new Problem(Boards.board("8 6 7/2 5 4/3 * 1"), Distances.of(3, 3).goal());
    IdaStar without = solver(SMALL_HEAP, false);
    assertThat(heuristics(SOLVER, problem)).isNotEqualTo(heuristics(without, problem));
    assertThat(10 * SOLVER.solve(problem).counts().enqueued())
        .isLessThan(without.solve(problem).counts().enqueued());
  }

  /** The names of those that the search used, in turn. */
  private static List<String> heuristics(Solver solver, Problem problem) {
    List<String> names = new ArrayList<>();
    solver.solve(
        problem,
        new Observer() {
          @Override
          public void heuristicChosen(String name) {
            names.add(name);
          }
        });
    return names;
  }

  private static IdaStar solver(long heapBytes, boolean inBatch) {
    return new IdaStar(SuccessorOrder.USUAL, new TablePlan(heapBytes, inBatch), true);
  }

  private static List<Board> path(Solver solver, Board start, Board goal) {
    return ((Outcome.Solved) solver.solve(new Problem(start, goal))).solution().path();
  }
}
