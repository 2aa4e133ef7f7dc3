package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;
import static puzzle.testing.Zips.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import puzzle.cli.Result;
import puzzle.grade.process.Sandbox;

/** Finding, building and calling real programs: {@code mvn verify -Dprograms}. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeProgramsIT extends RealPrograms {
  @Test
  void findsEachWayToTakeABoard() throws Exception {
    write(
        folder.resolve("class"),
        "file/plot.py",
        "import sys, no_such_module; sys.argv; '__main__'",
        "file/src/search.py",
        SEARCH,
        "file/src/hw.py",
        "from search import *\nsolve(sys.argv[1], open(sys.argv[2]).read().split(' '))",
        "line.py",
        SEARCH + "solve(sys.argv[1], input().split())",
        "mixed.py",
        SEARCH + "solve({'DFS': 'dfs', 'astar2': 'astar2'}[sys.argv[1]], sys.argv[2].split())",
        "named/search.py",
        SEARCH,
        "named/dfs.py",
        "from search import *\nsolve('dfs', sys.argv[2:])",
        "named/a_star2.py",
        "from search import *\nsolve('astar2', sys.argv[2:])",
        "zero.py",
        SEARCH + "solve(sys.argv[1], [str(int(t) or '*') for t in sys.argv[2:]])");
    Result result =
        bash("solver grade --class class --algorithms dfs,astar2 --boards 4 --reports class/out");
    assertThat(result.out()).endsWith("5 submissions, all graded.\n");
    assertThat(result.rows().subList(1, 6)).allMatch(row -> row.matches("\\w+ +graded +17.5 .*"));
    assertThat(result.exit()).isZero();
    assertThat(report("file")).contains("python3 hw.py (in src); the board is one line in a file");
    assertThat(report("line")).contains("one line on standard input");
    assertThat(report("mixed"))
        .containsPattern("for dfs as .*one argument.*capitals.\nStarted for astar2");
    assertThat(report("named"))
        .contains("for dfs as python3 dfs.py", "for astar2 as python3 a_star2.py");
    assertThat(report("zero")).contains("a tile an argument, with 0 for the blank");
  }

  @Test
  void gradesABlackboardDownloadInEveryLanguage() throws Exception {
    String time = "_attempt_2026-02-03-08-00-00";
    write(
        folder,
        "bulk.zip",
        zip(
            "HW1_ada_attempt_2026-02-01-08-00-00_hw.py",
            "print('No solution')",
            "HW1_ada" + time + "_hw.py",
            RIGHT,
            "HW1_ada" + time + ".txt",
            "receipt",
            "HW1_bob" + time + "_hw.zip",
            zip(
                "hw/src/edu/course/Solver.java",
                "// Jos\u00e9\n" + JAVA,
                "__MACOSX/hw/._Solver.java",
                "\0"),
            "HW1_cy" + time + "_solver.cpp",
            CPP,
            "HW1_dee" + time + "_main.c",
            "#include <stdio.h>\nint main() { puts(\"No solution\"); }"));
    assertThat(rows("bulk.zip"))
        .containsExactly(
            "ada,graded,10,10,10,,,,,,,",
            "bob,graded,10,10,10,,,,,,,",
            "cy,graded,10,10,10,,,,,,,",
            "dee,review,0,10,0,bfs: nothing was solved; check that --goal and --algorithms are those of the handout; or the program may know this algorithm by another name, which --commands can give it,bfs: solved-board, cutoff-early, nothing-solved,,,,,");
  }

  @Test
  void oneSubmissionsFaultCostsNoOtherItsRow() throws Exception {
    write(
        folder,
        "bulk.zip",
        zip(
            "ada_1_11_hw.zip",
            "not a zip",
            "bob_2_12_Solver-1.java",
            JAVA.replace("int blank", "blank"),
            "cy_LATE_3_13_hw.py",
            "import no_such_module",
            "dee_4_14_report.pdf",
            "%PDF",
            "eve_5_15_hw.py",
            SEARCH + "solve(sys.argv[1], list('*13425786'))",
            "fay_6_16_Solver-2.java",
            JAVA.replace("package edu.course;", "")));
    assertThat(rows("bulk.zip"))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("ada,not-run,,10,,cannot unpack hw.zip"),
            row ->
                assertThat(row)
                    .startsWith("bob,not-run,,")
                    .contains("javac failed: Solver.java:16: error"),
            row ->
                assertThat(row)
                    .startsWith("cy,not-run,,")
                    .contains("lacks the Python module no_such_module")
                    .endsWith(",3,yes,,,"),
            row -> assertThat(row).startsWith("dee,not-run,,").contains("found no program"),
            row -> assertThat(row).startsWith("eve,not-run,,").contains("--commands"),
            row -> assertThat(row).isEqualTo("fay,graded,10,10,10,,,6,,,,"));
  }

  @Test
  void aRunnableJarRunsAndAMissingCompilerIsNamed() throws Exception {
    write(folder, "Solver.java", JAVA, "class/bob.cpp", CPP);
    bash(
        "javac -d . Solver.java && jar cfe class/ada.jar edu.course.Solver edu; mkdir bin; ln -s \"$JAVA\" $(command -v bwrap) bin");
    assertThat(bash("PATH=$PWD/bin; solver grade --format csv --class class" + BRIEF).rows())
        .endsWith(
            "ada,graded,10,10,10,,,,,,,",
            "bob,not-run,,10,,\"this machine lacks g++; install it and grade again; "
                + Sandbox.ADVICE
                + "\",,,,,,");
  }

  @Test
  void aCommandsFileStartsTheExceptionsInCopiesOfTheirOwn() throws Exception {
    write(
        folder,
        "class/ada/app.py",
        SEARCH
            + "import time; time.sleep(0.1)\nsolve(sys.argv[1], open('state.txt').read().split())",
        "class/bob/main.py",
        SEARCH
            + "assert sys.argv[2] == '1 2 3 4 5 6 7 8 *'\nsolve(sys.argv[3], sys.argv[1].split())",
        "commands.tsv",
        "# exceptions\r\nada\tcp {file} state.txt && python3 app.py {algorithm}\r\n\r\nbob\tpython3 main.py \"{board}\" {goal}\r\nbbo\tls\r\n");
    Result result =
        bash("solver grade --format csv --class class --jobs 6 --commands commands.tsv" + BRIEF);
    assertThat(result.rows()).endsWith("ada,graded,10,10,10,,,,,,,", "bob,graded,10,10,10,,,,,,,");
    assertThat(result.err()).contains("fit no submission: bbo");
    assertThat(folder.resolve("class/ada").toFile().list()).containsExactly("app.py");
  }

  @Test
  void theManualsCommandsStartTheirKindsOfProgram() throws Exception {
    String commands =
        Files.readString(Path.of("src/docs/grade-reference.md"))
            .replaceAll("(?s).*```text\\R(cy.*?)```.*", "$1");
    write(
        folder,
        "commands.tsv",
        commands,
        "class/cy/menu.py",
        SEARCH + "solve({'1': 'bfs'}[input()], input().split())",
        "class/dee/hw.py",
        SEARCH
            + "tiles = input().split()\nassert tuple(input().split()) == GOAL\nsolve('bfs', tiles)",
        "class/eve/hw.py",
        SEARCH + "solve(sys.argv[1], list(sys.argv[2]))");
    assertThat(bash("solver grade --class class --commands commands.tsv" + BRIEF).out())
        .contains("3 submissions, all graded")
        .doesNotContain("faults");
  }

  @Test
  void aWrongAnswerIsGradedAndNotTakenForAWrongCall() throws Exception {
    write(
        folder.resolve("class"),
        "backwards.py",
        RIGHT.replace("in path:", "in path[::-1]:"),
        "both/main.py",
        RIGHT.replace("CUTOFF = 10", "CUTOFF = 9"),
        "both/second.py",
        RIGHT,
        "same.py",
        "print('right, down')",
        "words.py",
        RIGHT.replace("for board in path:", "print('right, down')\n    for board in []:"));
    assertThat(rows("class"))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("backwards,graded,9,"),
            row ->
                assertThat(row)
                    .startsWith("both,review,")
                    .contains("python3 second.py answers too"),
            row -> assertThat(row).startsWith("same,review,0,").contains("nothing was solved"),
            row -> assertThat(row).startsWith("words,review,0,").contains("could not be read"));
  }

  private List<String> rows(String place) throws Exception {
    Result result = bash("solver grade --format csv --class " + place + BRIEF);
    assertThat(result.exit()).isEqualTo(4);
    return result.rows().stream().skip(1).map(row -> row.replace("\"", "")).toList();
  }

  private String report(String name) throws IOException {
    return Files.readString(folder.resolve("class/out/" + name + ".txt"));
  }
}
