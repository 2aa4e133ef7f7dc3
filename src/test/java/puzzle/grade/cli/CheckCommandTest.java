package puzzle.grade.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.cli.Result.feed;
import static puzzle.cli.Result.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.cli.Algorithm;
import puzzle.cli.Result;
import puzzle.testing.Boards;
import puzzle.testing.Distances;
import puzzle.testing.Effort;
import puzzle.testing.Effort.Exhaustive;

class CheckCommandTest {
  private static final String SAMPLE = "* 1 3/4 2 5/7 8 6";

  @ParameterizedTest
  @EnumSource(Algorithm.class)
  void passesOurOwnOutput(Algorithm algorithm) {
    List<Board> boards = new ArrayList<>(Distances.of(3, 3).between(0, 3));
    Random random = new Random(10);
    for (int round = 0; round < Effort.either(5, 40); round++) {
      Shape shape = Shape.of(2 + random.nextInt(2), 2 + random.nextInt(3));
      boards.add(Boards.random(shape, random));
      boards.add(Boards.walk(Board.blankLast(shape), random.nextInt(12), random));
    }
    for (Board board : boards) {
      String answer = run(algorithm.name(), board.toString(), "--max-depth=10").out();
      Result verdict =
          algorithm == Algorithm.DFS || algorithm == Algorithm.GREEDY
              ? feed(answer, "check", board.toString(), "--any-length")
              : feed(answer, "check", board.toString());
      assertThat(verdict.out()).as(answer).startsWith("PASS");
    }
  }

  @Test
  void eachVerdictHasItsExitCodeAndOneLine() {
    assertThat(feed(run("bfs", SAMPLE).out(), "check", SAMPLE))
        .isEqualTo(new Result(0, "PASS: an optimal path of 4 moves (states enqueued: 46)\n", ""));
    assertThat(feed("", "check", SAMPLE))
        .isEqualTo(new Result(1, "FAIL: the output is empty\n", ""));
    assertThat(feed("hello", "check", SAMPLE).exit()).isEqualTo(4);
    assertThat(feed("\0\1\2", "check", SAMPLE).out()).startsWith("UNCLEAR").hasLineCount(1);
  }

  @Test
  void jsonHasEveryField(@TempDir Path folder) throws IOException {
    String answer = run("bfs", SAMPLE).out().replace("moves = 4", "moves = 5");
    Path file =
        Files.writeString(folder.resolve("answer.txt"), answer.replace("\n", "\r\n"), UTF_16);
    assertThat(run("check", SAMPLE, file.toString(), "--format=json").out())
        .matches(
            "\\{\"verdict\":\"FAIL\",\"reason\":\"[^\"]+\",\"line\":21,\"moves\":4,\"optimal\":4,\"enqueued\":46}\n");
    assertThat(feed("unsolvable", "check", "2 1/3 *", "--format=json").out())
        .endsWith("\"line\":null,\"moves\":null,\"optimal\":-1,\"enqueued\":null}\n");
  }

  @Test
  void honorsGoalCutoffAndAnyLength() {
    String detour = "1 2/3 *\n1 */3 2\n1 2/3 *\n1 2/* 3\n";
    assertThat(feed(detour, "check", "12/30", "--goal=12/03").out())
        .contains("longer than optimal");
    assertThat(feed(detour, "check", "12/30", "--goal=12/03", "--any-length").out())
        .startsWith("PASS");
    assertThat(
            feed(detour, "check", "12/30", "--goal=12/03", "--any-length", "--max-depth=2").out())
        .startsWith("FAIL: line 4")
        .contains("cutoff");
  }

  @Test
  void judgesAFailureOnABoardTooHardToSolve() {
    Board hard = Boards.walk(Board.blankLast(Shape.of(6, 6)), 2000, new Random(1));
    assertThat(feed("No solution found", "check", hard.toString()).out()).startsWith("PASS");
    assertThat(
            feed(
                    "No solution found",
                    "check",
                    hard.toString(),
                    "--max-depth=none",
                    "--max-states=99")
                .exit())
        .isEqualTo(3);
  }

  @Test
  @Exhaustive
  void readsUpToTheSizeLimit() {
    String answer = "\n" + run("bfs", SAMPLE).out();
    String full = "-".repeat((16 << 20) - answer.length()) + answer;
    assertThat(feed(full, "check", SAMPLE).out()).startsWith("PASS");
    assertThat(feed("-" + full, "check", SAMPLE).out()).startsWith("UNCLEAR").contains("16 MiB");
  }

  @Test
  void aForgottenBoardIsNamedAndNoRefusedOptionIsAdvised() {
    String answer = "samples/assignment.bfs.out";
    run("check", answer).assertRefused("if this file is the answer, put its board before it");
    assertThat(List.of(run("check", answer), run("check", answer, answer), run("play", answer)))
        .allMatch(result -> result.exit() == 2 && !result.err().contains("--batch"));
    run("bfs", answer).assertRefused("--batch");
  }

  @Test
  void refusesBadUsage() {
    run("check").assertRefused("BOARD [ANSWER]");
    run("check", "-").assertRefused("both");
    run("check", SAMPLE, "missing.txt").assertRefused("no such file");
  }
}
