package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.cli.Result;
import puzzle.cli.Shell;
import puzzle.testing.Effort;

@EnabledOnOs(OS.LINUX)
class CheckIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"yes 1", "yes $'1 2 3\\n4 5 6\\n7 8 *\\n'", "yes - | tr -d '\\n'"})
  void theLongestAnswerIsJudgedInASmallHeap(String source) throws Exception {
    String size = Effort.either("HEAP=-Xmx32m; BYTES=262144", "HEAP=-Xmx256m; BYTES=16777216");
    Result result =
        Shell.bash(
            folder,
            size + "; (" + source + ") 2>/dev/null | head -c $BYTES | solver check 123450786");
    assertThat(result.out()).matches("(FAIL|UNCLEAR): .*\n").doesNotContain("MiB");
  }
}
