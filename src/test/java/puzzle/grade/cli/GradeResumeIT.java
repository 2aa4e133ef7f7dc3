package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.cli.Result;

/**
 * A resumed grading equals a fresh one, and runs no more than it must: {@code -Dprograms}. The
 * programs log their runs, so they get no sandbox.
 */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeResumeIT extends RealPrograms {
  private static final String EARLY = RIGHT.replace("CUTOFF = 10", "CUTOFF = 9");
  private static final String GRADE =
      "solver grade --no-sandbox --class class --format json --algorithms bfs --boards boards --rubric rubric --commands commands --rulings rulings $MORE ";

  @BeforeEach
  void layOutAClass() throws Exception {
    write(
        folder,
        "class/ada_1_11_hw.py",
        logs("ada") + RIGHT,
        "class/bob_2_12_hw.py",
        logs("bob") + EARLY,
        "boards",
        "123456708\n123587046\n",
        "rubric",
        "",
        "commands",
        "",
        "rulings",
        "");
    write(
        folder,
        "rulings",
        bash(GRADE.replace("json", "csv") + "--only bob").versioned("bob,total,3,Why"));
  }

  private String logs(String name) {
    return "print('" + name + "', file=open('" + folder + "/log', 'a'), flush=True)\n";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "true |",
        "echo ada,bfs,1 > rulings |",
        "mv class/bob_2_12_hw.py class/bob_LATE_5_13_hw.py |",
        "echo old > out/bob.txt.bak; rm out/ada.txt out/bob.txt.bak; MORE='--jobs 1' |",
        "sed -i 's/CUTOFF = 9/CUTOFF = 8/' class/bob* | bob",
        "touch class/ada_1_14_data.csv | ada",
        "printf 'ada\\tpython3 hw.py' > commands | ada",
        "rm out/bob/* | bob",
        "echo cutoff-early 50% > rubric | ada bob",
        "echo 123450786 >> boards | ada bob",
        "MORE='--timeout 9' | ada bob",
        "MORE='--points 4' | ada bob",
        "MORE='--max-depth 9' | ada bob",
        "cp \"$JAR\" new.jar; jar uf new.jar boards; JAR=new.jar | ada bob",
        "truncate -s -3 out/.solver-cache/* | ada bob",
        "for f in out/.solver-cache/*; do echo junk > $f; done | ada bob"
      })
  void afterAChange(String change, String runAgain) throws Exception {
    bash(GRADE + "--reports out; : > log");
    assertResumes(change + "; ", runAgain == null ? List.of() : List.of(runAgain.split(" ")));
  }

  @Test
  void afterCtrlCHalfWay() throws Exception {
    String waits =
        "import os, time\nwhile not os.path.exists('" + folder + "/go'): time.sleep(0.05)\n";
    write(folder, "class/bob_2_12_hw.py", logs("bob") + waits + EARLY);
    // With job control, the signal goes to the students' programs too, as from a terminal.
    // A build that runs in the background ignores the signal, and the grader would inherit that.
    bash(
        "set -m; "
            + GRADE.replace("solver", "env --default-signal=INT \"$JAVA\" $HEAP -jar \"$JAR\"")
            + "--reports out 2> err & until [ -s err ]; do sleep 0.1; done;"
            + " kill -INT -$!; wait; touch go; : > log");
    assertThat(folder.resolve("err")).content().contains("partial");
    assertResumes("", List.of("bob"));
  }

  @Test
  void afterOnlyOneRowOrARowThatWasNotRun() throws Exception {
    write(folder, "class/cy_3_13_hw.py", logs("cy") + "import no_such_module");
    bash(GRADE + "--reports out --only ada --only cy; : > log");
    assertResumes("", List.of("bob", "cy"));
  }

  private void assertResumes(String before, List<String> runAgain) throws Exception {
    Result resumed =
        bash(
            before
                + GRADE
                + "--reports out --resume; cp log resumed.log; "
                + GRADE
                + "-q --reports fresh > fresh.json");
    assertThat(resumed.out())
        .contains("\"ada\"")
        .isEqualTo(Files.readString(folder.resolve("fresh.json")));
    assertThat(bash("diff -r -x .solver-cache -x marks -x changes.csv -x kept out fresh"))
        .isEqualTo(new Result(0, "", ""));
    assertThat(Files.readAllLines(folder.resolve("resumed.log")).stream().distinct())
        .containsExactlyInAnyOrderElementsOf(runAgain);
    assertThat(resumed.err())
        .contains("reused " + (resumed.rows().size() - runAgain.size()) + " of ");
  }

  @Test
  void aRowThatWasNotRunSaysWhyItsRulingIsNotEnough() throws Exception {
    write(folder, "class/cy_3_13_hw.pdf", "");
    write(folder, "rulings", bash(GRADE.replace("json", "csv") + "--only cy").versioned("cy"));
    Result result = bash(GRADE);
    assertThat(result.err()).contains("needs a ruling on its total, or on every algorithm: cy");
    assertThat(result.exit()).isEqualTo(4);
  }

  @Test
  void theCacheIsInNoRunsCopy() throws Exception {
    write(
        folder, "ada/hw.py", "import os; assert not os.path.exists('out/.solver-cache')\n" + RIGHT);
    String twice = ("solver grade ada --reports ada/out" + BRIEF + ";").repeat(2);
    assertThat(bash(twice).exit()).isZero();
    assertThat(folder.resolve("ada/out/.solver-cache")).isNotEmptyDirectory();
  }

  /** The library fails every request for a lock, as a network drive under macOS does. */
  @Test
  void aFolderThatCannotBeLockedGetsAWarning() throws Exception {
    String noLocks =
        """
        #include <errno.h>
        #include <sys/syscall.h>
        #include <unistd.h>
        int fcntl(int file, int request, long argument) {
          if (request != 6) return syscall(SYS_fcntl, file, request, argument);
          errno = ENOTSUP;
          return -1;
        }
        int fcntl64(int file, int request, long argument) { return fcntl(file, request, argument); }
        """;
    write(folder, "nolocks.c", noLocks, "hw.py", RIGHT);
    Result result =
        bash(
            "gcc -shared -fPIC nolocks.c -o nolocks.so; LD_PRELOAD=$PWD/nolocks.so solver grade -q hw.py --reports own"
                + BRIEF);
    assertThat(result.err()).matches("warning: .*cannot be locked.*\n");
    assertThat(folder.resolve("own/hw.txt")).content().startsWith("hw: 10 of 10");
  }

  @Test
  void bothFormsOfAnAccentKeepTheirRowAndReport() throws Exception {
    Result result =
        bash(
            "export LC_ALL=C.UTF-8; mkdir two; cp class/ada* two/Jos$'\\xc3\\xa9'.py; cp class/bob* two/Jose$'\\xcc\\x81'.py;"
                + " solver grade --class two --reports out"
                + BRIEF
                + "> table; head -qn 1 out/*.txt");
    assertThat(result.rows())
        .hasSize(2)
        .anyMatch(line -> line.contains(": 10 of"))
        .anyMatch(line -> line.contains(": 0 of"));
  }
}
