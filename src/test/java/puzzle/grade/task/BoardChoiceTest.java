package puzzle.grade.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static puzzle.testing.Boards.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.board.Shape;
import puzzle.grade.Course;
import puzzle.grade.Student;
import puzzle.grade.Student.Avoids;
import puzzle.search.Problem;
import puzzle.testing.Distances;
import puzzle.testing.Effort;
import puzzle.testing.Effort.Exhaustive;
import puzzle.testing.Orders;

class BoardChoiceTest {
  private static final Board USUAL = Board.blankLast(Shape.of(3, 3));

  /** The faults of real submissions. A search that crashes or never ends gives null. */
  @SuppressWarnings("ImmutableEnumChecker")
  private enum Faulty {
    IDS_SHARES_VISITED((s, b) -> s.ids(b, 10, Avoids.ALL_VISITED)),
    IDS_SHARES_PUSHED((s, b) -> s.ids(b, 10, Avoids.ALL_PUSHED)),
    CUTOFF_TOO_EARLY((s, b) -> s.bfs(b, 9)),
    CUTOFF_TOO_LATE((s, b) -> s.bfs(b, 11)),
    IDS_IS_DFS((s, b) -> s.dfs(b, 10, Avoids.PARENT)),
    IDS_IS_DFS_WITH_A_PATH_CHECK((s, b) -> s.dfs(b, 10, Avoids.PATH)),
    IDS_IS_DFS_WITH_A_VISITED_SET((s, b) -> s.dfs(b, 10, Avoids.ALL_VISITED)),
    MANHATTAN_ALONE((s, b) -> s.bestFirst(b, 10, false, (g, n) -> s.manhattan(n))),
    MANHATTAN_ALONE_CLOSED((s, b) -> s.bestFirst(b, 10, true, (g, n) -> s.manhattan(n))),
    MISPLACED_ALONE((s, b) -> s.bestFirst(b, 10, false, (g, n) -> s.misplaced(n))),
    MISPLACED_ALONE_CLOSED((s, b) -> s.bestFirst(b, 10, true, (g, n) -> s.misplaced(n))),
    MANHATTAN_DOUBLED((s, b) -> s.bestFirst(b, 10, true, (g, n) -> g + 2 * s.manhattan(n))),
    MANHATTAN_TRIPLED((s, b) -> s.bestFirst(b, 10, true, (g, n) -> g + 3 * s.manhattan(n))),
    BOTH_HEURISTICS_ADDED(
        (s, b) -> s.bestFirst(b, 10, true, (g, n) -> g + s.manhattan(n) + s.misplaced(n))),
    BLANK_COUNTED((s, b) -> s.bestFirst(b, 10, true, (g, n) -> g + s.manhattanWithBlank(n))),
    BLANK_COUNTED_SEEN_ONCE(
        (s, b) -> s.bestFirstSeenOnce(b, 10, (g, n) -> g + s.manhattanWithBlank(n))),
    GOAL_FIRST((s, b) -> reversed(s.bfs(b, 10))),
    CRASH_WHEN_SOLVED((s, b) -> s.misplaced(b) == 0 ? null : s.bfs(b, 10)),
    STUB((s, b) -> List.of());

    final BiFunction<Student, Board, List<Board>> search;

    Faulty(BiFunction<Student, Board, List<Board>> search) {
      this.search = search;
    }
  }

  private static List<Board> reversed(List<Board> path) {
    List<Board> reversed = new ArrayList<>(path);
    Collections.reverse(reversed);
    return reversed;
  }

  @ParameterizedTest
  @MethodSource("puzzle.grade.Course#goals")
  void theUsualBoardsCatchEveryFaultThatAnyBoardCan(String goalText) {
    Board goal = board(goalText);
    Distances table = new Distances(goal, 11);

    SoftAssertions softly = new SoftAssertions();
    for (Faulty fault : Faulty.values()) {
      String name =
          fault.name().startsWith("IDS")
              ? "ids"
              : fault.name().matches("(MAN|MIS|BOTH|BLANK).*") ? "astar2" : "bfs";
      List<Board> chosen = Course.usualBoards(goalText, 10, name);
      for (List<Move> order : Effort.sample(Orders.ofMoves(), 1)) {
        Predicate<Board> shows =
            board -> !isRight(fault.search.apply(new Student(goal, order), board), board, table);
        if (chosen.stream().noneMatch(shows)) {
          softly
              .assertThat(
                  table.boards().stream().limit(table.between(0, 10).size() + 3).filter(shows))
              .as("%s %s", fault, order)
              .isEmpty();
        }
      }
    }
    softly.assertAll();
    assertThat(Course.usualBoards(goalText, 10, "bfs"))
        .as("for a search that never ends")
        .anyMatch(board -> !board.canReach(goal));
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 20, Problem.ANY_DEPTH})
  void deeperBoardsCatchAClosedSetWithTheBlankCounted(int cutoff) {
    Distances table = Distances.of(3, 3);
    List<Board> chosen =
        Course.usualBoards(Course.USUAL_GOAL, cutoff, "astar2").stream()
            .filter(board -> table.to(board) > 0 && table.to(board) <= cutoff)
            .toList();
    for (List<Move> order : Effort.sample(Orders.ofMoves(), 1)) {
      Student s = new Student(USUAL, order);
      ToIntBiFunction<Integer, Board> f = (g, n) -> g + s.manhattanWithBlank(n);
      assertThat(s.bestFirstSeenOnce(board("5 1 3/2 7 */4 8 6"), 20, f)).hasSize(13 + 1);
      assertThat(chosen)
          .as("%s", order)
          .anyMatch(board -> s.bestFirstSeenOnce(board, cutoff, f).size() - 1 != table.to(board))
          .anyMatch(board -> s.bestFirst(board, cutoff, true, f).size() - 1 != table.to(board));
    }
  }

  @ParameterizedTest
  @Exhaustive
  @CsvSource({"3,3,8", "3,3,11", "2,3,10", "3,4,10", "4,4,10", "5,5,10"})
  void aWrongIdsIsCaughtWithNoStoredBoards(int rows, int columns, int cutoff) {
    Board goal = Board.blankLast(Shape.of(rows, columns));
    Distances table = new Distances(goal, cutoff);
    List<Board> chosen =
        Course.usualBoards(goal.toString(), cutoff, "ids").stream()
            .filter(board -> table.to(board) > 0)
            .toList();
    for (List<Move> order : Orders.ofMoves()) {
      Student s = new Student(goal, order);
      assertThat(chosen)
          .as("%s", order)
          .anyMatch(board -> s.ids(board, cutoff, Avoids.ALL_VISITED).size() - 1 != table.to(board))
          .anyMatch(board -> s.ids(board, cutoff, Avoids.ALL_PUSHED).size() - 1 != table.to(board))
          .anyMatch(board -> s.dfs(board, cutoff, Avoids.PARENT).size() - 1 != table.to(board));
    }
  }

  private static List<Board> forIds(BoardChoice choice, int count) {
    Subject ids = Course.of(Course.USUAL_GOAL, 10, "ids").task().subjects().get(0);
    return Stream.concat(choice.shared(count).stream(), choice.own(ids, count).stream()).toList();
  }

  private static boolean isRight(List<Board> path, Board start, Distances table) {
    return path != null
        && path.size() - 1 == (table.to(start) > 10 ? -1 : table.to(start))
        && (path.isEmpty() || path.get(0).equals(start));
  }

  @Test
  void theUsualBoardsSpanTheDepthsAndRepeat() {
    List<Board> chosen = forIds(new BoardChoice(USUAL, 10, 0), 24);
    assertThat(chosen).hasSize(24).doesNotHaveDuplicates();
    assertThat(chosen)
        .map(Distances.of(3, 3)::to)
        .contains(-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
    assertThat(chosen)
        .filteredOn(board -> Distances.of(3, 3).to(board) / 3 == 3)
        .hasSizeGreaterThan(6);
    assertThat(forIds(new BoardChoice(USUAL, 10, 0), 24)).isEqualTo(chosen);
    assertThat(forIds(new BoardChoice(USUAL, 10, 1), 24)).isNotEqualTo(chosen);
  }

  @Test
  void eachAlgorithmGetsTheSharedBoardsAndWitnessesThatNoSeedChanges() {
    Course course = Course.of(Course.USUAL_GOAL, 10, "ids", "greedy", "astar1");
    assertThat(course.task().boards())
        .map(Distances.of(3, 3)::to)
        .containsOnly(-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
    for (Subject subject : course.task().subjects()) {
      List<Board> usual = Course.usualBoards(Course.USUAL_GOAL, 10, subject.name());
      assertThat(usual).hasSize(subject.name().equals("astar1") ? 36 : 24).doesNotHaveDuplicates();
      BoardChoice other = new BoardChoice(USUAL, 10, 5);
      assertThat(other.shared(50).size() + other.own(subject, 50).size()).isEqualTo(50);
      List<Board> witnesses = subject.family().witnesses(USUAL, 10).stream().limit(8).toList();
      assertThat(usual).containsAll(witnesses);
      assertThat(Stream.concat(other.shared(24).stream(), other.own(subject).stream()))
          .containsAll(witnesses);
    }
  }

  @Test
  void allIsEveryBoardUpToOnePastTheCutoff() {
    assertThat(new BoardChoice(USUAL, 10, 0).all())
        .hasSize(706 + 396)
        .hasSameElementsAs(Distances.of(3, 3).between(0, 11));
    assertThatThrownBy(new BoardChoice(USUAL, 20, 0)::all).hasMessageContaining("more than 10000");
  }

  @Test
  void withoutACutoffBoardsAreAtMostTwelveMovesDeep() {
    assertThat(forIds(new BoardChoice(USUAL, Problem.ANY_DEPTH, 0), 24))
        .map(Distances.of(3, 3)::to)
        .contains(12)
        .allMatch(depth -> depth <= 12);
  }

  /** A 2x2 has 12 solvable boards; 3x3 has 7 within 2 moves. One more is unsolvable. */
  @ParameterizedTest
  @CsvSource({
    "2,2,10,24,13",
    "3,3,0,24,8",
    "3,3,10,1,1",
    "3,3,10,900,900",
    "2,3,99,24,24",
    "4,4,10,24,24"
  })
  void givesAsManyAsAskedForIfThereAreThatMany(
      int rows, int columns, int cutoff, int asked, int given) {
    Board goal = Board.blankLast(Shape.of(rows, columns));
    assertThat(forIds(new BoardChoice(goal, cutoff, 0), asked))
        .hasSize(given)
        .doesNotHaveDuplicates();
  }
}
