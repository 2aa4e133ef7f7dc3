package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import puzzle.cli.Result;

/** Scores and reports for real programs: {@code mvn verify -Dprograms}. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeReportsIT extends RealPrograms {
  @Test
  void showsAStudentTheShortestFailingBoardAndHowToRepeatIt() throws Exception {
    write(folder, "hw1.py", RIGHT.replace("CUTOFF = 10", "CUTOFF = 9"));
    Result result = bash("solver grade --algorithms ids -- python3 hw1.py");
    assertThat(result.out())
        .containsSubsequence(
            "(10 moves)", "solvable in 10 moves", "1 | Goal not found", "To repeat: ");
    assertThat(result.exit()).isEqualTo(1);
    assertThat(bash(result.out().replaceAll("(?s).*To repeat: ", "")).out())
        .startsWith("Goal not found");
  }

  @Test
  void aRightProgramEarnsEverything() throws Exception {
    write(folder, "hw1.py", RIGHT);
    Result result = bash("solver grade -q --format csv hw1.py");
    assertThat(result.rows()).endsWith("hw1,graded,35,35,10,10,7.5,7.5,,,,,,,");
    assertThat(result.exit()).isZero();
  }

  @Test
  void ordinaryHabitsCostNothing() throws Exception {
    write(
        folder.resolve("class"),
        "clears.py",
        "import os; os.system('cls')\n"
            + RIGHT.replace("        return\n", "        sys.exit(1)\n"),
        "debugs.py",
        RIGHT.replace("pop(frontier)[2]", "pop(frontier)[2]; print(*path[-1], file=sys.stderr)"),
        "dots.py",
        RIGHT.replace(
            "        print()", "        print(); print('.', end='', file=sys.stderr, flush=True)"),
        "german.py",
        RIGHT.replace("Goal not found within the depth limit.", "Ziel nicht erreicht")
            + "input('Enter')",
        "pauses.cpp",
        "#include <cstdlib>\nstruct End { ~End() { system(\"pause\"); } } atEnd;\n" + CPP,
        "waits.py",
        RIGHT + "input('Press Enter')");
    Result result = bash("solver grade -q --format csv --class class --reports out" + BRIEF);
    assertThat(result.rows().subList(1, 7)).allMatch(row -> row.matches("\\w+,graded,10,10,10,.*"));
    assertThat(folder.resolve("out").toFile().list())
        .filteredOn(name -> !name.startsWith("."))
        .hasSize(6)
        .allMatch(name -> name.endsWith(".txt"));
  }

  @Test
  void aRubricAndOnlyRegradeOneRowAndItsFailingRunsAreKept() throws Exception {
    String early = RIGHT.replace("CUTOFF = 10", "CUTOFF = 9") + "print('-' * 99999)";
    write(
        folder,
        "class/ADA.py",
        RIGHT,
        "class/ada.py",
        early,
        "ours.txt",
        "cutoff-early 50%",
        "out/ada-2/bfs-board-1.txt",
        "stale");
    Result result =
        bash(
            "solver grade --format csv --class class --only ada --rubric ours.txt --reports out --algorithms bfs");
    assertThat(result.rows()).hasSize(2).endsWith("ada,graded,5,10,5,,bfs: cutoff-early,,,,,");
    assertThat(folder.resolve("out").toFile().list())
        .containsOnly("ada-2", "ada-2.txt", ".solver-cache", ".solver-files", "kept");
    assertThat(folder.resolve("out/ada-2/bfs-board-1.txt")).doesNotExist();
    assertThat(Files.readString(folder.resolve("out/ada-2/bfs-board-21.txt")))
        .containsSubsequence("(10 moves)", "| python3 ada.py bfs", "Goal not found", "left out]")
        .hasSizeBetween(64 << 10, 65 << 10);
  }
}
