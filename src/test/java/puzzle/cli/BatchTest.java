package puzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.cli.Result.feed;
import static puzzle.cli.Result.run;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.testing.Boards;
import puzzle.testing.Distances;
import puzzle.testing.Typist;

class BatchTest {
  @Test
  void answersInInputOrder() {
    Distances table = Distances.of(2, 4);
    List<Board> boards = Boards.all(Shape.of(2, 4));
    String input = boards.stream().map(board -> board + "\n").collect(Collectors.joining());
    Result result = feed(input, "idastar", "--batch", "--format=count");
    assertThat(result.lines())
        .isEqualTo(boards.stream().map(board -> "" + table.to(board)).toList());
    assertThat(result.exit()).isEqualTo(1);
  }

  @Test
  void aRecordIsWhatASingleRunPrints() {
    assertThat(feed("123405\n867254301\n", "idastar", "--batch").out())
        .isEqualTo(run("idastar", "123405").out() + "---\n" + run("idastar", "867254301").out());
  }

  @Test
  void aBadBoardOrFileGetsARecordAndTheRestGoOn(@TempDir Path folder) throws IOException {
    String first = Files.writeString(folder.resolve("a"), "123405\n123440\n1 2\n3 *").toString();
    Result result = feed("2 1\n3 *", "bfs", "--batch", "--format=count", first, "missing.txt", "-");
    assertThat(result.lines())
        .containsExactly(
            "1",
            "error: " + first + ", line 2: tile 4 is repeated, and tile 5 is missing",
            "0",
            "error: no such file: missing.txt",
            "-1");
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err().lines())
        .containsExactly(
            "warning: " + first + ", line 3: this board is 2x2, but the one before it is 2x3",
            "error: 2 bad boards; the first: " + result.lines().get(1).replace("error: ", ""));
  }

  @Test
  void aWarningNamesAFileWithoutBoards(@TempDir Path folder) throws IOException {
    String empty = Files.writeString(folder.resolve("empty"), "# to do\n").toString();
    assertThat(run("bfs", "--batch", "--format=count", empty, "123405"))
        .isEqualTo(new Result(0, "1\n", "warning: " + empty + " holds no board\n"));
  }

  @Test
  void quietHidesAdviceButNothingThatWasLeftOut() {
    String boards = "easy 013425999\n413560278\n";
    assertThat(feed(boards, "bfs", "--batch", "-q").err())
        .isEqualTo(
            "warning: standard input, line 1: 'easy 013425999' was taken for a title, not a board\n");
    assertThat(feed("413560278\n", "compare", "--batch", "--format=csv", "-q").err())
        .isEqualTo("warning: 0 boards compared, 1 left out: 1 beyond depth 10\n");
  }

  @Test
  void aGoalIsAPuzzleLikeAnyOtherAndAWarningSaysSo() {
    String text = "Start: 123405\nGoal: 123450";
    Result result = feed(text, "bfs", "--batch", "--format=count");
    assertThat(result.lines()).containsExactly("1", "0");
    assertThat(result.err()).contains("line 2: a board is labelled as a goal").hasLineCount(1);
    assertThat(run("bfs", "--batch", "--format=count", text).out()).isEqualTo(result.out());
  }

  @Test
  void aDamagedFirstBoardIsAnsweredBeforeTheNextIsAsked() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<String> seen = new ArrayList<>();
    Typist typist = new Typist("Start: 123455786\n123405\n", () -> seen.add(out.toString(UTF_8)));
    feed(typist, out, () -> false, "bfs", "--batch", "--format=count");
    assertThat(seen.get(1)).startsWith("error: standard input, line 1: no blank");
  }

  @Test
  void anErrorInJsonKeepsTheUsersTextAsText() {
    assertThat(feed("1 2 3 4 <a\\b 0", "bfs", "--batch", "--format=json").out())
        .startsWith(
            "{\"algorithm\":\"bfs\",\"status\":\"error\",\"message\":\"standard input, line 1: ")
        .contains("'\\u003ca\\\\b'");
  }

  @Test
  void aGoalOfAnotherShapeFailsOnlyThatBoard() {
    assertThat(
            feed("123405\n1 2/3 *\n", "bfs", "--batch", "--goal=123450", "--format=count").lines())
        .containsExactly(
            "1", "error: standard input, line 2: the board is 2x2, but the goal has 6 cells");
  }

  @Test
  void theExitCodeIsTheHighest() {
    assertThat(feed("oops 1 2\n013425786\n123450", "bfs", "--batch", "--max-states=9").exit())
        .isEqualTo(3);
    feed("# none\n\n", "bfs", "--batch").assertRefused("no board");
  }

  @Test
  void withASizeAGridIsAnsweredAtItsLastRow() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<String> seen = new ArrayList<>();
    Typist typist = new Typist("1 2\n3 *\n1 2\n* 3\n1 2\n", () -> seen.add(out.toString(UTF_8)));
    feed(typist, out, () -> false, "bfs", "--batch", "--format=count", "--size=2x2");
    assertThat(seen).containsExactly("", "", "0\n", "0\n", "0\n1\n");
  }

  @Test
  void answersEachBoardBeforeWaitingForTheNext() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<String> seen = new ArrayList<>();
    Typist typist =
        new Typist("123405\r\n1 2\n3 *\n\n123045\n", () -> seen.add(out.toString(UTF_8)));
    feed(typist, out, () -> false, "bfs", "--batch", "--format=count");
    assertThat(seen).containsExactly("", "1\n", "1\n", "1\n", "1\n0\n");
  }
}
