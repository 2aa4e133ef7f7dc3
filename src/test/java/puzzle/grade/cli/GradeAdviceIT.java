package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Common bugs in small programs, and where the report sends their authors: {@code -Dprograms}. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeAdviceIT extends RealPrograms {
  private static final String PUSH = "(len(path) + h(board), count, path + [board])";
  private static final String NEVER_REOPENS =
      RIGHT.replace(
          "if len(path) < best.get(board, CUTOFF + 1)",
          "if board not in best and len(path) <= CUTOFF");

  static Stream<Arguments> bugs() {
    return Stream.of(
        Arguments.of(
            "bfs",
            "follow the parents back from the goal",
            "seen = []\n"
                + RIGHT
                    .replace("pop(frontier)[2]", "pop(frontier)[2]; seen.append(path[-1])")
                    .replace("return path, count", "return seen, count")),
        Arguments.of(
            "bfs",
            "each successor is a new board",
            RIGHT
                .replace("    for other in", "    moved = list(board)\n    for other in")
                .replace("            moved = list(board)\n", "")
                .replace(
                    "moved[blank], moved[other] = moved[other], \"*\"",
                    "moved[blank], moved[other] = moved[other], moved[blank]")),
        Arguments.of(
            "ids",
            "each iteration starts with an empty visited set",
            "visited = set()\n"
                + RIGHT.replace(
                    "if board not in path]",
                    "if board not in visited and not visited.add(board)]")),
        Arguments.of(
            "ids,astar2",
            "same priority",
            "class Path(list): __lt__ = __gt__ = object.__lt__\n"
                + RIGHT.replace(PUSH, "(len(path) + h(board), 0, Path(path + [board]))")),
        Arguments.of(
            "astar2",
            "index // width",
            NEVER_REOPENS.replace("abs(a // 3 - b // 3)", "abs(a / 3 - b / 3)")),
        Arguments.of(
            "astar2",
            "Appending to its list",
            NEVER_REOPENS.replace("heapq.heappush(frontier, ", "frontier.append(")));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("bugs")
  void theFirstBlockLeadsToTheBug(String algorithm, String advice, String program)
      throws Exception {
    write(folder, "hw.py", program);
    String report =
        bash("solver grade --jobs 2 --algorithms " + algorithm + " -- python3 hw.py").out();
    assertThat(report.split("\n\n", -1)[2])
        .containsPattern("(shortest|easy) board")
        .contains(advice)
        .doesNotContainPattern("(?<!a board within the )cutoff\\."); // the heading is no advice
    if (!program.contains("board not in best")) {
      assertThat(report).doesNotContain("again by a shorter");
    }
    assertThat(report).containsPattern("(?s)^(?!.*Traceback.*Traceback)").doesNotContain("?\n");
  }
}
