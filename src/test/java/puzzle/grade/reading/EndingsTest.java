package puzzle.grade.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.Course.FAILURE;
import static puzzle.grade.Course.USUAL_GOAL;
import static puzzle.grade.Course.faults;
import static puzzle.grade.Course.isFar;
import static puzzle.grade.Course.output;
import static puzzle.grade.Course.prints;
import static puzzle.grade.Course.right;
import static puzzle.grade.Course.score;
import static puzzle.grade.Course.start;
import static puzzle.testing.Boards.board;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.grade.Course;
import puzzle.grade.process.Execution.End;
import puzzle.grade.report.Report;
import puzzle.grade.ruling.Grade;
import puzzle.search.Problem;
import puzzle.testing.Distances;

/** Programs that die, never end, or are stopped. */
class EndingsTest {
  private static final Course BFS = Course.of(USUAL_GOAL, 10, "bfs");
  private static final Distances TABLE = Distances.of(3, 3);

  @ParameterizedTest
  @CsvSource({
    "133, fatal signal SIGTRAP",
    "135, exit status 135",
    "138, exit status 138",
    "139, fatal signal SIGSEGV",
    "-1073740791, fatal signal 0xc0000409"
  })
  void deathByAnySignalIsACrash(int exit, String words) {
    Grade grade =
        BFS.grade(
            (any, board) ->
                isFar(board) ? output(End.ITSELF, exit, "Suche\n", "") : prints(right(board)));
    assertThat(score(grade)).isEqualTo(8.5);
    assertThat(Report.forClass(grade)).contains(words);
  }

  @Test
  void aCountThatMainReturnsIsNotCalledASignal() {
    Grade grade = BFS.grade((any, board) -> output(End.ITSELF, 179, right(board), ""));
    assertThat(score(grade)).isEqualTo(10);
    assertThat(Report.forClass(grade))
        .contains("exit status 179", "main returned")
        .doesNotContain("signal", "crashed");
  }

  @ParameterizedTest
  @ValueSource(strings = {FAILURE, "Keine Loesung\n"})
  void aProgramThatNeverEndsAfterItsAnswerIsSoonStoppedThere(String message) {
    List<Boolean> stoppedEarly = new ArrayList<>();
    Grade grade =
        BFS.gradeRuns(
            List.of("hw"),
            (request, hasAnswered) -> {
              assertThat(hasAnswered.test(Course.hangs(""))).isFalse();
              List<Board> path =
                  TABLE.firstPathFrom(
                      isFar(start(request.input())) ? TABLE.goal() : start(request.input()));
              assertThat(
                      hasAnswered.test(
                          Course.hangs(Course.grids(path.subList(0, path.size() - 1)))))
                  .isFalse();
              Output output = Course.hangs(right(start(request.input())).replace(FAILURE, message));
              stoppedEarly.add(hasAnswered.test(output));
              return output;
            });
    assertThat(faults(grade)).containsExactly("bad-ending");
    assertThat(score(grade)).isEqualTo(10);
    assertThat(grade.sheet().worst()).hasToString("PASS");
    assertThat(stoppedEarly)
        .hasSize(1 + 24)
        .startsWith(false, false)
        .filteredOn(early -> !early)
        .hasSize(2);
  }

  @Test
  void oneIterationsFailureMessageIsNoAnswerToStopAt() {
    Grade grade =
        BFS.gradeRuns(
            List.of("hw"),
            (request, hasAnswered) -> {
              Board board = start(request.input());
              boolean isCutShort = TABLE.to(board) > 0 && hasAnswered.test(Course.hangs(FAILURE));
              return Course.hangs(
                  (TABLE.to(board) == 0 ? "" : FAILURE) + (isCutShort ? "" : right(board)));
            });
    assertThat(score(grade)).isEqualTo(10);
  }

  @Test
  void anAllowedTimeoutSparesNoOtherBoard() {
    Board near = TABLE.between(3, 3).get(0);
    Grade grade =
        Course.of(USUAL_GOAL, Problem.ANY_DEPTH, "ids")
            .on(near, TABLE.goal(), near.withParityChanged(), TABLE.goal().withParityChanged())
            .grade((name, board) -> TABLE.to(board) < 0 ? Course.hangs("") : prints(right(board)));
    assertThat(Report.forClass(grade)).contains("4 of 4 boards passed");
    assertThat(grade.sheet().worst()).hasToString("PASS");
  }
}
