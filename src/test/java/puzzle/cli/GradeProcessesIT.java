package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** How real processes are started, stopped and killed: {@code mvn verify -Dprograms}. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeProcessesIT extends RealPrograms {
  private static final String FAILS = "print(\"Goal not found within the depth limit.\")";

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

  @Test
  void anySignalIsACrash() throws Exception {
    for (int signal : List.of(5, 10)) {
      write(
          folder,
          "class/s" + signal + ".py",
          RIGHT.replace(FAILS, "print('hm'); import os; os.kill(os.getpid(), " + signal + ")"));
    }
    assertThat(bash("solver grade --format csv --class class" + BRIEF).lines())
        .endsWith(
            "s10,graded,8.5,10,8.5,,bfs: no-end,,,,,", "s5,graded,8.5,10,8.5,,bfs: no-end,,,,,");
  }

  @Test
  void aFailedAssertIsGradedAsAnAbort() throws Exception {
    String loop = "    int blank =";
    String program = "#include <cassert>\n" + CPP;
    write(
        folder.resolve("class"),
        "abort.cpp",
        program.replace(loop, "if (path.size() / 9 > 10) abort();" + loop),
        "assert.cpp",
        program.replace(loop, "int depth = path.size() / 9 - 1; assert(depth < 10);" + loop));
    assertThat(
            bash("solver grade --format csv --class class --algorithms bfs").lines().stream()
                .skip(1))
        .hasSize(2)
        .allMatch(row -> row.contains(",review,5.5,") && row.contains("no-end, crashes"));
  }

  @Test
  void aBrokenPythonIsNamedAndNoStudentIsBlamed() throws Exception {
    write(
        folder,
        "class/ada.py",
        RIGHT,
        "bin/python3",
        "#!/bin/sh\necho 'No developer tools were found' >&2; exit 1\n");
    for (String what : List.of("--class class", "-- python3 class/ada.py")) {
      assertThat(
              bash("chmod +x bin/*; PATH=$PWD/bin:$PATH; solver grade --format csv" + BRIEF + what)
                  .out())
          .contains(",not-run,,", "python3 does not work", "No developer tools were found");
    }
  }

  @Test
  void aNoteOnAnotherVersionOfPythonGivesThisOne() throws Exception {
    write(
        folder.resolve("class"),
        "ada.py",
        "print 'x'",
        "bob.py",
        "import Queue",
        "cy.py",
        RIGHT.replace(FAILS, "xrange(1)"));
    assertThat(bash("solver grade --format csv --class class" + BRIEF).lines().stream().skip(1))
        .hasSize(3)
        .allMatch(
            row -> row.matches(".*with Python 3\\.\\d+.*(another version|only Python 2 has).*"))
        .noneMatch(row -> row.contains("program's own") || row.contains("install it"));
  }

  @Test
  void theRarerWaysInAreFound() throws Exception {
    write(
        folder.resolve("class"),
        "first.py",
        SEARCH + "solve(sys.argv[2], open(sys.argv[1]).read().split())",
        "lines.py",
        SEARCH + "solve(sys.argv[1], [input() for _ in range(9)])",
        "title.py",
        SEARCH + "solve({'Bfs': 'bfs'}[sys.argv[1]], sys.stdin.read().split())");
    assertThat(bash("solver grade --format csv --class class" + BRIEF).lines().stream().skip(1))
        .hasSize(3)
        .allMatch(row -> row.endsWith(",graded,10,10,10,,,,,,,"));
  }

  @Test
  void theCommandToRepeatBuildsAProgramThatHasALineInCommands() throws Exception {
    write(
        folder,
        "ada/hw.cpp",
        CPP.replace("<= 10", "<= 9"),
        "commands",
        "ada\t./hw {algorithm} {tiles}");
    assertThat(bash("solver grade --commands commands ada" + BRIEF).out())
        .containsPattern("To repeat: g\\+\\+ .*; \\./hw bfs");
  }
}
