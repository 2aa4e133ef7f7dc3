package puzzle.grade.call;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.Course.counts;
import static puzzle.grade.Course.grids;
import static puzzle.grade.Course.hangs;
import static puzzle.grade.Course.isFar;
import static puzzle.grade.Course.prints;
import static puzzle.grade.Course.right;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.grade.Course;
import puzzle.grade.process.Program;
import puzzle.grade.reading.Output;
import puzzle.grade.reading.Run;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Subject;
import puzzle.grade.task.TestBoard;
import puzzle.search.BreadthFirst;
import puzzle.testing.Distances;

/** With several jobs, runs end in any order. The result must be that of one job. */
class RunSeriesTest {
  private static final Course BFS = Course.of(Course.USUAL_GOAL, 10, "bfs");
  private static final Distances TABLE = Distances.of(3, 3);
  private static final List<TestBoard> BOARDS =
      TestBoard.of(BFS.task(), List.of(), new BreadthFirst());

  /** Each picks the next run to make, out of so many that wait. */
  private static final IntUnaryOperator IN_ORDER = waiting -> 0;

  private static final IntUnaryOperator DEEPEST_FIRST = waiting -> waiting - 1;

  private interface Pausing extends BiFunction<Board, Predicate<Output>, Output> {}

  @Test
  void aWrongCountAfterAPauseIsSeenInAnyOrder() {
    Pausing program =
        pausesBetween(
            board -> grids(TABLE.firstPathFrom(board)),
            board -> counts(TABLE.to(board) == 0 ? 0 : TABLE.to(board) + 1, 99));
    for (IntUnaryOperator order : List.of(IN_ORDER, DEEPEST_FIRST)) {
      assertThat(series(program, order).runs())
          .filteredOn(run -> run.board().isWithinCutoff())
          .hasSize(12)
          .allMatch(run -> run.shows(Fault.WRONG_COUNT));
    }
  }

  /** With one job, the solved board gets its full time and the deepest boards do not. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 10})
  void whatFollowsAWholeAnswerIsSeenOnTheSameBoardsInAnyOrder(int depth) {
    Pausing program =
        pausesBetween(Course::right, board -> TABLE.to(board) == depth ? Course.FAILURE : "");
    List<String> withOneJob = reasons(series(program, IN_ORDER));
    for (IntUnaryOperator order :
        List.<IntUnaryOperator>of(DEEPEST_FIRST, new Random(1)::nextInt)) {
      assertThat(reasons(series(program, order))).isEqualTo(withOneJob);
    }
  }

  @Test
  void timeoutsOnDeeperBoardsHoldNoShallowerBoardBack() {
    List<Integer> depths = new ArrayList<>();
    series(
        (board, stops) -> {
          depths.add(TABLE.to(board));
          return TABLE.to(board) > 8 ? hangs("") : prints(right(board));
        },
        DEEPEST_FIRST);
    assertThat(depths).contains(0, 1, 3, 4, 5, 6, 7, 8);
  }

  /** A program that prints one part, pauses, prints the other, and never ends. */
  private static Pausing pausesBetween(Function<Board, String> one, Function<Board, String> other) {
    return (board, stops) -> {
      if (isFar(board)) {
        return prints(Course.FAILURE);
      }
      Output first = hangs(one.apply(board));
      Output both = hangs(one.apply(board) + other.apply(board));
      return List.of(first, both).stream().filter(stops).findFirst().orElse(both);
    };
  }

  private static List<String> reasons(RunSeries series) {
    return series.runs().stream().map(Run::reason).toList();
  }

  /** A series whose runs have been made in this order. */
  private static RunSeries series(Pausing program, IntUnaryOperator order) {
    Tester tester =
        BFS.tester((request, stops) -> program.apply(Course.start(request.input()), stops));
    Subject bfs = BFS.task().subjects().get(0);
    Invocation call = Invocation.allFor(Program.command(List.of("hw"))).get(0);
    Run easy = tester.run(call, bfs, TestBoard.near(TABLE.goal(), 2, 10));
    List<Runnable> waiting = new ArrayList<>();
    RunSeries series =
        new RunSeries(tester, Attempt.of(bfs, call, easy, () -> easy), BOARDS, waiting::add);
    while (!waiting.isEmpty()) {
      waiting.remove(order.applyAsInt(waiting.size())).run();
    }
    return series;
  }
}
