package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.Isolated;
import puzzle.cli.Result;

/** The tests of real programs that watch the clock, and so run alone: {@code -Dprograms}. */
@Isolated
@Execution(ExecutionMode.SAME_THREAD)
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeClockIT extends RealPrograms {
  @Test
  void twoTimeoutsSkipAllButTheBoardsOutOfReach() throws Exception {
    write(
        folder,
        "boards.txt",
        "123456708\n123056478\n023156478\n203156478\n213456780\n",
        "hw.py",
        SEARCH
            + """
            import time
            tiles = sys.stdin.read().split()
            if tiles.index("*") < 4 and tiles[2] != "*":
                print("".join(tiles), file=open("hangs.txt", "a"), flush=True)
                time.sleep(600)
            solve("bfs", tiles)
            """);
    assertThat(
            bash("solver grade --algorithms bfs --boards boards.txt --timeout 2 --format json -- python3 hw.py")
                .out())
        .containsSubsequence(
            "\"passed\":2", "timed out after 2 s", "timed out after 2 s", "not run");
    assertThat(folder.resolve("hangs.txt")).hasContent("123*56478\n*23156478");
  }

  /** Each run needs 0.4 s of a processor, and must share it with up to seven others. */
  @Test
  void aRunIsNotStoppedForSharingTheProcessor() throws Exception {
    String slow = "import time\nwhile time.process_time() < 0.4: pass\n" + RIGHT;
    write(folder, "class/slow.py", slow);
    assertThat(
            bash("taskset -pc 0 $$; solver grade --format csv --class class --algorithms bfs --boards 12 --timeout 1.5 --jobs 8")
                .rows())
        .endsWith("slow,graded,10,10,10,,,,,,,");
  }

  @Test
  void timeInWhichTheGradingWasStoppedDoesNotCount() throws Exception {
    write(
        folder,
        "hw.py",
        SEARCH
            + """
        import os, time
        tiles = sys.stdin.read().split()
        if tuple(tiles) == GOAL:
            print(os.getpid(), file=open("pid", "w"), flush=True)
            while not os.path.exists("woken"): time.sleep(0.02)
        solve("bfs", tiles)
        """);
    Result result =
        bash(
            "\"$JAVA\" $HEAP -jar \"$JAR\" grade --timeout 3"
                + BRIEF
                + "-- python3 hw.py &"
                + " until [ -s pid ]; do sleep 0.05; done; kill -STOP $! $(< pid); sleep 4;"
                + " kill -CONT $! $(< pid); sleep 0.3; touch woken; wait $!");
    assertThat(result.out()).contains("4 of 4 boards passed");
  }

  /** Each run writes down that it began, and how it ends if it is left a second more. */
  @Test
  void aProgramThatSpinsAfterItsAnswerIsLeftItsTimeOnlyTwice() throws Exception {
    write(
        folder,
        "hw.py",
        RIGHT
            + """
        import time
        print("began", file=open("log", "a"), flush=True)
        while time.process_time() < 2: pass
        print("left", file=open("log", "a"), flush=True)
        while True: pass
        """);
    Result result = bash("solver grade --algorithms bfs --boards 10 --timeout 3 -- python3 hw.py");
    assertThat(result.out()).contains("10 of 10 points (graded)", "bad-ending in bfs (no cost)");
    List<String> log = Files.readAllLines(folder.resolve("log"));
    assertThat(List.of(Collections.frequency(log, "began"), Collections.frequency(log, "left")))
        .containsExactly(1 + 10, 2);
  }
}
