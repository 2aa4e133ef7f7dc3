package puzzle.grade.task;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.Course.USUAL_GOAL;
import static puzzle.testing.Boards.board;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.grade.Course;
import puzzle.grade.Student;
import puzzle.grade.Student.Avoids;
import puzzle.testing.Distances;
import puzzle.testing.Effort;
import puzzle.testing.Orders;

/** A cutoff that comes too early must not hide a wrong {@code ids} or {@code dfs}. */
class TwoBugsTest {
  private static final int CUTOFF = 10;
  private static final int NO_PATH = -1;

  /** How a depth-first search is written, and when it marks a board as visited. */
  private enum Style {
    RECURSION_ON_ENTRY,
    RECURSION_ON_MAKING,
    STACK_ON_PUSH,
    STACK_ON_POP,
    STACK_ON_EXPANDING,
    NO_VISITED_SET
  }

  /** One iteration of a student's search. */
  private record Search(Style style, Board goal, List<Move> order) {
    int once(Board start, int limit) {
      Student student = new Student(goal, order);
      return switch (style) {
        case RECURSION_ON_ENTRY -> student.dfs(start, limit, Avoids.ALL_VISITED).size() - 1;
        case RECURSION_ON_MAKING -> student.dfs(start, limit, Avoids.ALL_PUSHED).size() - 1;
        case NO_VISITED_SET -> student.dfs(start, limit, Avoids.PATH).size() - 1;
        default -> withAStack(start, limit);
      };
    }

    int deepening(Board start, int cutoff) {
      return IntStream.rangeClosed(0, cutoff)
          .map(limit -> once(start, limit))
          .filter(moves -> moves != NO_PATH)
          .findFirst()
          .orElse(NO_PATH);
    }

    private int withAStack(Board start, int limit) {
      record Entry(Board board, int depth) {}
      Deque<Entry> stack = new ArrayDeque<>(List.of(new Entry(start, 0)));
      Set<Board> visited = new HashSet<>(style == Style.STACK_ON_PUSH ? Set.of(start) : Set.of());
      while (!stack.isEmpty() && !stack.element().board.equals(goal)) {
        Entry top = stack.pop();
        boolean marks =
            style == Style.STACK_ON_POP || (style == Style.STACK_ON_EXPANDING && top.depth < limit);
        if ((!marks || visited.add(top.board)) && top.depth < limit) {
          order.stream()
              .filter(top.board.moves()::contains)
              .map(top.board::after)
              .filter(
                  next ->
                      style == Style.STACK_ON_PUSH ? visited.add(next) : !visited.contains(next))
              .forEach(next -> stack.push(new Entry(next, top.depth + 1)));
        }
      }
      return stack.isEmpty() ? NO_PATH : stack.element().depth;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 9, 8})
  void aSecondBugDoesNotRaiseTheMark(int cutoff) {
    Student student = new Student(board(USUAL_GOAL), List.of(Move.values()));
    var grade =
        Course.of(USUAL_GOAL, CUTOFF, "ids")
            .grade(
                (name, start) ->
                    Course.prints(
                        Course.answer(student.ids(start, cutoff, Avoids.ALL_VISITED), 9999)));
    assertThat(Course.score(grade)).isLessThanOrEqualTo(7);
    assertThat(Course.faults(grade)).contains("misses");
  }

  /** The last goal has no stored boards. */
  @ParameterizedTest
  @CsvSource({
    USUAL_GOAL + ", ids",
    USUAL_GOAL + ", dfs",
    "* 1 2/3 4 5/6 7 8, ids",
    "7 8 1/6 * 2/5 4 3, ids",
    "7 8 1/6 * 2/5 4 3, dfs",
    "8 7 6/5 4 3/2 * 1, ids",
    "8 7 6/5 4 3/2 * 1, dfs"
  })
  void theUsualBoardsShowEachBugWhereAnyBoardDoes(String goal, String algorithm) {
    Distances table = new Distances(board(goal), CUTOFF);
    List<Board> all = table.between(1, CUTOFF);
    List<Board> usual =
        Course.usualBoards(goal, CUTOFF, algorithm).stream().filter(all::contains).toList();
    boolean isIds = algorithm.equals("ids");
    List<String> hidden = new ArrayList<>();
    for (List<Move> order : Effort.sample(Orders.ofMoves(), 1)) {
      for (Style style : Style.values()) {
        Search search = new Search(style, table.goal(), order);
        for (int cutoff : List.of(CUTOFF, CUTOFF - 1, CUTOFF - 2)) {
          List<ToIntFunction<Board>> bugs = new ArrayList<>();
          if (isIds || style != Style.NO_VISITED_SET) {
            bugs.add(start -> search.once(start, cutoff));
          }
          if (isIds && style != Style.NO_VISITED_SET) {
            bugs.add(start -> search.deepening(start, cutoff));
          }
          bugs.stream()
              .filter(bug -> !costs(bug, usual, table, isIds) && costs(bug, all, table, isIds))
              .forEach(bug -> hidden.add(bugs.indexOf(bug) + " " + style + order + cutoff));
        }
      }
    }
    assertThat(hidden).isEmpty();
  }

  /**
   * Whether these boards show a fault of the search group. A miss at one of the last two depths is
   * taken for an early cutoff, unless a board that is just as deep is solved.
   */
  private static boolean costs(
      ToIntFunction<Board> search, List<Board> boards, Distances table, boolean needsShortest) {
    int firstMiss = Integer.MAX_VALUE;
    int deepestSolved = CUTOFF - 2;
    for (Board start : boards) {
      int moves = search.applyAsInt(start);
      if (moves == NO_PATH) {
        firstMiss = Math.min(firstMiss, table.to(start));
      } else {
        deepestSolved = Math.max(deepestSolved, table.to(start));
      }
      if (firstMiss <= deepestSolved || (needsShortest && moves > table.to(start))) {
        return true;
      }
    }
    return false;
  }
}
