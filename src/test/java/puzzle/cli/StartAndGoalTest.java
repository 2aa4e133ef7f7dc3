package puzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.cli.Result.feed;
import static puzzle.cli.Result.run;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.testing.Typist;

class StartAndGoalTest {
  private static final String START = "2 8 3\n1 6 4\n7 * 5\n";
  private static final String GOAL = "1 2 3\n8 * 4\n7 6 5\n";
  private static final String FILE = "samples/assignment.txt";
  private static final String BOTH = "Start:\n" + START + "\nGoal:\n" + GOAL;

  @ParameterizedTest
  @ValueSource(
      strings = {
        BOTH,
        START + "goal state\n" + GOAL,
        "=== Start ===\n" + START + "=== Goal (snail) ===\n" + GOAL,
        "Homework 1\nInitial state\n" + START + "-----\nThe goal\n" + GOAL,
        "CS 4365\nGOAL\n" + GOAL + "START\n" + START,
        "Goal: " + GOAL + START,
        "Board: 2\n8\n3\n1\n6\n4\n7\nNone\n5\nGoal:\n" + GOAL,
        "Goal:\n" + GOAL + "3\nStart:\n" + START,
        "goal: [1,2,3,8,0,4,7,6,5]\n{\n{2,8,3},\n{1,6,4},\n{7,0,5}\n}",
        "Goal:\n" + GOAL + "\nPuzzle\n" + START,
        "Goal: 123804765\n" + START,
        "Start: 283164705\nGoal:\n" + GOAL,
        "Start: 283164705\nGoal: 123804765",
        "Start: 283164705 Goal: 123804765",
        "3\nStart:\n" + START + "Goal:\n" + GOAL,
        "Start:\n```\n" + START + "```\nGoal:\n```\n" + GOAL + "```",
        "startState = [2,8,3,1,6,4,7,0,5]\ngoalState = np.array([[1,2,3],[8,0,4],[7,6,5]])",
        "{\"start\": [[2,8,3],[1,6,4],[7,0,5]], \"goal\": [[1,2,3],[8,0,4],[7,6,5]]}",
        "{\"goal\":[1,2,3,8,0,4,7,6,5],\"board\":[2,8,3,1,6,4,7,0,5]}",
        "{start: [2,8,3,1,6,4,7,0,5], goal: [1,2,3,8,0,4,7,6,5]}",
        "{\n\"goal\": [\n[1,2,3],\n[8,0,4],\n[7,6,5]\n],\n\"board\": [\n[2,8,3],\n[1,6,4],\n[7,0,5]\n]\n}"
      })
  void actsAsTheOption(String text) {
    assertThat(feed(text, "astar2")).isEqualTo(feed(START, "astar2", "--goal", GOAL));
  }

  @ParameterizedTest
  @ValueSource(strings = {"count", "moves", "udlr", "json", "text", "trace", "html"})
  void aSlowScriptGetsWhatAFileWould(String format) {
    for (String text : List.of(BOTH, "1 2 3\n4 5 6\n7 8 0\n10 11 9\n", GOAL + GOAL + GOAL)) {
      Typist script = new Typist(text, () -> {});
      assertThat(feed(script, new ByteArrayOutputStream(), () -> false, "bfs", "--format", format))
          .isEqualTo(feed(text, "bfs", "--format", format));
    }
  }

  @Test
  void aTypistInATerminalNeedsNoCtrlD() {
    Typist typist = new Typist(GOAL + "never typed\n", () -> {});
    feed(typist, new ByteArrayOutputStream(), () -> true, "bfs", "--format", "count");
    assertThat(typist.linesLeft()).isEqualTo(1);
  }

  @Test
  void norDoesATypistInAnIde() throws IOException {
    try (PipedOutputStream keys = new PipedOutputStream();
        PipedInputStream console = new PipedInputStream(keys)) {
      keys.write(BOTH.getBytes(UTF_8));
      assertThat(feed(console, new ByteArrayOutputStream(), () -> false, "bfs"))
          .isEqualTo(feed(BOTH, "bfs"));
    }
  }

  @Test
  void worksForEveryCommand(@TempDir Path folder) throws IOException {
    String file = Files.writeString(folder.resolve("both.txt"), BOTH).toString();
    String answer = run("bfs", file).out();
    String moves = "6\n8\n2\n1\n8\n";
    assertThat(answer).contains("Number of moves = 5");
    assertThat(run("bfs", BOTH).out()).isEqualTo(answer);
    assertThat(run("compare", file)).isEqualTo(run("compare", START, "--goal", GOAL));
    Result game = feed(moves, "play", START, "--goal", GOAL);
    assertThat(game.exit()).isZero();
    assertThat(feed(moves, "play", file)).isEqualTo(game);
    assertThat(feed(BOTH + moves, "play", "-")).isEqualTo(game);
  }

  /** A comma ends an argument. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          bfs,2 8 3/1 6 4/7 0 5,1 2 3/8 0 4/7 6 5 | write --goal "1 2 3/8 0 4/7 6 5"
          bfs,2 8 3 1 6 4 7 0 5,1 2 3 8 0 4 7 6 5 | write --goal "1 2 3 8 0 4 7 6 5"
          bfs,283164705,123804765                 | write --goal "123804765"
          bfs,1,2,3,4,0,5,1,2,3,4,5,0             | write --goal "1 2 3 4 5 0"
          bfs,1,2,3,4,0,5,123450                  | write --goal "123450"
          bfs,283164705 123804765                 | write --goal "123804765"
          bfs,283/164/705,123/804/766             | write --goal "123/804/766"
          bfs,283164705,snail                     | write --goal "snail"
          bfs,FILE,FILE                           | write --goal "FILE"
          bfs,283164705,FILE                      | write --goal "FILE"
          bfs,-,FILE                              | write --goal "FILE"
          bfs,FILE,1,2,3,8,0,4,7,6,5              | write --goal "1 2 3 8 0 4 7 6 5"
          bfs,FILE,missing.txt                    | --goal before a goal
          compare,FILE,FILE                       | write --goal "FILE"
          play,FILE,FILE                          | write --goal "FILE"
          """)
  void twoArgumentsArePointedToTheOption(String command, String advice) {
    run(command.replace("FILE", FILE).split(",")).assertRefused(advice.replace("FILE", FILE));
  }

  @Test
  void labelledArgumentsNeedNoOption() {
    assertThat(run("bfs", "Start: 283164705", "Goal: 123804765", "--format=count"))
        .isEqualTo(new Result(0, "5\n", ""));
  }

  @Test
  void theOptionMayRepeatTheGoalButNotDiffer() {
    assertThat(feed(BOTH, "bfs", "--goal=snail", "--format=count").out()).isEqualTo("5\n");
    feed(BOTH, "bfs", "--goal=blank-first").assertRefused("but --goal says * 1 2/3 4 5/6 7 8");
  }

  @Test
  void aSizeLineThatCouldBeTheRowOfTheBoardAboveBelongsToTheOneBelow() {
    String goal = "3 2\n1 *\n4 5\n";
    String start = "3 2\n1 5\n4 *\n";
    assertThat(feed("Goal:\n" + goal + "Start:\n3 2\n" + start, "bfs"))
        .isEqualTo(feed(start, "bfs", "--goal", goal));
    feed("Goal:\n" + goal + "\n3 2\n" + start, "bfs").assertRefused("put Start: before the start");
  }

  /** Each space is a line end, and GRID is the usual goal. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          3 1 5 2 4 8 * 7 6 3                   | 7
          3 1 5 2 4 8 * 7 6 3 Goal: GRID        | 7
          3 Start: 1 5 2 4 8 * 7 6 3 Goal: GRID | 7
          3 1 5 2 4 8 * 7 6 3 Goal: 3 GRID      | 7
          Goal: GRID 3 1 5 2 4 8 * 7 6 3        | 7
          3 * 1 3 4 2 5 7 8 6 Goal: GRID        | 4
          3 1 2 4 5 6 7 8 * Goal: 3 GRID        | 16
          Goal: 3 1 2 4 5 6 7 8 * Start: 3 GRID | 16
          2 1 2 * 3 Goal: 123*                  | 1
          3 1 5 2 4 8 * 7 6 3 3 Goal: GRID      |
          * 1 3 4 2 5 7 8 6 3 Goal: GRID        |
          Goal: 3 1 2 4 5 6 7 8 * 3 GRID        |
          """)
  void aSizeLineMayStandAboveOneTileALine(String lines, String moves) {
    String text = lines.replace(' ', '\n').replace("GRID", "1 2 3\n4 5 6\n7 8 *");
    Result result = feed(text, "astar2", "--format=count", "--max-depth=none");
    if (moves == null) {
      result.assertRefused("");
    } else {
      assertThat(result).isEqualTo(new Result(0, moves + "\n", ""));
    }
  }

  @Test
  void aLargeGoalMayHaveASizeLineAndOneTileALine() {
    String cells = Board.blankLast(Shape.of(5, 5)).toString();
    String text = "Goal:\n5\n" + cells.replaceAll("[ /]", "\n") + "\n" + cells;
    assertThat(feed(text, "bfs", "--format=count")).isEqualTo(new Result(0, "0\n", ""));
  }

  @Test
  void aLastRowThatRepeatsTheSizeLineStaysARow() {
    String text = "Goal:\n3 2\n5 4\n1 *\n3 2\nStart: 5 4/* 1/3 2";
    assertThat(feed(text, "bfs", "--format=count")).isEqualTo(new Result(0, "1\n", ""));
  }

  @Test
  void aGoalThatLooksLikeANumberIsNoTitle() {
    assertThat(feed("Goal: 0123\n1 *\n2 3", "bfs", "--format=udlr").out()).isEqualTo("L\n");
  }

  @Test
  void aFlatGoalTakesTheShapeOfTheStart() {
    assertThat(feed("Goal: 1 2 3 4 5 6 * 7\n1 2\n3 4\n5 6\n7 *", "bfs", "--format=count").out())
        .isEqualTo("1\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "Goal: 123405\\nGoal: 123450|a second board",
        "Start: 123405\\nStart: 123450|a second board",
        "123405\\nGoal: 123450\\n123045|line 3: a second board",
        "Start: 123405\\nGoal: 123456780|the board is 2x3, but the goal has 9 cells",
        "Start: 123405\\nGoal: 123440|the goal, line 2: tile 4 is repeated",
        "Goal: 123440\\nBoard: 123405|the goal, line 1: tile 4 is repeated",
        "Goal: blank-first\\n1 0 2\\n3 4 5\\n6 7 8|name the goal as in --goal",
        "goal blank-first\\n1 0 2\\n3 4 5\\n6 7 8|name the goal as in --goal",
        "Start: 123405\\nGoal: snail|name the goal as in --goal",
        "Start:\\nGoal:\\n123456780|line 1: 'Start:' has no board below it",
        "123456780\\nGoal:|line 2: 'Goal:' has no board below it",
        "Goal:\\n1 2 3\\n4 5 0\\n7 8 8|line 4: tile 8 is repeated",
        "Start: 41372658\\nGoal: 123456780|no blank",
        "start 413726580\\ngoal: 123456780|line 1: 'start' stands before",
        "easy 413726580\\nGoal:\\n1 2 3\\n4 5 6\\n7 8 *|line 1: 'easy' stands before",
        "goal 123804765\\n2 8 3\\n1 6 4\\n7 * 5|line 1: 'goal' stands before"
      })
  void neitherBoardIsEverDropped(String text, String cause) {
    feed(text.replace("\\n", "\n"), "bfs").assertRefused(cause);
  }
}
