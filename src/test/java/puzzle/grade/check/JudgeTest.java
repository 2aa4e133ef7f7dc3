package puzzle.grade.check;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.check.Answers.BOARDS;
import static puzzle.grade.check.Answers.ELEVEN;
import static puzzle.grade.check.Answers.START;
import static puzzle.grade.check.Answers.examine;
import static puzzle.grade.check.Answers.expand;
import static puzzle.grade.check.Answers.judge;
import static puzzle.testing.Boards.board;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.testing.Distances;

/** Boards, paths and crashes. {@link Answers} explains the letters. */
class JudgeTest {
  /** Ways to print the board of a step. */
  static List<BiFunction<String, Integer, String>> layouts() {
    return List.of(
        (b, i) -> b.replace('/', '\n'),
        (b, i) -> b.replace('/', '\n') + "\n-----",
        (b, i) -> b.replace("/", "\n\n") + "\n- - -",
        (b, i) -> "Step " + i + ":\n" + b.replace('/', '\n') + "\n",
        (b, i) -> i + "\n" + b.replace('/', '\n'),
        (b, i) -> "Move " + i + " " + b.replace('/', '\n'),
        (b, i) ->
            "Moves: " + i + "\n" + b.replaceFirst("/", "   g=" + i + " h=2\n").replace('/', '\n'),
        (b, i) -> "\033[32m" + b.replace('/', '\n') + "\033[0m\n  |\n  V",
        (b, i) ->
            "+---+\n| "
                + b.replace(" ", " | ").replace("*", " ").replace("/", " |\n+---+\n| ")
                + " |",
        (b, i) -> "[" + b.replace("*", "0").replace(" ", ", ").replace("/", "]\n[") + "]\n",
        (b, i) -> "[[" + b.replace("*", "0").replace("/", "]\n [") + "]]",
        (b, i) -> "[['" + b.replace(" ", "', '").replace("*", " ").replace("/", "'], ['") + "']]",
        (b, i) -> i + ". (" + b.replace("*", "None").replaceAll("[ /]", ", ") + ")",
        (b, i) -> "Step " + i + ": " + b.replace('/', ' ') + " -> left",
        (b, i) -> i + " " + b,
        (b, i) -> "Step " + (165 + i) + ":\n" + b.replace('/', '\n'),
        (b, i) -> "Step " + (165 + i) + " " + b.replace('/', ' '),
        (b, i) -> "Nodes expanded: 678\n" + b.replace('/', '\n'),
        (b, i) -> "678 nodes\n" + b.replace(" ", "").replace('/', '\n'),
        (b, i) -> "Step " + i + ": " + b.replace(" ", "").replace('/', '\n'),
        (b, i) -> b.replaceFirst("/", "  f=100\n").replace('/', '\n'),
        (b, i) -> "__ " + (i + 1) + " __\n" + b.replace('/', '\n') + "\n__ __ __",
        (b, i) -> "- " + (i + 1) + " -\n" + b.replace('/', '\n') + "\n___",
        (b, i) -> b.replace('/', '\n') + "\n1.0 2.0 3.0\nTimes: [4.0, 5.0, 6.0]",
        (b, i) -> b + "\nTime: 1.2345678\n123456780 ns",
        (b, i) -> "[[" + b.replace("*", "0").replace(" ", ". ").replace("/", ".]\n [") + ".]]",
        (b, i) -> "[" + b.replace("*", "0").replaceAll("(\\d)[ /]?", "np.int64($1), ") + "]",
        (b, i) -> b.replace('/', ' ') + "-->",
        (b, i) -> "\uFEFF" + b.replace("/", "\uFEFF\n"),
        (b, i) -> b.replaceAll("[ /]", ""),
        (b, i) -> b.replace(" ", "").replace("*", "x").replace('/', '\n'));
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void readsEveryLayout(BiFunction<String, Integer, String> layout) {
    Function<String, Verdict> verdict =
        names ->
            judge(
                START,
                IntStream.range(0, names.length())
                    .mapToObj(i -> layout.apply(BOARDS.get(names.substring(i, i + 1)), i) + "\n")
                    .collect(
                        Collectors.joining(
                            "", "Enter a 3 x 3 board (e.g. 1 2 3 4 5 6 7 0 8): ", "")));
    assertThat(verdict.apply("SABCG").toText()).startsWith("PASS");
    assertThat(verdict.apply("SACG").toText()).startsWith("FAIL").contains("illegal step");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "S;S;A;B;C;G|PASS",
        "Start:;S;Goal:;G;Path:;S;A;B;C;G;Moves: 4|PASS",
        "G;S;S;A;B;C;G|PASS",
        "S;G;A;B;C;G|PASS",
        "S;A;B;C;G;Goal reached:;G|PASS",
        "No solution at depth 3;S;A;B;C;G;Solved in 4 moves|PASS",
        "Max moves: 10;S;A;B;C;G;Moves: 1 left, 2 up;Moves: 1 2 5 6;Steps: 5|PASS",
        "S;A;B;C;G;enqueued 123;expanded 456;time 789|PASS",
        "A;B;C;G|FAIL: line 1: wrong start",
        "N;S;A;B;C;G|FAIL: line 1: wrong start",
        "S;A;C;G|FAIL: line 3: illegal step",
        "S;A;A;B;C;G|FAIL: line 3: illegal step",
        "S;A;B;D;G|FAIL: line 4: illegal step",
        "S;A;B;C|FAIL: line 4: the goal is not reached",
        "S;A;S;A;B;C;G|FAIL: line 7: longer than optimal",
        "S;A;B;C;G;Number of moves = 5|FAIL: line 6: the stated move count",
        "Moves: 3;S;A;B;C;G|FAIL: line 1: the stated move count",
        "G;C;B;A;S|FAIL: line 1: the path is printed goal first",
        "S;G;G;C;B;A;S|FAIL: line 3: the path is printed goal first",
        "S;G;C;B;A;S|FAIL: line 2: the path is printed goal first",
        "S;G;No solution|FAIL: line 3: a failure is reported",
        "S;A;B;C;G;Segmentation fault|FAIL: line 6: the path is right, but the program crashed",
        "S|UNCLEAR",
        "S;G;Number of moves = 4|UNCLEAR",
        "S;A;1 2 3 4 5 7 8 6;C;G|UNCLEAR: line 3",
        "S;N;A;S;A;B;C;G|UNCLEAR",
        "  1 3;4 2 5;7 8 6;1 * 3;4 2 5;7 8 6|UNCLEAR",
        "S;A;B;C;G;S;A;B;C;G|UNCLEAR",
        "No path at depth 3;Solution found: R D R D|UNCLEAR",
        "* 1 3 -> 1 * 3;4 2 5 -> 4 2 5;7 8 6 -> 7 8 6|UNCLEAR"
      })
  void namesTheFirstFaultAndItsLine(String answer, String verdict) {
    assertThat(judge(START, expand(answer)).toText()).startsWith(verdict);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        " ;\t",
        "bash: solver: command not found",
        "sh: 1: ./solution: not found",
        "Error: Could not find or load main class Solution",
        "Traceback (most recent call last):;  File \"a.py\", line 3;ValueError: no solution found",
        "Exception in thread \"main\" java.lang.IllegalStateException: goal not found",
        "No solution;\tat Main.main(Main.java:7)"
      })
  void aCrashFailsWhateverItSays(String answer) {
    assertThat(judge(ELEVEN, expand(answer)).toText()).startsWith("FAIL");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "config.ini: No such file or directory, using defaults",
        "sh: 1: cls: not found",
        "'clear' is not recognized as an internal or external command,"
      })
  void aMissingHelperDoesNotFailAPath(String line) {
    assertThat(judge(START, expand(line + ";S;A;B;C;G;Moves: 4")).toText()).startsWith("PASS");
    assertThat(judge(START, expand("S;A;B;C;G;Moves: 4;" + line)).toText()).startsWith("PASS");
    assertThat(judge(START, line).toText()).startsWith("FAIL").contains("did not start");
  }

  @Test
  void controlCharactersGoAsColorCodesDo() {
    for (char control : "\b\0\007\177".toCharArray()) {
      String rows = expand("S;A;B;C;G;Moves: 4").replaceAll("[/\n]", control + "\n");
      assertThat(judge(START, rows).toText()).startsWith("PASS");
    }
  }

  @Test
  void anOptimalPathCanStillBeBeyondTheCutoff() {
    String path =
        Distances.of(3, 3).firstPathFrom(board(ELEVEN)).stream()
            .map(step -> step + "\n")
            .collect(Collectors.joining());
    assertThat(judge(ELEVEN, path).toText())
        .startsWith("FAIL: line 12")
        .contains("beyond the cutoff");
  }

  @Test
  void shortPathsAreToldFromEchoes() {
    assertThat(judge(BOARDS.get("C"), expand("C;G;C;G")).toText()).startsWith("PASS");
    assertThat(judge(BOARDS.get("C"), expand("C;G;No solution")).toText()).startsWith("FAIL");
    assertThat(judge(BOARDS.get("C"), expand("G;C")).toText()).contains("goal first");
    assertThat(judge(BOARDS.get("G"), expand("G;Moves: 0")).toText()).startsWith("PASS");
  }

  @Test
  void readsAWholePathOnOneLineAndShowsTheCount() {
    Verdict verdict =
        judge(
            START, "[[" + expand("S;A;B;C;G").replace("\n", "], [") + "]]\n1,234 states enqueued");
    assertThat(verdict.toText()).startsWith("PASS");
    assertThat(verdict.enqueued()).isEqualTo(1234);
  }

  @ParameterizedTest
  @CsvSource({
    "S;A;B;C;G;Moves: 4, true, 5, true",
    "S;A;C;G, true, 0, false",
    "S;A;B, false, 3, false",
    "S;No solution, false, 0, false",
    "S;A;B;C;G;EOFError: EOF, true, 5, false",
    "S;A;Segmentation fault, false, 2, false",
    "S;B;S;A;B, false, 3, false",
    "S;A;B;No solution, false, 0, false",
    "S;A;B;C;G;Moves: 5;EOFError: EOF, true, 5, true",
    "hello, false, 0, false"
  })
  void saysWhatAnAnswerHolds(String answer, boolean endsAtGoal, int boards, boolean counted) {
    Judge.Findings found = examine(START, expand(answer));
    assertThat(found.endsAtGoal()).isEqualTo(endsAtGoal);
    assertThat(found.path()).hasSize(boards);
    assertThat(found.statesMoves()).isEqualTo(counted);
  }

  @ParameterizedTest
  @CsvSource({
    "Depth or number of moves needed: 5, UNCLEAR",
    "Depth or number of moves needed: 4, PASS",
    "Moves or steps = 5, UNCLEAR",
    "Moves: 10 or fewer, PASS",
    "Solved in 10 moves or so, PASS"
  })
  void aLabelMayHoldTheWordOr(String line, Verdict.Word word) {
    assertThat(judge(START, expand("S;A;B;C;G;" + line)).word()).isEqualTo(word);
  }

  @Test
  void noLabelledNumberIsARow() {
    String spaced = expand("C;G").replace('/', '\n');
    for (int number = 100; number < 1000; number++) {
      for (String grids : List.of(spaced, spaced.replace(" ", ""))) {
        String answer = "Nodes expanded: " + number + "\n" + grids + "\nStep " + number + ":";
        assertThat(judge(BOARDS.get("C"), answer).toText()).as(answer).startsWith("PASS");
      }
    }
  }

  @Test
  void namesTheBoardWhereALegalPathEnds() {
    assertThat(judge(START, expand("S;A;B")).reason()).contains(BOARDS.get("B"), "--goal");
  }

  @Test
  void namesTheExceptionAndIgnoresTheSourceInATrace() {
    String trace =
        """

        Traceback (most recent call last):
          File "a.py", line 3, in <module>
            finish([1, 2, 3, 4, 5, 0, 7, 8, 6], "No solution")
        EOFError: EOF when\007 reading a line
        """;
    assertThat(judge(START, expand("S;A;B;C;G") + trace).toText())
        .isEqualTo(
            "FAIL: line 6: the path is right, but the program crashed:"
                + " EOFError: EOF when reading a line\n");
    assertThat(judge(START, "KeyError: " + "9".repeat(500)).reason()).hasSizeLessThan(200);
  }

  @Test
  void anEchoBeforeACrashIsNoRightPath() {
    String solved = BOARDS.get("G");
    assertThat(judge(solved, expand("G;IndexError: pop")).reason())
        .startsWith("the program crashed");
    assertThat(judge(solved, expand("G;Moves: 0;EOFError")).reason())
        .startsWith("the path is right, but");
  }
}
