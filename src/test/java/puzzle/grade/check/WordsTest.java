package puzzle.grade.check;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.check.Answers.BOARDS;
import static puzzle.grade.check.Answers.ELEVEN;
import static puzzle.grade.check.Answers.START;
import static puzzle.grade.check.Answers.expand;
import static puzzle.grade.check.Answers.judge;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What answers say in words. {@link Answers} explains the letters. */
class WordsTest {
  private static final String PATH = "S;A;B;C;G;";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Depth limit hit, giving up.",
        "FAILURE",
        "*** Failed ***",
        "Search failed.;States enqueued: 771",
        "BFS failed at depth 10",
        "Result: failure",
        "cutoff",
        "FAILURE: depth limit 9 reached",
        "Depth limit of 10 reached",
        "Reached the maximum depth (10)",
        "Max depth exceeded!;Number of moves = 0",
        "Error: exceeded depth 10",
        "Cutoff reached, stopping",
        "DEPTH_LIMIT_EXCEEDED",
        "Gave up after 10 moves",
        "Searched 10 levels without finding the goal",
        "Solution found: False",
        "Depth 9: cutoff;Depth 10: cutoff",
        "Depth limit 9 reached, increasing;Depth limit 10 reached",
        "No solution. Try increasing the depth limit.",
        "Iterative deepening failed to find a solution;Successors generated: 40"
      })
  void aFailureMayBeWordedAsALimit(String report) {
    assertThat(verdict(ELEVEN, report)).startsWith("PASS");
    assertThat(verdict(START, report)).startsWith("FAIL").contains("a failure is reported");
    assertThat(verdict(START, PATH + report)).doesNotStartWith("PASS");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Depth limit: 10",
        "Using a cutoff of 10",
        "Cutoff: 10",
        "Max depth reached: 10",
        "Maximum depth reached was 10",
        "Reached depth 10",
        "Depth 10 reached",
        "Depth limit reached: False",
        "Depth limit not reached",
        "Depth limit 3 reached",
        "Depth 3: failure",
        "Depth limit reached, trying 4",
        "Depth limit reached;Trying depth 4",
        "Failures: 0",
        "Failed: 0",
        "Failed to open the file",
        "Invalid input;FAILURE",
        "Time limit exceeded, giving up",
        "Node limit reached",
        "Gave up after 5000 states",
        "The search stops if the depth limit is reached",
        "failure;Path: R D R D",
        "Depth limit reached;Moves: 4"
      })
  void aLimitOrAnIterationIsNoFailureReport(String line) {
    assertThat(verdict(ELEVEN, line)).startsWith("UNCLEAR");
    assertThat(verdict(START, line)).startsWith("UNCLEAR");
    assertThat(verdict(START, line + ";" + PATH)).startsWith("PASS");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "G|Already solved. Number of moves = 0|PASS: an optimal path of 0 moves",
        "G|The start state is the goal!|PASS",
        "G|Number of moves = 0;States enqueued = 1|PASS",
        "G|G;Already at the goal, no path needed|PASS",
        "G|Already solved. Number of moves = 1|FAIL: line 1: the stated move count",
        "G|No solution;Number of moves = 0|FAIL",
        "G|Invalid input;Moves: 0|UNCLEAR",
        "G|Already solved? No|UNCLEAR",
        "G|Moves: 2|UNCLEAR",
        "G|No solution found.;G|UNCLEAR",
        "S|Already solved. Number of moves = 0|FAIL: line 1: the board is said to be solved",
        "S|Number of moves = 0|UNCLEAR",
        "B|B;C;G;Moves: 2;No solution found.|FAIL: line 5: a failure is reported after",
        "B|B;C;G;FAILURE|FAIL: line 4",
        "B|B;C;G;No solution at depth 1|UNCLEAR: line 4",
        "B|B;C;G;Depth limit reached|UNCLEAR: line 4",
        "B|B;C;G;Unsolvable states skipped: 0|UNCLEAR: line 4",
        "B|B;C;G;No solution found;Solution found!|UNCLEAR",
        "B|B;C;G;No shorter path exists.;Max depth reached: 2|PASS",
        "B|No solution found;No solution found;B;C;G|PASS",
        "C|C;G;We made 7 moves|FAIL: line 3: the stated move count is 7",
        "S|S;A;B;C;G;Number of moves = -1|FAIL: line 6",
        "S|S;A;B;C;G;Number of moves = 4;Solved in 7 moves|UNCLEAR: line 7",
        "S|S;A;B;C;G;That makes 7 moves|UNCLEAR: line 6",
        "S|S;A;B;C;G;Solved in 7 steps|UNCLEAR: line 6",
        "S|S;A;B;C;G;Path length: 3|UNCLEAR: line 6",
        "S|S;A;B;C;G;That makes 4 moves|PASS",
        "S|S;A;B;C;G;Number of moves = 4;Total moves in queue: 5|PASS",
        "S|S;A;B;C;G;Number of moves = 4;No solution is shorter than this.|PASS",
        "S|S;A;B;C;G;{\"no_solution\": false, \"error\": null}|PASS",
        "S|[ids] limit=3 no solution;[ids] limit=4 solution found|UNCLEAR",
        "S|S;A;B;C;G;The path does not exceed the limit|UNCLEAR",
        "S|S;A;B;C;G;Number of moves = 4;No path was wasted|UNCLEAR",
        "S|S;A;B;C;G;Max depth (10 moves);Limit: 10 moves;Max. moves: 10|PASS",
        "B|B;C;G;Number of moves (not counting the start) = 7|UNCLEAR",
        "B|B;C;G;Number of moves (not counting the start) = 2|PASS"
      })
  void weighsWordsAgainstBoards(String start, String answer, String verdict) {
    assertThat(verdict(BOARDS.get(start), answer)).startsWith(verdict);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "We made % moves",
        "It only needed % moves!",
        "Found a solution with % moves",
        "The shortest path is % moves long",
        "Goal reached after % moves.",
        "Solution (% moves):",
        "A %-move solution",
        "% moves were made",
        "Solved in % moves (max depth 10)",
        "Expanded 12 nodes and solved it in % moves",
        "Depth limit: 10 Moves: % Nodes expanded: 12",
        "Moves to solve: %",
        "Move count: %",
        "numMoves=%",
        "{\"moves\": %, \"time\": 0.01}",
        "No. of moves - %",
        "Number of moves:;%",
        "Number\u00A0of\u00A0moves\u00A0=\u00A0%"
      })
  void aMoveCountMustBeTrue(String sentence) {
    for (String answer : new String[] {PATH + sentence, sentence + ";" + PATH}) {
      assertThat(judge(START, expand(answer.replace("%", "4"))).reason())
          .isEqualTo("an optimal path of 4 moves");
      assertThat(verdict(START, answer.replace("%", "7")))
          .startsWith("FAIL")
          .contains("the stated move count is 7");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Depth: 4",
        "Steps: 5",
        "Tile 6 moves up",
        "6 moves up",
        "0 moves remaining",
        "Explored 57 moves",
        "Total moves tried: 120",
        "Possible moves: 2",
        "2 possible moves",
        "Moves per second: 4000",
        "Searching up to 10 moves",
        "Solves puzzles in 10 moves or fewer",
        "Shown one move at a time",
        "Move 3: left",
        "After 3 moves:"
      })
  void otherNumbersAreNoMoveCount(String line) {
    assertThat(verdict(START, PATH + line))
        .isEqualTo("PASS: an optimal path of 4 moves; no move count was found\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "States enqueued\u00A0=\u00A01234",
        "States enqueued\u202F: 1,234",
        "The number of states enqueued during the whole of the search was 1234.",
        "States enqueued (including the start): 1234",
        "Enqueued by astar2 at depth 4 -> 1234",
        "Enqueued....... 1234",
        "Moves: 4 States enqueued: 1234",
        "1234 unique states have been enqueued in 0.2 seconds",
        "1234 states enqueued for 4 moves",
        "states_enqueued=1234 time=7",
        "States enqueued:;1234"
      })
  void findsTheEnqueuedCount(String line) {
    assertThat(judge(START, expand(PATH + line)).enqueued()).isEqualTo(1234);
  }

  @ParameterizedTest
  @CsvSource({
    "States explored: 9, 9",
    "9 nodes expanded, 9",
    "States enqueued: 12;States explored: 9, 12",
    "States generated: 12;States explored: 9,",
    "Max nodes expanded: 9,"
  })
  void anotherCountOfStatesServesIfItIsTheOnlyOne(String lines, Long count) {
    assertThat(judge(START, expand(PATH + lines)).enqueued()).isEqualTo(count);
  }

  @Test
  void eachRowOfTheTablesDecidesItsOwnExample() {
    assertExamples(Statement.TABLE);
    assertExamples(Measure.TABLE);
  }

  private static <T> void assertExamples(Table<T> table) {
    for (Table.Row<T> row : table.rows()) {
      List<Clauses.Clause> clauses = Clauses.in(row.example(), 10);
      Clauses.Clause last = clauses.get(clauses.size() - 1);
      assertThat(table.rows().stream().filter(each -> each.fits(last)).findFirst())
          .as(row.example())
          .containsSame(row);
    }
  }

  private static String verdict(String start, String answer) {
    return judge(start, expand(answer)).toText();
  }
}
