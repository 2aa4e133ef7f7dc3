package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import puzzle.cli.Result;

/** Programs that crash, hang, flood or leave children: {@code mvn verify -Dprograms}. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeBadEndsIT extends RealPrograms {
  @Test
  void badEndsAreCalledByTheirNames() throws Exception {
    write(
        folder,
        "boards.txt",
        "123456780\n123456708\n123456078\n123056478\n023156478\n",
        "hw.py",
        SEARCH
            + """
            import os
            tiles = sys.stdin.read().split()
            board = "".join(tiles)
            if board == "12345678*": raise KeyError("oops")
            if board == "123*56478": os.kill(os.getpid(), 11)
            while board == "*23156478": print("again " * 1000)
            solve("bfs", tiles)
            sys.exit(7)
            """);
    assertThat(
            bash("HEAP+=' -Xmx256m'; solver grade --algorithms bfs --boards boards.txt --format json hw.py")
                .out())
        .containsSubsequence(
            "\"passed\":2,\"boards\":5", "crashed", "KeyError", "SIGSEGV", "too much output");
  }

  @Test
  void aReportHoldsAnyOutput() throws Exception {
    write(
        folder,
        "hw.py",
        "print('x' + chr(0x1F9E9) * 200 + chr(27) + '[2J'); print(chr(27) + '[2J')");
    assertThat(bash("solver grade --reports out" + BRIEF + "hw.py").exit()).isEqualTo(4);
    assertThat(folder.resolve("out/hw.txt"))
        .content(StandardCharsets.UTF_8)
        .contains("1 | x", "2 | \\u001b[2J");
  }

  @Test
  void noOrphanOutlivesItsRun() throws Exception {
    write(
        folder,
        "hw.py",
        "import subprocess\nprint(subprocess.Popen(['sleep', '600'], start_new_session=True).pid, file=open('pids', 'a'))\n"
            + RIGHT);
    assertThat(bash("solver grade" + BRIEF + "-- python3 hw.py").exit()).isZero();
    assertAllDead();
  }

  /** A background job of a script ignores SIGINT, and Java treats SIGTERM alike. */
  @Test
  void anInterruptionLeavesNothingBehindAndGivesNoGrade() throws Exception {
    write(
        folder,
        "hw.py",
        "import os, time\nprint(os.getpid(), file=open('"
            + folder
            + "/pids', 'a'), flush=True)\ntime.sleep(600)");
    Result result =
        bash(
            "\"$JAVA\" $HEAP -jar \"$JAR\" grade -q --no-sandbox hw.py & until [ -s pids ]; do sleep 0.1; done; kill $!; wait");
    assertThat(result.out() + result.err()).isEmpty();
    assertAllDead();
  }

  private void assertAllDead() throws IOException {
    List<String> pids = Files.readAllLines(folder.resolve("pids"));
    assertThat(pids).isNotEmpty();
    for (String pid : pids) { // a zombie that nobody reaps has no command line
      Path command = Path.of("/proc", pid, "cmdline");
      assertThat(Files.exists(command) ? Files.readString(command) : "").isEmpty();
    }
  }
}
