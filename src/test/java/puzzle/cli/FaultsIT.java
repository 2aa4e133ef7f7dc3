package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.testing.Effort.Exhaustive;

/** What only a real process shows: a small heap, endless input, a full disk, a closed pipe. */
@EnabledOnOs(OS.LINUX)
@Execution(ExecutionMode.CONCURRENT)
class FaultsIT {
  private static final String HARD = "'* 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1'";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "astar1"})
  void aFullHeapEndsWithAdvice(String algorithm) throws Exception {
    Result result = bash("HEAP=-Xmx64m; solver -q " + algorithm + " --max-depth none " + HARD);
    assertThat(result.exit()).isEqualTo(3);
    assertThat(result.out()).startsWith("Gave up: out of memory");
    assertThat(result.err()).contains("idastar", "-Xmx").hasLineCount(1);
  }

  @Test
  void whereGreedyGivesUpNoOtherSearchIsAdvised() throws Exception {
    Result result =
        bash("solver scramble --size 8x8 --seed 1 | { HEAP=-Xmx32m; solver -q greedy; }");
    assertThat(result.err()).contains("-Xmx").doesNotContain("idastar");
    assertThat(result.exit()).isEqualTo(3);
  }

  @Test
  @Exhaustive
  void searchesThatFillTheHeapTakeTurnsAndHarmNoOtherBoard() throws Exception {
    Result result =
        bash(
            "HEAP='-Xmx64m -XX:ActiveProcessorCount=8'; for i in 1 2 3 4 5 6; do echo "
                + HARD
                + "; echo 867254301; done | solver bfs --batch --max-depth none --format count");
    assertThat(result.out()).isEqualTo("?\n31\n".repeat(6));
  }

  @Test
  @Exhaustive
  void aMillionBoardsFitInASmallHeap() throws Exception {
    Result result =
        bash(
            "HEAP=-Xmx64m; yes 013425786 | head -n 1000000 | solver astar2 --batch --format count | uniq -c");
    assertThat(result.out().strip()).isEqualTo("1000000 4");
  }

  @Test
  @Exhaustive
  void aMillionGridsWithNoGapFitInTheHeapAndEndlessOnesAreRefused() throws Exception {
    String batch = " | solver astar2 --batch --format count";
    String grids = "HEAP=-Xmx512m; yes $'1 2 3\\n4 5 6\\n7 0 8' 2>/dev/null";
    assertThat(bash(grids + " | head -n 3000000" + batch + " | uniq -c").out().strip())
        .isEqualTo("1000000 1");
    assertThat(bash(grids + batch).out())
        .contains("line 1: over five million rows")
        .hasLineCount(1);
  }

  @Test
  void aGoalThatComesASecondLateCounts() throws Exception {
    String script = "(echo 123405786; sleep 1; echo Goal: 123450786) | solver bfs";
    assertThat(bash(script).out()).contains("Number of moves = 1\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"yes", "yes | tr -d '\\n'"})
  void endlessInputIsRefused(String source) throws Exception {
    bash("(" + source + ") 2>/dev/null | solver bfs").assertRefused("1 MiB");
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs 123405", "bfs --batch 123405", "scramble", "play", "--help"})
  void aFullDiskIsExitThree(String arguments) throws Exception {
    Result result = bash("solver " + arguments + " > /dev/full");
    assertThat(result.exit()).isEqualTo(3);
    assertThat(result.err()).startsWith("error: cannot write").hasLineCount(1);
  }

  @Test
  void aClosedPipeEndsAnEndlessBatchSilently() throws Exception {
    assertThat(bash("yes 123405 2>/dev/null | solver bfs --batch --format count | head -n 1"))
        .isEqualTo(new Result(0, "1\n", ""));
  }

  @Test
  @Exhaustive
  void dfsGivesUpAtADepthThatWouldFillTheHeap() throws Exception {
    Result result = bash("HEAP=-Xmx64m; solver dfs --max-depth 2000000000 867254301");
    assertThat(result.exit()).isEqualTo(3);
    assertThat(result.out()).startsWith("Gave up: out of memory");
  }

  @Test
  void theAssignmentLoadsFivePackages() throws Exception {
    String packages = " | grep -o ' puzzle[.][a-z]*' | sort -u | xargs";
    assertThat(bash("HEAP=-verbose:class; echo 013425786 | solver astar2" + packages).out())
        .isEqualTo("puzzle.board puzzle.cli puzzle.input puzzle.output puzzle.search\n");
  }

  @Test
  void theSolversOwnCommandsLoadNothingOfTheGrader() throws Exception {
    Result loaded = bash("HEAP=-verbose:class; solver scramble --moves 1; solver compare 123405");
    assertThat(loaded.out()).contains("puzzle.compare").doesNotContain("puzzle.grade");
  }

  @Test
  void theJarReadsItsOwnFilesInAnyFolder() throws Exception {
    assertThat(
            bash("mkdir 'wow!'; cp \"$JAR\" 'wow!'; JAR='wow!/solver.jar'; solver --version").out())
        .startsWith("solver 4.");
  }

  @Test
  void theBytesAreTheSameInAnyLocale() throws Exception {
    String commands = "solver IDS 123405 --format MOVES; solver compare 013425786";
    assertThat(bash("HEAP='-Duser.language=tr -Duser.country=TR'; " + commands))
        .isEqualTo(bash(commands));
  }

  private Result bash(String script) throws Exception {
    return Shell.bash(folder, script);
  }
}
