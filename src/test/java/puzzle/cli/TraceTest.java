package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.cli.Result.feed;
import static puzzle.cli.Result.run;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TraceTest {
  private static final String NEAR = "1 2 3/4 5 */7 8 6";

  @Test
  void astarShowsAllThreeFigures() {
    assertThat(run("astar2", NEAR, "--format=trace").out())
        .isEqualTo(
            """
            enqueue 1 2 3/4 5 */7 8 6 g=0 h=1 f=1
            expand  1 2 3/4 5 */7 8 6 g=0 h=1 f=1
            enqueue 1 2 */4 5 3/7 8 6 g=1 h=2 f=3
            enqueue 1 2 3/4 5 6/7 8 * g=1 h=0 f=1
            enqueue 1 2 3/4 * 5/7 8 6 g=1 h=2 f=3
            goal    1 2 3/4 5 6/7 8 * g=1 h=0 f=1
            Number of moves = 1
            Number of states enqueued = 4
            """);
  }

  @Test
  void idsShowsItsLimitsAndWhatItSkips() {
    assertThat(run("ids", NEAR, "--format=trace", "--order=ldur").out())
        .isEqualTo(
            """
            limit 0
            enqueue 1 2 3/4 5 */7 8 6 g=0
            skip    1 2 3/4 5 */7 8 6 g=0
            limit 1
            enqueue 1 2 3/4 5 */7 8 6 g=0
            expand  1 2 3/4 5 */7 8 6 g=0
            enqueue 1 2 3/4 * 5/7 8 6 g=1
            enqueue 1 2 3/4 5 6/7 8 * g=1
            enqueue 1 2 */4 5 3/7 8 6 g=1
            skip    1 2 3/4 * 5/7 8 6 g=1
            goal    1 2 3/4 5 6/7 8 * g=1
            Number of moves = 1
            Number of states enqueued = 5
            """);
  }

  @Test
  void greedyHasNoF() {
    assertThat(run("greedy", NEAR, "--format=trace").lines())
        .startsWith("enqueue 1 2 3/4 5 */7 8 6 g=0 h=1");
  }

  @ParameterizedTest
  @EnumSource
  void enqueuesAsManyAsTheCountAndTakesOnlyWhatWaits(Algorithm algorithm) {
    for (String task :
        List.of("123587046", "413560278", "013425786 --max-states=5", "052874613 --max-depth=12")) {
      String command = algorithm + " " + task + " --format=";
      List<String> waiting = new ArrayList<>();
      int enqueued = 0;
      for (String line : run((command + "trace").split(" ")).lines()) {
        if (line.startsWith("enqueue ")) {
          waiting.add(line.substring(8));
          enqueued++;
        } else if (line.matches("(expand|skip|goal) .*")) {
          assertThat(waiting.remove(line.substring(8))).as(line).isTrue();
        } else if (line.startsWith("limit ")) {
          assertThat(waiting).isEmpty();
        }
      }
      assertThat(run((command + "json").split(" ")).out())
          .contains("\"enqueued\":" + enqueued + ",");
    }
  }

  @Test
  void aBatchTracesEachBoardInTurn() {
    assertThat(feed(NEAR + "\n013425786\n", "bfs", "--batch", "--format=trace").out())
        .isEqualTo(
            run("bfs", NEAR, "--format=trace").out()
                + "---\n"
                + run("bfs", "013425786", "--format=trace").out());
  }
}
