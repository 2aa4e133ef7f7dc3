package puzzle.grade.score;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.Course.faults;
import static puzzle.grade.Course.like;
import static puzzle.grade.Course.prints;
import static puzzle.grade.Course.score;
import static puzzle.testing.Boards.board;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.grade.Course;
import puzzle.grade.Student;
import puzzle.grade.Student.Avoids;
import puzzle.grade.bugs.Likeness;
import puzzle.grade.ruling.Grade;
import puzzle.grade.task.Fault;
import puzzle.testing.Effort;
import puzzle.testing.Orders;

/** Searches as students write them, under the 24 successor orders. */
class LikenessTest {
  private interface Search extends BiFunction<Student, Board, List<Board>> {}

  @ParameterizedTest
  @MethodSource("puzzle.grade.Course#goals")
  void aVisitedSetIsRecognised(String goal) {
    for (List<Move> order : Effort.sample(Orders.ofMoves(), 1)) {
      for (Avoids visited : List.of(Avoids.ALL_VISITED, Avoids.ALL_PUSHED)) {
        Grade dfs = grade(goal, order, "dfs", (s, b) -> s.dfs(b, 10, visited));
        Grade ids = grade(goal, order, "ids", (s, b) -> s.ids(b, 10, visited));
        assertThat(like(dfs, Fault.MISSES))
            .as("%s %s", visited, order)
            .containsExactly(Likeness.VISITED_SET);
        assertThat(like(ids, Fault.MISSES))
            .as("%s %s", visited, order)
            .containsExactly(Likeness.VISITED_SET_AN_ITERATION);
        assertThat(List.of(score(dfs), score(ids))).as("%s %s", visited, order).containsOnly(7.0);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("puzzle.grade.Course#goals")
  void missesForAnotherReasonAreNotSaidToBeLikeIt(String goal) {
    for (List<Move> order : Effort.sample(Orders.ofMoves(), 1)) {
      List<Search> searches =
          List.of(
              (s, b) -> s.dfs(b, 8, Avoids.PATH),
              (s, b) -> s.dfs(b, 7, Avoids.PATH),
              (s, b) -> new Student(board(goal), order.subList(0, 3)).dfs(b, 10, Avoids.PATH),
              (s, b) -> onlyIf(s.dfs(b, 10, Avoids.PATH), s.visits < 300),
              (s, b) -> onlyIf(s.dfs(b, 10, Avoids.PATH), b.blank() % 2 == 0),
              (s, b) -> onlyIf(s.dfs(b, 10, Avoids.PATH), b.blank() != 0));
      for (int i = 0; i < searches.size(); i++) {
        Search search = searches.get(i);
        Map<Board, List<Board>> paths = new HashMap<>();
        for (String algorithm : List.of("dfs", "ids")) {
          Grade grade =
              grade(
                  goal,
                  order,
                  algorithm,
                  (s, b) -> paths.computeIfAbsent(b, key -> search.apply(s, b)));
          assertThat(like(grade, Fault.MISSES)).as("%s %d %s", algorithm, i, order).isEmpty();
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("puzzle.grade.Course#goals")
  void oneSearchUnderAnothersNameIsCaught(String goal) {
    for (List<Move> order : Effort.sample(Orders.ofMoves(), 1)) {
      Grade ids = grade(goal, order, "ids", (s, b) -> s.dfs(b, 10, Avoids.PARENT));
      assertThat(like(ids, Fault.TOO_LONG)).containsExactly(Likeness.ONE_ITERATION);
      assertThat(score(ids)).isEqualTo(7);
      Grade dfs = grade(goal, order, "dfs", (s, b) -> s.bfs(b, 10));
      assertThat(dfs.reasonsForPerson())
          .containsExactly("dfs: every path is a shortest one, so it may be bfs");
      assertThat(score(dfs)).isEqualTo(10);
    }
  }

  @ParameterizedTest
  @MethodSource("puzzle.grade.Course#goals")
  void aRightSearchGetsNoFault(String goal) {
    for (List<Move> order : Effort.sample(Orders.ofMoves(), 1)) {
      assertThat(
              List.of(
                  grade(goal, order, "bfs", (s, b) -> s.bfs(b, 10)),
                  grade(goal, order, "dfs", (s, b) -> s.dfs(b, 10, Avoids.PATH)),
                  grade(goal, order, "ids", (s, b) -> s.ids(b, 10, Avoids.PARENT)),
                  grade(
                      goal,
                      order,
                      "astar1",
                      (s, b) -> s.bestFirst(b, 10, true, (g, n) -> g + s.misplaced(n))),
                  grade(
                      goal,
                      order,
                      "astar2",
                      (s, b) -> s.bestFirst(b, 10, true, (g, n) -> g + s.manhattan(n)))))
          .allSatisfy(grade -> assertThat(faults(grade)).isEmpty())
          .allSatisfy(grade -> assertThat(grade.noteTexts()).isEmpty());
    }
  }

  private static List<Board> onlyIf(List<Board> path, boolean isFound) {
    return isFound ? path : List.of();
  }

  private static Grade grade(String goal, List<Move> order, String algorithm, Search search) {
    return Course.of(goal, 10, algorithm)
        .grade(
            (name, board) -> {
              Student student = new Student(board(goal), order);
              return prints(Course.answer(search.apply(student, board), student.pushes));
            });
  }
}
