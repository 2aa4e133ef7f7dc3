package puzzle.grade.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static puzzle.testing.Boards.board;

import java.io.ByteArrayInputStream;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import puzzle.search.AStar;
import puzzle.search.ManhattanDistance;
import puzzle.search.Problem;
import puzzle.search.SuccessorOrder;

/**
 * Answers in shorthand. A semicolon ends a line. S is the start, G the goal, and A to C the boards
 * between them; N is a wrong turn, D no board, and E one move past the cutoff.
 */
final class Answers {
  static final String START = "* 1 3/4 2 5/7 8 6";
  static final String ELEVEN = "4 1 3/5 6 */2 7 8";
  static final Map<String, String> BOARDS =
      Map.of(
          "S", START,
          "A", "1 * 3/4 2 5/7 8 6",
          "B", "1 2 3/4 * 5/7 8 6",
          "C", "1 2 3/4 5 */7 8 6",
          "G", "1 2 3/4 5 6/7 8 *",
          "N", "4 1 3/* 2 5/7 8 6",
          "D", "1 2 3/4 4 */7 8 6",
          "E", ELEVEN);

  private Answers() {}

  static String expand(String answer) {
    return Stream.of(answer.split(";"))
        .map(line -> BOARDS.getOrDefault(line, line))
        .collect(Collectors.joining("\n"));
  }

  static Verdict judge(String start, String answer) {
    return examine(start, answer).verdict();
  }

  static Judge.Findings examine(String start, String answer) {
    return judgeOf(start).examine(new ByteArrayInputStream(answer.getBytes(UTF_8)));
  }

  private static Judge judgeOf(String start) {
    Problem problem = new Problem(board(start), board(BOARDS.get("G"))).withMaxDepth(10);
    return new Judge(
        problem, false, new AStar(new ManhattanDistance(), SuccessorOrder.USUAL)::solve);
  }
}
