package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The manual's {@code run_autograder}, run as root as Gradescope does. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
@EnabledIfSystemProperty(named = "user.name", matches = "root")
class GradescopeIT extends RealPrograms {
  private static final String RUN = "PATH=$PWD/broken:$PATH TMPDIR=$PWD bash run_autograder";

  @BeforeEach
  void layOutTheFolders() throws Exception {
    String script =
        Files.readString(Path.of("src/docs/grading.md"))
            .replace("\r\n", "\n")
            .replaceAll("(?s).*```bash\n(#![^`]*?# run_autograder.*?)```.*", "$1")
            .replace("/autograder", folder.toString());
    write(folder, "run_autograder", script);
    bash(
        "chmod 755 .; mkdir source results broken; ln -s /bin/false broken/bwrap; cp \"$JAR\" source");
  }

  @Test
  void aProgramIsGradedWithNoWayToTheSourceOrTheResults() throws Exception {
    String looksAround =
        "import os; assert not any(os.access('%s/' + f, os.X_OK) for f in ('source', 'results'))\n";
    write(folder, "submission/hw.py", looksAround.formatted(folder) + RIGHT);
    assertThat(bash(RUN).exit()).isZero();
    assertThat(results()).isEqualTo("35 passed passed passed passed\n");
  }

  @Test
  void aProgramThatCannotRunHasResultsToo() throws Exception {
    write(folder, "submission/hw.ipynb", "");
    assertThat(bash(RUN).exit()).isZero();
    assertThat(results()).startsWith("0");
  }

  @Test
  void aFailureOfJavaLeavesNoResults() throws Exception {
    write(folder, "submission/hw.py", RIGHT);
    assertThat(bash("_JAVA_OPTIONS=-Xmx1k " + RUN).exit()).isNotZero();
    assertThat(bash("echo > source/solver.jar; " + RUN).exit()).isNotZero();
    assertThat(folder.resolve("results")).isEmptyDirectory();
  }

  private String results() throws Exception {
    return bash("python3 -c \"import json; r = json.load(open('results/results.json')); print(r['score'], *(t['status'] for t in r['tests']))\"")
        .out();
  }
}
