package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.cli.Result.feed;
import static puzzle.cli.Result.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StartAndGoalTest {
  private static final String START = "2 8 3\n1 6 4\n7 * 5\n";
  private static final String GOAL = "1 2 3\n8 * 4\n7 6 5\n";
  private static final String BOTH = "Start:\n" + START + "\nGoal:\n" + GOAL;

  @ParameterizedTest
  @ValueSource(
      strings = {
        BOTH,
        START + "goal state\n" + GOAL,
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

  @Test
  void worksForEveryCommand(@TempDir Path folder) throws IOException {
    String file = Files.writeString(folder.resolve("both.txt"), BOTH).toString();
    String answer = run("bfs", file).out();
    String moves = "6\n8\n2\n1\n8\n";
    assertThat(answer).contains("Number of moves = 5");
    assertThat(run("bfs", BOTH).out()).isEqualTo(answer);
    assertThat(feed(answer, "check", file).out()).startsWith("PASS");
    assertThat(run("compare", file)).isEqualTo(run("compare", START, "--goal", GOAL));
    Result game = feed(moves, "play", START, "--goal", GOAL);
    assertThat(game.exit()).isZero();
    assertThat(feed(moves, "play", file)).isEqualTo(game);
    assertThat(feed(BOTH + moves, "play", "-")).isEqualTo(game);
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
    for (String between : new String[] {"\n", "Start:\n"}) {
      assertThat(feed("Goal:\n" + goal + between + "3 2\n" + start, "bfs"))
          .isEqualTo(feed(start, "bfs", "--goal", goal));
    }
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
        "Start: 41372658\\nGoal: 123456780|no blank",
        "start 413726580\\ngoal: 123456780|line 1: 'start' stands before",
        "easy 413726580\\nGoal:\\n1 2 3\\n4 5 6\\n7 8 *|line 1: 'easy' stands before",
        "goal 123804765\\n2 8 3\\n1 6 4\\n7 * 5|line 1: 'goal' stands before"
      })
  void neitherBoardIsEverDropped(String text, String cause) {
    feed(text.replace("\\n", "\n"), "bfs").assertRefused(cause);
  }
}
