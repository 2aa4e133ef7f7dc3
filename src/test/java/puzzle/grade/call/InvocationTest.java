package puzzle.grade.call;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Boards.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.grade.Course;
import puzzle.grade.language.Installation;
import puzzle.grade.process.Program;
import puzzle.testing.Distances;

class InvocationTest {
  private static final Board BOARD = board("* 1/3 2");
  private static final Board GOAL = board("1 2/3 *");

  @Test
  void theAlgorithmAndTheBoardAreAppended() {
    assertThat(Invocation.allFor(Program.command(List.of("hw"))))
        .map(invocation -> invocation.toRepeat("bfs", BOARD, GOAL))
        .hasSize(54)
        .containsSubsequence(
            "printf '* 1\\n3 2\\n' | hw bfs",
            "printf '0 1\\n3 2\\n' | hw bfs",
            "printf '* 1 3 2\\n' | hw bfs",
            "printf '* 1 3 2' > failing-board.txt; hw bfs failing-board.txt",
            "hw bfs '* 1 3 2'",
            "hw bfs '*' 1 3 2",
            "printf '*\\n1\\n3\\n2\\n' | hw bfs",
            "printf '* 1 3 2' > failing-board.txt; hw failing-board.txt bfs",
            "printf '* 1\\n3 2\\n' > failing-board.txt; hw failing-board.txt bfs",
            "hw BFS 0 1 3 2",
            "hw Bfs 0 1 3 2");
  }

  @Test
  void placeholdersPlaceThem() {
    List<String> words =
        List.of("hw", "{tiles}", "--by={algorithm}", "{goal}", "{file}", "{other}");
    Installation.Order order =
        Invocation.allFor(Program.command(words)).get(0).request("ids", BOARD, GOAL);
    assertThat(order.program().apply("/a $1/{board}").words())
        .containsExactly(
            "hw", "*", "1", "3", "2", "--by=ids", "1 2 3 *", "/a $1/{board}", "{other}");
    assertThat(order.input()).isEqualTo("* 1 3 2");
    assertThat(order.piped()).isFalse();
  }

  @DisabledOnOs(OS.WINDOWS)
  @ParameterizedTest
  @ValueSource(strings = {"{file}", "'{file}'", "\"{file}\"", "\"\"''{file}", "\"$(: \\')\"{file}"})
  void aValueStaysTextInAShellHoweverItIsQuoted(String quoted) throws Exception {
    String value = "* it's \"$HOME\" `id` \\ ; {file}";
    String line = new Placeholders(Map.of("{file}", List.of(value))).inShell("printf %s " + quoted);
    assertThat(new ProcessBuilder("sh", "-c", line).start().getInputStream()).hasContent(value);
  }

  /** The first file takes no board, and the second only one in the last of the usual ways. */
  @Test
  void theRareWaysComeAfterTheUsualOnesOfEveryFile() {
    List<String> calls = new ArrayList<>();
    Distances table = Distances.of(3, 3);
    Course.of(Course.USUAL_GOAL, 10, "bfs")
        .on(table.goal())
        .gradeRuns(
            List.of("helper", "hw"),
            (request, any) -> {
              String call = String.join(" ", request.program().apply("file").words());
              calls.add(call);
              boolean isTaken =
                  call.equals("hw bfs file") && request.input().matches("(?s)(?=.*0).*\n");
              return Course.prints(
                  isTaken
                      ? Course.answer(
                          table.firstPathFrom(
                              board(request.input().strip().replace('\n', '/').replace('0', '*'))),
                          9)
                      : "");
            });
    assertThat(calls).hasSize(24 + 12 + 1);
  }
}
