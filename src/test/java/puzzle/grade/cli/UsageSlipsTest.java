package puzzle.grade.cli;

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

/** What a user types by mistake after {@code check} or {@code grade} gets a true answer. */
class UsageSlipsTest {
  private static final String BOARD = "samples/assignment.txt";
  private static final String ANSWER = "samples/assignment.bfs.out";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "grade python3 hw1.py|as in: solver grade -- python3 hw1.py",
        "grade java -jar hw1.jar|as in: solver grade -- java -jar hw1.jar",
        "grade -- python3 hw1.py bfs|appends each algorithm's name to the command, which already says 'bfs'",
        "grade -- ./hw1 --search=IDS|or give --algorithms ids",
        "check " + ANSWER + " " + BOARD + "|the two look swapped",
        "check " + ANSWER + " 013425786|the two look swapped",
        "check astar2 " + BOARD + " " + ANSWER + "|leave out astar2",
        "check 0 1 2 3 " + ANSWER + "|not 5 arguments; put a board in quotes",
        "check " + BOARD + " 123804765|write --goal \"123804765\"",
        "check " + BOARD + " " + BOARD + " answer.txt|write --goal \"" + BOARD,
        "grade --rubrik costs.txt hw1.py|did you mean --rubric?",
        "chek " + BOARD + "|did you mean check?",
        "-q grade|put the command grade before its options"
      })
  void theFixIsNamed(String command, String fix) {
    run(command.split(" ")).assertRefused(fix);
  }

  @Test
  void aGoalInTheAnswersPlaceGetsAHint() {
    assertThat(run("check", BOARD, "samples/solved.txt").err()).contains("put --goal before it");
    assertThat(run("check", BOARD, "samples/ten-moves.bfs.out").err()).isEmpty();
  }

  @Test
  void boardsAreReadAsTheSolverReadsThem(@TempDir Path folder) throws IOException {
    String titled = Files.writeString(folder.resolve("b.txt"), "abc123456\n123456708\n").toString();
    assertThat(run("grade", "--boards", titled, "--", "no-such-program").err())
        .startsWith("warning: " + titled + ", line 1: ");
    String both = "Start: 283164705 Goal: 123804765";
    assertThat(feed(run("bfs", both).out(), "check", both).out()).startsWith("PASS");
  }

  @Test
  void theHelpNamesBothCommandsAndEveryLanguage() {
    assertThat(run("help").out()).contains("  solver check ", "  solver grade ");
    assertThat(run("help", "grade").out()).contains("in Python, Java, C++ or C.");
  }

  @Test
  void aProgramThatCannotStartIsToldWhy() {
    assertThat(run("grade", "--", "pom.xml").out()).contains("leave out the --");
    assertThat(run("grade", "--", "python3 hw1.py").out())
        .contains("leave out the quotes: solver grade -- python3 hw1.py");
    assertThat(run("grade", "--algorithms=bfs", "--", "no-such-program", "bfs").out())
        .contains("is it installed?");
  }
}
