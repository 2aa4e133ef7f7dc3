package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** How real processes are started, stopped and killed: {@code mvn verify -Dprograms}. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeProcessesIT extends RealPrograms {
  private static final String FAILS = "print(\"Goal not found within the depth limit.\")";

  @Test
  void anySignalIsACrash() throws Exception {
    for (int signal : List.of(5, 10)) {
      write(
          folder,
          "class/s" + signal + ".py",
          RIGHT.replace(FAILS, "print('hm'); import os; os.kill(os.getpid(), " + signal + ")"));
    }
    assertThat(bash("solver grade --format csv --class class" + BRIEF).rows())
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
            bash("solver grade --format csv --class class --algorithms bfs").rows().stream()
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
    assertThat(bash("solver grade --format csv --class class" + BRIEF).rows().stream().skip(1))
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
    assertThat(bash("solver grade --format csv --class class" + BRIEF).rows().stream().skip(1))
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
