package puzzle.deep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.search.Goal;
import puzzle.search.ManhattanDistance;
import puzzle.search.SuccessorOrder;
import puzzle.testing.Boards;
import puzzle.testing.Distances;
import puzzle.testing.Effort;
import puzzle.testing.Effort.Exhaustive;

class EstimatorTest {
  @ParameterizedTest
  @CsvSource({"2,2", "2,3", "2,4", "3,3"})
  void neverOverestimatesOnAnyBoard(int rows, int columns) {
    assertSound(Distances.of(rows, columns), 5);
  }

  /** A goal for each place of the blank, which decides the groups and the mirror. */
  @ParameterizedTest
  @CsvSource({"3,3,16", "3,4,12", "4,4,9"})
  void neverOverestimatesWhereverTheGoalHasItsBlank(int rows, int columns, int depth) {
    Random random = new Random(5);
    Set<Integer> blanks = new HashSet<>();
    while (blanks.size() < Effort.either(1, rows * columns)) {
      Board goal = Boards.random(Shape.of(rows, columns), random);
      if (blanks.add(goal.blank())) {
        assertSound(new Distances(goal, depth), 5);
      }
    }
  }

  @ParameterizedTest
  @Exhaustive
  @CsvSource({"4,4,14", "5,3,14"})
  void sixTileTablesNeverOverestimate(int rows, int columns, int depth) {
    assertSound(new Distances(Board.blankLast(Shape.of(rows, columns)), depth), 6);
  }

  @Test
  void oneTableOfAllTilesIsExact() {
    Distances table = Distances.of(2, 3);
    PatternDatabases databases = new PatternDatabases(table.goal(), 5);
    assertThat(table.boards())
        .allMatch(board -> databases.follow(board).estimate() == table.to(board));
  }

  @Test
  void aReversedRowCostsTwoTilesAndNotThreePairs() {
    Board goal = Distances.of(3, 3).goal();
    assertThat(conflicts(Boards.board("3 2 1/4 5 6/7 8 *"), goal).estimate()).isEqualTo(4 + 2 * 2);
  }

  @Test
  void followingSlidesEqualsStartingAfresh() {
    Random random = new Random(6);
    Board goal = Board.blankLast(Shape.of(4, 4));
    assertFollows(goal, new PatternDatabases(goal, 5)::follow, random);
    Board large = Boards.random(Shape.of(5, 7), random);
    assertFollows(large, board -> conflicts(board, large), random);
  }

  @ParameterizedTest
  @CsvSource({"2,2", "3,2", "2,4", "3,3"})
  void theExactTableIsExactForAnyGoal(int rows, int columns) {
    Distances table = new Distances(Boards.random(Shape.of(rows, columns), new Random(9)), 99);
    ExactTable exact = new ExactTable(table.goal());
    assertThat(table.boards()).allMatch(board -> exact.follow(board).estimate() == table.to(board));
    assertFollows(table.goal(), exact::follow, new Random(9));
  }

  private static Estimator conflicts(Board start, Board goal) {
    return new Guide(goal, SuccessorOrder.USUAL).follow(start, 0);
  }

  private static void assertFollows(Board goal, Function<Board, Estimator> fresh, Random random) {
    Board board = goal;
    Estimator follower = fresh.apply(board);
    for (int step = 0; step < 5000; step++) {
      Board next = Boards.walk(board, 1, random);
      follower.slide(board.tileAt(next.blank()), next.blank(), board.blank());
      board = next;
      assertThat(follower.estimate()).isEqualTo(fresh.apply(board).estimate());
    }
  }

  /** From the Manhattan distance up to the truth, and of the truth's parity. */
  private static void assertSound(Distances table, int groupSize) {
    Goal goal = new Goal(table.goal());
    PatternDatabases databases = new PatternDatabases(table.goal(), groupSize);
    assertThat(Effort.sample(table.boards(), 5000))
        .allMatch(
            board ->
                Stream.of(databases.follow(board), conflicts(board, table.goal()))
                    .map(Estimator::estimate)
                    .allMatch(
                        h ->
                            h <= table.to(board)
                                && h >= new ManhattanDistance().estimate(board, goal)
                                && (table.to(board) - h) % 2 == 0));
  }
}
