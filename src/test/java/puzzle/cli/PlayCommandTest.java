package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.cli.Result.feed;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.testing.Boards;
import puzzle.testing.Effort.Exhaustive;

class PlayCommandTest {
  private static final String SAMPLE = "* 1 3/4 2 5/7 8 6";

  @Test
  void tilesSlideUntilTheGoal() {
    Result result = feed("1\n1 1\n\n2,5 6\nnever read\n", "play", SAMPLE);
    assertThat(result.out())
        .containsSubsequence(
            "* 1 3\n4 2 5\n7 8 6\nMoves: 0", "1 * 3\n4 2 5\n7 8 6\nMoves: 1", "Moves: 3")
        .endsWith("7 8 *\nMoves: 6\nSolved in 6 moves (optimal: 4).\n");
    assertThat(result.exit()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "8, not next to the blank",
    "1 8, Nothing was moved",
    "1 up, You can only slide 1 left.",
    "slide 1 left 2 down, You can only slide 2 up. Nothing was moved.",
    "slide 8 left, not next to the blank",
    "1 leftward, neither a tile nor a command",
    "left, neither a tile nor a command",
    "9, no tile",
    "0, no tile",
    "jump, neither a tile nor a command",
    "undo, no move to take back"
  })
  void aMistakeSaysWhyAndChangesNothing(String command, String why) {
    assertThat(feed(command + "\n1 2 5 6\n", "play", SAMPLE).out())
        .contains(why)
        .endsWith("Solved in 4 moves (optimal: 4).\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"slide 1 left\n2 up\nSlide 5 LEFT.\nslide 6", "1 left, 2 up, 5 left, 6 up"})
  void theWordsOfAHintOrOfTheMovesFormatCanBeTypedBack(String typed) {
    assertThat(feed(typed + "\n", "play", SAMPLE).out())
        .endsWith("Solved in 4 moves (optimal: 4).\n");
  }

  @Test
  void undoAndRewindGoBackwards() {
    assertThat(feed("4 7 8\nundo\nREWIND\nhint\n", "play", SAMPLE).out())
        .containsSubsequence(
            "Moves: 3", "Back: 8 right", "Moves: 2", "Back: 7 down", "Back: 4 down")
        .endsWith("* 1 3\n4 2 5\n7 8 6\nMoves: 0\nHint: slide 1 left (4 moves to go).\n");
  }

  @Test
  void solvePlaysOnFromHere() {
    Result result = feed("4\nsolve\n", "play", SAMPLE);
    assertThat(result.out())
        .containsSubsequence("Slide 4 down", "Slide 1 left", "Slide 6 up")
        .endsWith("Solved in 6 moves (optimal: 4).\n");
    assertThat(result.exit()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "play, 10",
    "play --size 2x3 --moves 21, 21",
    "play --size 4x4 --moves 18 --goal blank-first --seed 3, 18"
  })
  void startsFromAScramble(String commandLine, int moves) {
    assertThat(feed("solve", commandLine.split(" ")).out())
        .endsWith("Solved in " + moves + " moves (optimal: " + moves + ").\n");
  }

  @Test
  void theBoardCanPrecedeTheCommands() {
    assertThat(feed("* 1 3\n4 2 5\n7 8 6\n1 2 5 6\n", "play", "-").exit()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "help\n1\n", "quit\nsolve\n"})
  void quittingOrTheEndOfInputIsExitOne(String input) {
    assertThat(feed(input, "play", SAMPLE).exit()).isEqualTo(1);
  }

  @Test
  void anUnsolvableStartIsSaidAtOnce() {
    Result result = feed("", "play", "2 1/3 *");
    assertThat(result.out()).contains("unsolvable");
    assertThat(result.exit()).isEqualTo(1);
  }

  @Test
  @Exhaustive
  void aHardBoardGetsHintsThatAreMarkedAsNotTheShortest() {
    Board hard = Boards.walk(Board.blankLast(Shape.of(5, 5)), 2000, new Random(1));
    assertThat(feed("hint\nsolve\n", "play", hard.toString()).out())
        .containsSubsequence("Hint: slide", "not the shortest", "not the shortest", "Slide ")
        .endsWith("(the optimal number is too hard to find).\n");
  }

  @Test
  void oneMoveIsSingular() {
    assertThat(feed("5", "play", "123405").out()).endsWith("Solved in 1 move (optimal: 1).\n");
  }

  @ParameterizedTest
  @CsvSource({"true,true,true", "true,false,false", "false,true,false"})
  void colorNeedsATerminalThatAllowsIt(boolean interactive, boolean allowed, boolean colored) {
    Streams.Terminal terminal =
        new Streams.Terminal() {
          @Override
          public boolean isInteractive() {
            return interactive;
          }

          @Override
          public boolean allowsColor() {
            return allowed;
          }
        };
    Result result =
        feed(InputStream.nullInputStream(), new ByteArrayOutputStream(), terminal, "play", SAMPLE);
    assertThat(result.out().contains("\033[")).isEqualTo(colored);
  }
}
