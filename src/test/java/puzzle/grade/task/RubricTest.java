package puzzle.grade.task;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static puzzle.grade.Course.USUAL_GOAL;
import static puzzle.grade.Course.prints;
import static puzzle.grade.Course.score;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.grade.Course;
import puzzle.grade.report.Gradebook;
import puzzle.grade.ruling.Grade;
import puzzle.input.InputException;
import puzzle.testing.Distances;

class RubricTest {
  private static final Distances TABLE = Distances.of(3, 3);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "backwards 25%",
        "\uFEFF# ours\r\n\r\nBackwards:\t25 %  # not 10\r\n",
        "\"backwards\",\"25.00%\",\n,,\n",
        "Fault,Cost (%)\nbackwards,25%",
        "sep=;\nHomework 1;\nFault;Cost\nbackwards;25%",
        ",Fault,Cost\n,backwards,25%",
        "backwards = \"25%\"",
        "backwards;25,0%;"
      })
  void aFileChangesTheCostsThatItNames(String text) {
    assertThat(score(backwardsWithMisses(Rubric.USUAL))).isEqualTo(6);
    assertThat(score(backwardsWithMisses(read(text)))).isEqualTo(4.5);
  }

  @Test
  void theCostsAddUpAndStopAtZero() {
    Grade grade = backwardsWithMisses(read("backwards 80%"));
    assertThat(score(grade)).isZero();
    assertThat(Gradebook.json().row(grade))
        .contains("{\"name\":\"backwards\",\"cost\":7,", "{\"name\":\"misses\",\"cost\":3,");
  }

  @Test
  void byBoardsAnAlgorithmEarnsItsShareOfThosePassed() {
    Grade grade =
        Course.of(USUAL_GOAL, 10, "astar2")
            .with(Rubric.BOARDS)
            .grade(
                (name, board) ->
                    prints(board.equals(TABLE.goal()) ? "" : Course.answer(pathFrom(board), 99)));
    assertThat(score(grade)).isEqualTo(7.29); // 7.5 * 35 / 36
    // Of the 24, only the solved board passes: failure reports count once another is solved.
    assertThat(score(backwardsWithMisses(Rubric.BOARDS))).isEqualTo(0.42);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "backward 25%|line 2: no fault is called 'backward'",
        "backwards 0.25|line 2: expected a cost from 0% to 100%",
        "backwards 101%|line 2: expected a cost",
        "backwards -5%|line 2: expected a cost",
        "backwards|line 2: expected a cost",
        "slow 5%|line 2: a second cost for slow"
      })
  void aWrongNameOrFigureIsRefused(String line, String message) {
    assertThatThrownBy(() -> read("slow 1%\n" + line))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"backward 25%", "backward 0.25", "backward", "backward 25%\nFault,Cost"})
  void aMistypedFirstLineIsNoHeader(String line) {
    assertThatThrownBy(() -> read(line + "\nslow 1%"))
        .hasMessageStartingWith("line 1: no fault is called 'backward'");
  }

  @Test
  void aHeaderIsQuoted() {
    List<String> warnings = new ArrayList<>();
    RubricReader.read(
        new ByteArrayInputStream("Fault,Cost\nslow,1%".getBytes(UTF_8)), warnings::add);
    assertThat(warnings).containsExactly("line 1 was passed over as a header: 'Fault,Cost'");
  }

  private static Rubric read(String text) {
    return RubricReader.read(new ByteArrayInputStream(text.getBytes(UTF_8)), warning -> {});
  }

  private static List<Board> pathFrom(Board board) {
    return TABLE.to(board) < 0 || TABLE.to(board) > 10 ? List.of() : TABLE.firstPathFrom(board);
  }

  private static Grade backwardsWithMisses(Rubric rubric) {
    return Course.of(USUAL_GOAL, 10, "bfs")
        .with(rubric)
        .grade(
            (name, board) -> {
              List<Board> path =
                  new ArrayList<>(TABLE.to(board) == 3 ? List.of() : pathFrom(board));
              Collections.reverse(path);
              return prints(Course.answer(path, 9999));
            });
  }
}
