package puzzle.grade.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.check.Answers.BOARDS;
import static puzzle.grade.check.Answers.START;
import static puzzle.grade.check.Answers.examine;
import static puzzle.grade.check.Answers.expand;
import static puzzle.grade.check.Answers.judge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.board.Board;
import puzzle.grade.check.Fault.Kind;
import puzzle.testing.Distances;
import puzzle.testing.Effort;

/** Faults in how a path is printed, and what lies behind them. {@link Answers} has the letters. */
class ReadThroughTest {
  @ParameterizedTest
  @CsvSource({
    "S, G;C;B;A;S;Moves: 4, FAIL, BACKWARDS",
    "S, A;B;C;G, FAIL, START_MISSING",
    "S, G;A;B;C;G, FAIL, START_MISSING",
    "S, S;A;B;C, FAIL, GOAL_MISSING",
    "S, G;C;B;A, FAIL, BACKWARDS START_MISSING",
    "S, S;C;B;A;S, FAIL, BACKWARDS GOAL_MISSING",
    "S, S;N;A;S;A;B;C;G, UNCLEAR, BOARDS_BEFORE",
    "S, S;N;A;G;C;B;A;S, FAIL, BOARDS_BEFORE BACKWARDS",
    "S, S;N;S;A;B;C;G;Moves: 4, FAIL, BOARDS_LEAD_IN",
    "S, S;N;S;A;B;C;G, FAIL, TOO_LONG",
    "S, G;C;B;A;S;Moves: 5, FAIL, BACKWARDS WRONG_COUNT",
    "S, G;C;B;C;B;A;S, FAIL, BACKWARDS TOO_LONG",
    "S, G;C;A;S, FAIL, BACKWARDS ILLEGAL_STEP",
    "S, A;C;G, FAIL, START_MISSING ILLEGAL_STEP",
    "S, S;A;A;B;C;G, FAIL, ILLEGAL_STEP",
    "S, S;A;B;C;1 2 3 4 5 6 7 8, UNCLEAR, UNREAD_TILES",
    "S, G;C;B;A;S;EOFError, FAIL, CRASH BACKWARDS",
    "S, S;N;A;No solution, FAIL, MISSED BOARDS_WITH_FAILURE",
    "C, G;Moves: 1, UNCLEAR, START_MISSING",
    "C, C;Moves: 1, UNCLEAR, GOAL_MISSING",
    "C, C, UNCLEAR, NO_ANSWER",
    "G, C;N;G, UNCLEAR, BOARDS_BEFORE"
  })
  void namesEveryFaultAndStaysStrict(String start, String answer, Verdict.Word word, String kinds) {
    Judge.Findings found = examine(BOARDS.get(start), expand(answer));
    assertThat(found.faults()).map(fault -> fault.kind().name()).containsExactly(kinds.split(" "));
    assertThat(found.verdict().word()).isEqualTo(word);
  }

  @ParameterizedTest
  @CsvSource({
    "G;C;B;A;S, the path is printed goal first; the path is right otherwise",
    "S;N;A;S;A;B;C;G, other boards come before this path; the path is right otherwise",
    "G;C;B;C;B;A;S, 'the path is printed goal first; also, longer than optimal: 6 moves where 4 moves would do'"
  })
  void theReasonSaysWhetherThePathIsRightOtherwise(String answer, String reason) {
    assertThat(judge(START, expand(answer)).reason()).isEqualTo(reason);
  }

  @ParameterizedTest
  @CsvSource({"true,0,0", "false,1,0", "false,0,1", "false,1,1", "true,1,0", "true,0,1"})
  void recoversEveryPathOfTheAssignment(boolean turned, int lostStart, int lostGoal) {
    Distances table = Distances.of(3, 3);
    for (Board start : Effort.sample(table.between(3, 10), 50)) {
      List<Board> path = table.firstPathFrom(start);
      List<Board> printed = new ArrayList<>(path.subList(lostStart, path.size() - lostGoal));
      if (turned) {
        Collections.reverse(printed);
      }
      Judge.Findings found =
          examine(start.toString(), printed.stream().map(Board::toString).collect(joining("\n")));
      assertThat(found.path()).isEqualTo(path);
      assertThat(found.faults())
          .map(Fault::kind)
          .hasSize((turned ? 1 : 0) + lostStart + lostGoal)
          .isSubsetOf(Kind.BACKWARDS, Kind.START_MISSING, Kind.GOAL_MISSING);
    }
  }
}
