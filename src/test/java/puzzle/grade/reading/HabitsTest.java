package puzzle.grade.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.Course.FAILURE;
import static puzzle.grade.Course.PRESS_ENTER;
import static puzzle.grade.Course.USUAL_GOAL;
import static puzzle.grade.Course.crashes;
import static puzzle.grade.Course.faults;
import static puzzle.grade.Course.grids;
import static puzzle.grade.Course.hangs;
import static puzzle.grade.Course.isFar;
import static puzzle.grade.Course.output;
import static puzzle.grade.Course.prints;
import static puzzle.grade.Course.right;
import static puzzle.grade.Course.score;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.grade.Course;
import puzzle.grade.process.Execution.End;
import puzzle.grade.report.Gradebook;
import puzzle.grade.ruling.Grade;
import puzzle.search.Problem;
import puzzle.testing.Boards;
import puzzle.testing.Distances;

/** How a run is read: the two streams, endings, and messages in any words. */
class HabitsTest {
  private static final Course COURSE = Course.of(USUAL_GOAL, 10, "bfs");
  private static final Distances TABLE = Distances.of(3, 3);
  private static final int SIGABRT = 134;
  private static final String CLS = "sh: 1: cls: not found\n";

  static Stream<Function<Board, Output>> ordinaryHabits() {
    return Stream.of(
        board -> output(End.ITSELF, 0, right(board), grids(Boards.neighbors(board))),
        board -> output(End.ITSELF, 0, right(board), ".".repeat(board.blank())),
        board -> output(End.ITSELF, isFar(board) ? 1 : 0, right(board), CLS),
        board ->
            isFar(board)
                ? crashes("", CLS + grids(List.of(board)) + FAILURE)
                : output(End.ITSELF, 0, right(board), CLS),
        board -> output(End.ITSELF, 0, "", right(board)),
        board -> crashes(right(board) + "Press Enter", PRESS_ENTER),
        board -> crashes(right(board), "ModuleNotFoundError: No module named 'pylab'\n"),
        board -> output(End.TOO_MUCH_OUTPUT, -1, right(board) + "Invalid choice\n".repeat(999), ""),
        board -> isFar(board) ? prints(FAILURE) : hangs(right(board)),
        board -> prints(right(board).replace(FAILURE, "Keine Lösung gefunden\n")),
        board -> prints("Board: " + right(board).replace(FAILURE, "无解\n")),
        board -> prints(right(board).replace(FAILURE, "-1\n")),
        board -> prints("Usage: hw ALGORITHM\n" + right(board)),
        board -> crashes(right(board).replace(FAILURE, "Sin solución\n"), CLS + PRESS_ENTER),
        board -> prints(right(board).replace("\n", "\b\n")));
  }

  @ParameterizedTest
  @MethodSource("ordinaryHabits")
  void aRightProgramEarnsEverything(Function<Board, Output> program) {
    Grade grade = COURSE.grade((algorithm, board) -> program.apply(board));
    assertThat(faults(grade)).isSubsetOf("bad-ending");
    assertThat(Gradebook.csv(COURSE.task()).row(grade)).startsWith("ada,graded,10,10,10,");
    assertThat(grade.sheet().worst()).hasToString("PASS");
  }

  @ParameterizedTest
  @CsvSource({
    "3, Keine Loesung, misses, 7, graded",
    "3, Out of memory, crashes, 7, review",
    "3, '', crashes, 7, review",
    "11, '', no-end, 8.5, graded",
    "11, Invalid input, no-end, 8.5, review",
    "0, Schon fertig, unreadable, 10, review",
    "0, '', solved-board, 9.5, graded",
    "0, No solution, solved-board, 9.5, graded"
  })
  void wordsAreKnownByWhatTheyDo(
      int depth, String words, String fault, double score, String status) {
    Grade grade =
        COURSE.grade(
            (algorithm, board) ->
                prints("Board: " + (TABLE.to(board) == depth ? words : "Path:\n" + right(board))));
    assertThat(faults(grade)).containsExactly(fault);
    assertThat(score(grade)).isEqualTo(score);
    assertThat(grade.status()).isEqualTo(status);
  }

  @Test
  void aMessageBeforeAnotherCrashOrATimeoutIsNoReport() {
    assertThat(faults(farBoardsGet(crashes("Suche\n", "RecursionError: too deep\n"))))
        .containsExactly("no-end");
    Grade iterates =
        COURSE.grade(
            (algorithm, board) ->
                isFar(board)
                    ? hangs(FAILURE)
                    : prints((TABLE.to(board) > 1 ? FAILURE : "") + right(board)));
    assertThat(faults(iterates)).containsExactly("no-end");
    assertThat(faults(farBoardsGet(hangs(FAILURE))))
        .as("no path comes with it")
        .containsExactly("bad-ending");
    assertThat(faults(farBoardsGet(output(End.TOO_MUCH_OUTPUT, -1, FAILURE.repeat(999), ""))))
        .containsExactly("no-end");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hw: hw.cpp:41: void search(): Assertion `depth < 10' failed.\n",
        "libc++abi: terminating due to uncaught exception of type std::out_of_range: map::at:  key not found\n",
        FAILURE,
        "Keine Loesung\n"
      })
  void whatARunThatDiedOfASignalLeftOnStandardErrorIsNoFailureMessage(String words) {
    for (int exitAfterAPath : List.of(0, SIGABRT)) {
      Function<String, Grade> dying =
          last ->
              COURSE.grade(
                  (algorithm, board) ->
                      isFar(board) || TABLE.to(board) == 10
                          ? output(End.ITSELF, SIGABRT, "", last)
                          : output(End.ITSELF, exitAfterAPath, right(board), ""));
      Grade grade = dying.apply(words);
      assertThat(faults(grade)).contains("no-end", "crashes").isEqualTo(faults(dying.apply("")));
      assertThat(score(grade)).isEqualTo(5.5);
      assertThat(grade.status()).isEqualTo("review");
    }
  }

  @Test
  void anAnswerBeforeASignalStillCounts() {
    String failed = "Assertion `size > 0' failed.\n";
    Grade grade =
        COURSE.grade(
            (algorithm, board) ->
                isFar(board)
                    ? output(End.ITSELF, SIGABRT, FAILURE, failed)
                    : output(End.ITSELF, SIGABRT, "", right(board) + failed));
    assertThat(faults(grade)).containsExactly("bad-ending");
  }

  @Test
  void aTimeoutOutOfReachNeedsAPersonUnlessTheCutoffIsLate() {
    assertThat(farBoardsGet(hangs("")).status()).isEqualTo("review");
    Grade late =
        COURSE.grade(
            (algorithm, board) -> TABLE.to(board) < 0 ? hangs("") : prints(anyDepth(board)));
    assertThat(faults(late)).containsExactly("cutoff-late", "no-end");
    assertThat(score(late)).isEqualTo(8.5);
    assertThat(late.status()).isEqualTo("graded");
  }

  @Test
  void withNoCutoffASearchNeedNotEndOnTheUnsolvableBoard() {
    Grade grade =
        Course.of(USUAL_GOAL, Problem.ANY_DEPTH, "ids")
            .grade((algorithm, board) -> TABLE.to(board) < 0 ? hangs("") : prints(anyDepth(board)));
    assertThat(faults(grade)).isEmpty();
    assertThat(grade.status()).isEqualTo("graded");
  }

  @Test
  void oneHangOutOfReachOrTwoWithinItSpareTheOtherBoardsOfTheirKind() {
    for (int from : List.of(11, 3)) {
      List<Board> hung = new ArrayList<>();
      Grade grade =
          COURSE.grade(
              (algorithm, board) -> {
                boolean hangs = TABLE.to(board) < 0 || TABLE.to(board) >= from;
                return hangs && hung.add(board) ? hangs("") : prints(right(board));
              });
      assertThat(hung.stream().distinct()).hasSize(from == 11 ? 1 : 2 + 1);
      assertThat(faults(grade))
          .isEqualTo(from == 11 ? List.of("no-end") : List.of("no-end", "slow", "mostly-wrong"));
    }
  }

  @Test
  void aPathThatLacksItsGoalAndItsCountsIsStillOnlyThat() {
    Grade grade =
        COURSE.grade(
            (algorithm, board) ->
                prints(
                    isFar(board)
                        ? FAILURE
                        : grids(TABLE.firstPathFrom(board).subList(0, TABLE.to(board)))));
    assertThat(faults(grade)).containsExactly("end-missing", "no-count");
  }

  @Test
  void aDoubtfulCountCostsNothingButNeedsAPerson() {
    Grade grade =
        COURSE.grade(
            (algorithm, board) ->
                prints(right(board).replaceFirst("Number of moves.*", "That makes 77 moves")));
    assertThat(score(grade)).isEqualTo(10);
    assertThat(grade.status()).isEqualTo("review");
  }

  @Test
  void withNoSolvableBoardAPersonIsAsked() {
    Grade grade =
        COURSE
            .on(TABLE.goal(), TABLE.goal().withParityChanged())
            .grade((algorithm, board) -> prints(right(board)));
    assertThat(faults(grade)).isEmpty();
    assertThat(grade.status()).isEqualTo("review");
    assertThat(grade.sheet().worst()).hasToString("UNCLEAR");
  }

  private static Grade farBoardsGet(Output output) {
    return COURSE.grade((algorithm, board) -> isFar(board) ? output : prints(right(board)));
  }

  private static String anyDepth(Board board) {
    return Course.answer(TABLE.firstPathFrom(board), 9999);
  }
}
