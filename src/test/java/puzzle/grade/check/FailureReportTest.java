package puzzle.grade.check;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.check.Answers.ELEVEN;
import static puzzle.grade.check.Answers.START;
import static puzzle.grade.check.Answers.expand;
import static puzzle.grade.check.Answers.judge;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers with no path. {@link Answers} explains the letters. */
class FailureReportTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Failure: goal state not found before or at depth 10.",
        "E;G;The goal state was not found",
        "No solution found.",
        "NO PATH",
        "Goal not found",
        "The goal can't be reached",
        "The goal cannot be reached",
        "Could not find a solution within 10 moves",
        "Sorry, I couldn't reach the goal;Number of moves = 0",
        "Unable to find the goal state",
        "A solution could not be found",
        "Solution doesn't exist",
        "This puzzle is not solvable",
        "Unsolvable!",
        "Could not solve the puzzle.",
        "No result found",
        "Search failed after 12 nodes",
        "Goal depth not reached within 10 moves",
        "Depth 10 reached. Exiting.",
        "The solution is deeper than 10",
        "No solution found. Check if the board is solvable.",
        "No solution found;Time taken: 0.2 s",
        "No solution for this input (time: 0.2 s, memory used: 3 MB)",
        "Enter the board (no commas): No solution found",
        "No luck.",
        "No luck this time",
        "The algorithm failed",
        "Ran out of states to explore",
        "No solution exists, this puzzle has odd parity",
        "The frontier is exhausted"
      })
  void aFailureReportIsRightOnlyBeyondTheCutoff(String answer) {
    assertThat(judge(ELEVEN, expand(answer)).toText()).startsWith("PASS");
    assertThat(judge(START, expand(answer.replace("E;", "S;"))).toText()).startsWith("FAIL");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "E",
        "E;G",
        "-1",
        "File not found",
        "Solution file not found",
        "Checking if the board is unsolvable",
        "Unsolvable: false",
        "Gave up: out of memory",
        "Usage: hw ALGORITHM;No solution found",
        "Invalid input;No solution found",
        "a.txt: No such file or directory;No solution found",
        "Could not import numpy",
        "ids is not implemented",
        "Timed out, no solution",
        "Solved! No problems.",
        "No problem, this one only takes 4 moves.",
        "Made it to the goal without hitting the depth limit.",
        "Cannot solve a puzzle with repeated tiles",
        "no such algo",
        "The input file is empty, nothing to solve.",
        "Cannot solve: the board contains two blanks.",
        "Enter the board (no commas):",
        "No solution\0\1"
      })
  void otherWordsAreNoFailureReport(String answer) {
    assertThat(judge(ELEVEN, expand(answer)).toText()).startsWith("UNCLEAR");
  }

  @ParameterizedTest
  @ValueSource(strings = {"up;left", "Moves: R, D, R, D", "RDRD", "1 left, 2 up;Moves: 4"})
  void aListOfMovesNeedsBoards(String answer) {
    assertThat(judge(START, expand(answer)).toText())
        .startsWith("UNCLEAR")
        .contains("boards are needed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Keine Loesung", "Invalid input"})
  void aLackOfAFailureReportNamesOneThatPasses(String answer) {
    String wording = judge(ELEVEN, answer).reason().split("\"", -1)[1];
    assertThat(judge(ELEVEN, wording).toText()).startsWith("PASS");
  }
}
