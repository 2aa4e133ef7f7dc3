package puzzle.grade.reading;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.Course.FAILURE;
import static puzzle.grade.Course.USUAL_GOAL;
import static puzzle.grade.Course.crashes;
import static puzzle.grade.Course.faults;
import static puzzle.grade.Course.grids;
import static puzzle.grade.Course.isFar;
import static puzzle.grade.Course.prints;
import static puzzle.grade.Course.right;
import static puzzle.grade.Course.score;
import static puzzle.grade.Course.start;
import static puzzle.testing.Boards.board;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.grade.Course;
import puzzle.grade.report.Report;
import puzzle.grade.ruling.Grade;
import puzzle.testing.Distances;

/** Output that could earn or lose points by mistake: odd words, other spellings, another goal. */
class MisleadingOutputTest {
  private static final Course BFS = Course.of(USUAL_GOAL, 10, "bfs");
  private static final Distances TABLE = Distances.of(3, 3);

  @ParameterizedTest
  @ValueSource(strings = {FAILURE, "", "Not implemented"})
  void aBareElseDoesNotMakeAnotherSpellingWork(String ownAnswer) {
    Grade grade =
        BFS.gradeCalls(
            (words, input) ->
                prints(
                    input.isEmpty() || words.get(1).equals("bfs")
                        ? ownAnswer
                        : right(start(input))));
    assertThat(score(grade)).isZero();
    assertThat(grade.status()).isEqualTo("review");
    assertThat(Report.forClass(grade)).doesNotContain("capital");
  }

  @ParameterizedTest
  @CsvSource({"BFS, in capitals", "Bfs, a capital first letter"})
  void aSpellingThatAloneWorksStands(String name, String said) {
    Grade grade =
        BFS.gradeCalls(
            (words, input) ->
                prints(
                    input.isEmpty() || !words.get(1).equals(name) ? FAILURE : right(start(input))));
    assertThat(score(grade)).isEqualTo(10);
    assertThat(Report.forClass(grade)).contains(said);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Solution found! | 8.5 | review",
        "Goal reached in 0.00 seconds | 8.5 | review",
        "Puzzle solved in 12 moves | 8.5 | review",
        "Solution found by uninformed search! | 8.5 | review",
        "Solution found by uniform-cost search! | 8.5 | review",
        "Solution found by depth-limited search! | 8.5 | review",
        "Goal unreachable | 10 | graded",
        "Puzzle unsolved | 10 | graded",
        "Solution unavailable | 10 | graded",
        "Success | 8.5 | review",
        "Error: invalid input | 8.5 | review",
        "Error: file not found | 8.5 | review",
        "Error: time limit exceeded | 8.5 | review",
        "Out of memory at depth 9 | 8.5 | review",
        "ERROR: Not found within depth 10. | 10 | graded",
        "Error: exceeded the depth limit, invalid search | 10 | graded",
        "0 solutions found | 10 | graded",
        "Too deep to be solved in 10 moves | 10 | graded",
        "Solved only if the limit is raised | 10 | graded",
        "Keine Loesung | 10 | graded"
      })
  void wordsOnABoardOutOfReach(String words, double score, String status) {
    Grade grade = BFS.grade((name, board) -> prints(right(board).replace(FAILURE, words)));
    assertThat(score(grade)).isEqualTo(score);
    assertThat(grade.status()).isEqualTo(status);
    assertThat(faults(grade)).isEqualTo(score == 10 ? List.of() : List.of("no-end"));
  }

  @Test
  void aNoteQuotesTheLineThatWasTakenForTheMessage() {
    Grade grade =
        BFS.grade((name, board) -> prints("Hallo\n" + right(board).replace(FAILURE, "Nichts")));
    assertThat(grade.noteTexts())
        .containsExactly("bfs: this line was taken for its failure message: \"Nichts\"");
  }

  @Test
  void aClaimThatEveryRunMakesAsksForAPersonToo() {
    Grade grade =
        BFS.grade((name, board) -> prints("Solution found!\n" + right(board).replace(FAILURE, "")));
    assertThat(score(grade)).isEqualTo(8.5);
    assertThat(grade.status()).isEqualTo("review");
  }

  static Stream<Function<List<Board>, String>> pathsAndWhatFollows() {
    return Stream.of(
        path -> Course.answer(path, 9999) + FAILURE,
        path -> grids(path) + FAILURE,
        path -> grids(path) + FAILURE + Course.counts(path.size() - 1, 9999),
        path -> Course.answer(reversed(path), 9999) + FAILURE,
        path -> Course.answer(path, 9999) + "Search failed.\n");
  }

  @ParameterizedTest
  @MethodSource("pathsAndWhatFollows")
  void aFailureMessageAfterEachPathIsOneSmallFault(Function<List<Board>, String> printed) {
    Grade grade =
        BFS.grade(
            (name, board) ->
                prints(isFar(board) ? FAILURE : printed.apply(TABLE.firstPathFrom(board))));
    assertThat(faults(grade))
        .contains("stray-failure")
        .isSubsetOf("stray-failure", "no-count", "backwards");
    assertThat(score(grade)).isEqualTo(9);
    assertThat(grade.status()).isEqualTo("graded");
  }

  @Test
  void doubtfulWordsAfterEachPathCostNothing() {
    Grade grade = BFS.grade((name, board) -> prints(right(board) + "Depth limit reached\n"));
    assertThat(faults(grade)).containsExactly("unreadable");
    assertThat(score(grade)).isEqualTo(10);
  }

  @Test
  void anEchoAboveAFailureMessageIsStillAMiss() {
    Grade grade =
        BFS.grade(
            (name, board) ->
                prints(
                    TABLE.to(board) == 1
                        ? grids(List.of(board, TABLE.goal())) + FAILURE
                        : right(board)));
    assertThat(faults(grade)).containsExactly("misses");
  }

  @ParameterizedTest
  @ValueSource(strings = {"    ", " -> ", " | "})
  void boardsSideBySideAreUnreadableAndNothingElse(String gap) {
    Grade grade =
        BFS.grade(
            (name, board) ->
                prints(isFar(board) ? FAILURE : sideBySide(TABLE.firstPathFrom(board), gap)));
    assertThat(faults(grade)).containsExactly("unreadable", "mostly-wrong", "nothing-solved");
    assertThat(score(grade)).isZero();
    assertThat(grade.status()).isEqualTo("review");
    assertThat(Report.forClass(grade))
        .contains("unreadable: ")
        .doesNotContain("failure is reported", "usual reasons");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7 8 1/6 * 2/5 4 3",
        "* 1 2/3 4 5/6 7 8",
        "1 2 3/8 * 4/7 6 5",
        "1 2 3/4 * 5/6 7 8"
      })
  void theGoalThatAProgramAssumesIsNamed(String goal) {
    Distances own = new Distances(board(goal), 10);
    for (Output otherwise :
        List.of(prints(FAILURE), crashes("", "TypeError: 'NoneType' object is not iterable\n"))) {
      Grade grade =
          BFS.grade(
              (name, board) ->
                  own.to(board) < 0
                      ? otherwise
                      : prints(Course.answer(own.firstPathFrom(board), 9)));
      assertThat(grade.score().orElse(BigDecimal.ZERO)).isZero();
      assertThat(Report.forClass(grade))
          .contains("--goal \"" + goal + "\"")
          .doesNotContain("legal move");
      assertThat(grade.reasonsForPerson())
          .singleElement()
          .asString()
          .contains("--goal \"" + goal + "\"");
    }
  }

  static Stream<Output> refusals() {
    return Stream.of(
        prints(""),
        prints("Unknown algorithm"),
        prints("Algoritmo desconocido"),
        crashes("", "KeyError: 'dfs'\n"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void anAlgorithmThatGoesByAnotherNameGetsOneBlock(Output refusal) {
    Grade grade =
        Course.of(USUAL_GOAL, 10, "dfs", "bfs")
            .grade((name, board) -> name.equals("dfs") ? refusal : prints(right(board)));
    assertThat(Report.forClass(grade))
        .containsOnlyOnce("To repeat")
        .contains("nothing-solved in dfs (-10 points)", "(2 moves)");
    assertThat(grade.noteTexts())
        .singleElement()
        .asString()
        .contains("another name", "--commands")
        .doesNotContain("crash");
  }

  private static String sideBySide(List<Board> path, String gap) {
    return IntStream.range(0, 3)
            .mapToObj(
                row ->
                    path.stream()
                        .map(board -> board.toString().split("/")[row])
                        .collect(joining(gap, "", "\n")))
            .collect(joining())
        + Course.counts(path.size() - 1, 9999);
  }

  private static List<Board> reversed(List<Board> path) {
    return IntStream.rangeClosed(1, path.size()).mapToObj(i -> path.get(path.size() - i)).toList();
  }
}
