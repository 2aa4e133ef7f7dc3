package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;
import static puzzle.testing.Zips.zip;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** An old file must not be graded in silence: {@code mvn verify -Dprograms}. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeNamesakesIT extends RealPrograms {
  private static final String PLAIN_JAVA = JAVA.replace("package edu.course;", "");
  private static final String SILENT = "def solve(puzzle): pass  # began as hw1.py\n";

  /** For each student, what the note must say. */
  private final Map<String, String> notes = new TreeMap<>();

  private void handIn(String student, String... namesAndContents) throws IOException {
    write(folder.resolve("class").resolve(student), namesAndContents);
  }

  private void doubt(String note, String... namesAndContents) throws IOException {
    String student = "s" + (char) ('a' + notes.size());
    notes.put(student, note);
    handIn(student, namesAndContents);
  }

  @Test
  void aNamesakeThatGivesNoAnswerNeedsAReview() throws Exception {
    doubt(
        "puzzle.py gives no answer",
        "puzzle_old.py",
        RIGHT,
        "puzzle.py",
        "print('1. BFS'); input('Choose: ')");
    doubt("hw1_v2.py gives no answer", "hw1_v1.py", RIGHT, "hw1_v2.py", SILENT);
    doubt("hw1.py gives no answer", "old/hw1.py", RIGHT, "hw1.py", SILENT);
    doubt("HW1-1.py gives no answer", "hw1.py", RIGHT, "HW1-1.py", SILENT);
    doubt("hw1-1.ipynb gives no answer", "hw1.py", RIGHT, "hw1-1.ipynb", "{}");
    doubt("hw1-1.zip gives no answer", "hw1.py", RIGHT, "hw1-1.zip", zip("hw1.py", RIGHT));
    doubt(
        "Solver2.java gives no answer",
        "Solver.java",
        PLAIN_JAVA,
        "Solver2.java",
        "/* Solver */ class Solver2 { public static void main(String[] a) {} }");
    doubt(
        "Solver-1.java gives no answer",
        "Solver.java",
        PLAIN_JAVA,
        "Solver-1.java",
        "class Draft {}");
    doubt("hw2.c gives no answer", "hw1.c", C, "hw2.c", "int main() { return 0; }");
    doubt("puzzle.py gives no answer", "Puzzle_old.cpp", CPP, "puzzle.py", SILENT);
    assertThat(rows("", ""))
        .hasSameSizeAs(notes.keySet())
        .allSatisfy(
            row ->
                assertThat(row)
                    .contains(",review,10,")
                    .containsOnlyOnce(notes.get(row.substring(0, 2)))
                    .containsOnlyOnce("another program was graded"));
  }

  @Test
  void aNamesakeThatIsUsedOrAnswersOrIsADocumentNeedsNone() throws Exception {
    handIn("direct", "puzzle.py", "import sys, puzzle_utils\n" + RIGHT, "puzzle_utils.py", "");
    handIn(
        "indirect",
        "puzzle.py",
        "import search\n" + RIGHT,
        "search.py",
        "from lib.puzzle_state import *",
        "lib/puzzle_state.py",
        "");
    handIn("plots", "hw1.py", RIGHT, "hw1_plots.ipynb", "[\n  \"from hw1 import solve\\n\"\n]");
    handIn(
        "runner",
        "hw1.py",
        RIGHT,
        "run_hw1.py",
        "import subprocess\nCOMMAND = ['python3', 'hw1.py']");
    handIn("documents", "hw1.py", RIGHT, "hw1.pdf", "", "hw1.txt", "", "hw1.md", "", "plot.py", "");
    handIn("both", "hw1_v1.py", RIGHT, "hw1_v2.py", RIGHT);
    handIn(
        "java",
        "Solver.java",
        PLAIN_JAVA + "class Uses { SolverNode node; }",
        "SolverNode.java",
        "class SolverNode {}");
    handIn("c", "puzzle.c", C, "puzzle_queue.c", "int unused() { return 0; }");
    assertThat(rows("", "")).hasSize(8).allMatch(row -> row.matches(FULL_POINTS));
  }

  @Test
  void aNamesakeThatAnswersInAnotherWayIsNamedIfPointsAreLost() throws Exception {
    handIn(
        "ada",
        "hw1_v1.py",
        RIGHT.replace("CUTOFF = 10", "CUTOFF = 9"),
        "hw1_v2.py",
        SEARCH + "solve(sys.argv[1], sys.argv[2].split())\n");
    assertThat(rows("", ""))
        .singleElement()
        .asString()
        .contains(",review,", "hw1_v2.py answers too");
  }
}
