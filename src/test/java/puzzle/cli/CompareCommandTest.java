package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.cli.Result.feed;
import static puzzle.cli.Result.run;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompareCommandTest {
  /** With one move, 1 + b is the enqueued count. */
  @Test
  void printsAnAlignedTable() {
    assertThat(run("compare", "123405").out())
        .isEqualTo(
            """
            algorithm  moves  enqueued  expanded  largest frontier  branching factor
            bfs            1         7         3                 4              6.00
            ids            1         5         1                 3              4.00
            astar1         1         4         1                 3              3.00
            astar2         1         4         1                 3              3.00
            """);
  }

  @Test
  void theBranchingFactorSolvesItsEquation() {
    String row = run("compare", "013425786", "--algorithms=BFS", "--format=csv").lines().get(1);
    double b = Double.parseDouble(row.substring(row.lastIndexOf(',') + 1));
    assertThat(row).startsWith("bfs,solved,4,46,");
    assertThat((Math.pow(b, 5) - 1) / (b - 1)).isBetween(45.6, 46.4);
  }

  @Test
  void csvLeavesUndefinedCellsEmpty() {
    Result result = run("compare", "2 1/3 *", "--algorithms", "ids,idastar", "--format=csv");
    assertThat(result.lines())
        .containsExactly(
            "algorithm,status,moves,enqueued,expanded,largest_frontier,branching_factor",
            "ids,unsolvable,,0,0,0,",
            "idastar,unsolvable,,0,0,0,");
    assertThat(result.exit()).isEqualTo(1);
  }

  @Test
  void timeIsOneMoreColumn() {
    assertThat(run("compare", "123405", "--time", "--format=csv").lines().get(0))
        .endsWith(",branching_factor,milliseconds");
  }

  @Test
  void aBatchGivesMeansAndSaysWhatItLeftOut() {
    // A* enqueues the start and its three moves, or the start and its two.
    String boards = "123405\n120453\n213450\n241503\n1 2 3 4 5 5\n";
    Result csv = feed(boards, "compare", "--batch", "--algorithms=astar2", "--format=csv");
    assertThat(csv.lines())
        .containsExactly(
            "moves,boards,algorithm,enqueued,expanded,largest_frontier,branching_factor",
            "1,2,astar2,3.5,1.0,2.5,2.50");
    String summary =
        "2 boards compared, 3 left out: 1 beyond depth 10, 1 unreadable, 1 unsolvable\n";
    assertThat(csv.err()).startsWith("warning: " + summary).contains("line 5");
    assertThat(csv.exit()).isEqualTo(2);
    assertThat(feed(boards, "compare", "--batch").out()).endsWith(summary);
  }

  @Test
  void refusesAnUnknownAlgorithm() {
    run("compare", "123405", "--algorithms=bfs,ucs").assertRefused("'ucs'");
  }

  /** dfs takes 9 moves for this board, where 5 would do. */
  @ParameterizedTest
  @ValueSource(strings = {"dfs", "dfs,bfs", "bfs,dfs"})
  void aBatchIsGroupedByTheFewestMoves(String algorithms) {
    String line = "compare --batch --goal=781602543 --format=csv --algorithms=" + algorithms;
    List<String> rows = feed("671820543", line.split(" ")).lines();
    assertThat(rows.get(0)).endsWith(",moves_found");
    assertThat(rows).anyMatch(row -> row.startsWith("5,1,dfs,528.0,") && row.endsWith(",9.0"));
  }
}
