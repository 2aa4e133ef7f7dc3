package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.testing.Effort.Exhaustive;

/** A heap that is enough for a search, or for giving it up, is enough for its page. */
class PageHeapIT {
  @Test
  void aSearchThatFillsTheHeapGivesAPage(@TempDir Path folder) throws Exception {
    aSmallHeapStillGivesTheWholePage("bfs 867254301 --max-depth none", 3, folder);
  }

  @ParameterizedTest
  @Exhaustive
  @CsvSource({
    "dfs 123587046 --max-depth 200000, 3",
    "dfs 123587046 --max-depth 12008, 0",
    "ids 052874613 --max-depth none, 0"
  })
  void aSmallHeapStillGivesTheWholePage(String search, int exit, @TempDir Path folder)
      throws Exception {
    Result result = Shell.bash(folder, "HEAP=-Xmx16m; solver -q " + search + " --format html");
    assertThat(result.exit()).isEqualTo(exit);
    assertThat(result.out()).endsWith("</html>\n");
  }
}
