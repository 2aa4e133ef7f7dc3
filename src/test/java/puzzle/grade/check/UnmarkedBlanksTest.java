package puzzle.grade.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.check.Answers.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.testing.Distances;
import puzzle.testing.Effort;

/** Every board of the assignment, with a blank that is drawn as spaces or not at all. */
class UnmarkedBlanksTest {
  private static final Distances TABLE = Distances.of(3, 3);

  private static final List<UnaryOperator<String>> DRAWN =
      List.of(
          grids -> grids.replace('*', ' '),
          grids -> grids.replace('*', ' ').replaceAll(" +\n", "\n"),
          grids -> grids.replace(' ', '\t').replace('*', ' '),
          grids -> grids.replace(' ', '\t').replace("*", "").replaceAll("\t+\n", "\n"),
          grids -> grids.replace('*', ' ').replace("\n\n", "\n").indent(2),
          grids -> grids.replace('*', ' ').replaceFirst("\n", " (Initial input state)\n"));

  @Test
  void aRightPathPassesAndOneWithAMissingBoardFails() {
    for (Board start : Effort.sample(TABLE.between(0, 10), 60)) {
      List<Board> path = TABLE.firstPathFrom(start);
      for (UnaryOperator<String> drawn : DRAWN) {
        assertThat(verdict(start, drawn.apply(grids(path)))).startsWith("PASS");
        if (path.size() > 4) {
          List<Board> wrong = new ArrayList<>(path);
          wrong.remove(2);
          assertThat(verdict(start, drawn.apply(grids(wrong)))).startsWith("FAIL");
        }
      }
    }
  }

  /** It passes only if its blank really stays in the last column. */
  @ParameterizedTest
  @ValueSource(strings = {"\\*", "\\* ?"})
  void aRightPathWhoseColumnsCannotTellNeverFails(String leftOut) {
    for (Board start : Effort.sample(TABLE.between(1, 10), 100)) {
      List<Board> path = TABLE.firstPathFrom(start);
      boolean staysRight = path.stream().allMatch(board -> board.blank() % 3 == 2);
      assertThat(verdict(start, grids(path).replaceAll(leftOut, "")))
          .matches(staysRight ? "(?s)PASS.*" : "(?s)UNCLEAR.*print the blank as \\*.*");
    }
  }

  @Test
  void aWrongPathFailsEvenIfEveryBlankIsInTheLastColumn() {
    assertThat(
            judge(
                    "1 2 */4 5 3/7 8 6",
                    "1 2\n4 5 3\n7 8 6\n\n2 1 3\n4 5\n7 8 6\n\n1 2 3\n4 5 6\n7 8\n")
                .toText())
        .startsWith("FAIL: line 5: illegal step");
  }

  private static String grids(List<Board> path) {
    return path.stream()
        .map(board -> board.toString().replace('/', '\n') + "\n\n")
        .collect(joining());
  }

  /** With the answer after it, to be shown if a test fails. */
  private static String verdict(Board start, String answer) {
    return judge(start.toString(), answer).toText() + answer;
  }
}
