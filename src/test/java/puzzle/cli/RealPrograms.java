package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import puzzle.output.Resources;

/** What the tests that grade real programs share. They need Linux, python3, gcc and g++. */
@Execution(ExecutionMode.CONCURRENT)
abstract class RealPrograms {
  static final String SEARCH = Resources.text(Result.class, "/programs/search.py");
  static final String JAVA = Resources.text(Result.class, "/programs/Solver.java.txt");
  static final String C = Resources.text(Result.class, "/programs/solver.c");
  static final String CPP = Resources.text(Result.class, "/programs/solver.cpp");
  static final String RIGHT = SEARCH + "solve(sys.argv[1], sys.stdin.read().split())\n";

  /** One algorithm on four boards: 0, 10 and 11 moves, and unsolvable. */
  static final String BRIEF = " --algorithms bfs --boards 4 ";

  @TempDir Path folder;

  @AfterEach
  void leavesNoScratchFiles() {
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
  }

  Result bash(String script) throws Exception {
    return Shell.bash(
        folder, "unset PYTHONUNBUFFERED; mkdir -p tmp; HEAP=-Djava.io.tmpdir=$PWD/tmp; " + script);
  }
}
