package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import puzzle.cli.Result;
import puzzle.cli.Shell;
import puzzle.output.Resources;

/** What the tests that grade real programs share. They need Linux, python3, gcc, g++ and bwrap. */
@Execution(ExecutionMode.CONCURRENT)
abstract class RealPrograms {
  static final String SEARCH = Resources.text(Result.class, "/programs/search.py");
  static final String JAVA = Resources.text(Result.class, "/programs/Solver.java.txt");
  static final String C = Resources.text(Result.class, "/programs/solver.c");
  static final String CPP = Resources.text(Result.class, "/programs/solver.cpp");
  static final String RIGHT = SEARCH + "solve(sys.argv[1], sys.stdin.read().split())\n";

  /** One algorithm on four boards: 0, 10 and 11 moves, and unsolvable. */
  static final String BRIEF = " --algorithms bfs --boards 4 ";

  static final String FULL_POINTS = "\\w+,graded,10,10,10,,,,,,,";

  /** Root may read a file of mode 0, so these commands make {@code solver} run as nobody. */
  static final String AS_ORDINARY_USER =
      "if [ $(id -u) = 0 ]; then cp \"$JAR\" .; chmod -R a+rwX .; solver() { runuser -m -u nobody -- \"$JAVA\" $HEAP -jar solver.jar \"$@\"; }; fi; ";

  /** These gradings end before the optimizing compiler or G1 could earn back their time. */
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  @TempDir Path folder;

  @AfterEach
  void leavesNoScratchFiles() {
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
  }

  /**
   * The rows of the class in the folder {@code class}, after these commands and with these options.
   */
  List<String> rows(String before, String options) throws Exception {
    Result result = bash(before + "solver grade --format csv --class class " + options + BRIEF);
    assertThat(result.rows()).as(result.err()).isNotEmpty();
    return result.rows().stream().skip(1).toList();
  }

  /**
   * The system's Python comes first, since one behind pyenv takes several times as long to start.
   */
  Result bash(String script) throws Exception {
    return Shell.bash(
        folder,
        "OWN_PATH=$PATH; PATH=/usr/bin:$PATH; unset PYTHONUNBUFFERED; mkdir -p tmp; HEAP=\""
            + QUICK_START
            + " -Djava.io.tmpdir=$PWD/tmp\"; "
            + script);
  }
}
