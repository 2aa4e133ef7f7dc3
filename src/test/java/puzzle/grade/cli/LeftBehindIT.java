package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import puzzle.cli.Result;

/** Whatever a build or a run leaves behind harms no other row: {@code mvn verify -Dprograms}. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class LeftBehindIT extends RealPrograms {
  /** javac starts this plugin from any jar on its class path. It runs the student's build.sh. */
  private static final String PLUGIN =
      """
      public class P implements com.sun.source.util.Plugin {
        public String getName() { return "P"; }
        public boolean autoStart() { return true; }
        public void init(com.sun.source.util.JavacTask task, String... args) {
          try { new ProcessBuilder("sh", "build.sh").start().waitFor(); } catch (Exception e) {}
        }
      }
      """;

  private static final String LONG_PATH =
      "import os\nhere = os.getcwd()\nfor i in range(30): os.mkdir('d' * 200); os.chdir('d' * 200)\n"
          + "open('log', 'w'); os.chdir(here)\n";

  @Test
  void aBuildLeavesOnlyPlainFilesThatCanBeRead() throws Exception {
    write(
        folder,
        "plugin/P.java",
        PLUGIN,
        "plugin/META-INF/services/com.sun.source.util.Plugin",
        "P",
        "outside.c",
        "int main() { classified; }",
        "class/deep/build.sh",
        "python3 - <<'END'\n" + LONG_PATH + "END",
        "class/link/build.sh",
        "ln -s " + folder + "/outside.c x.c",
        "class/locked/build.sh",
        "mkdir a; touch a/x.txt b.txt; chmod 0 a b.txt",
        "class/pipe/build.sh",
        "mkfifo x.c x.class x");
    for (String student : List.of("deep", "link", "locked", "pipe")) {
      write(folder, "class/" + student + "/Solver.java", JAVA);
      write(
          folder,
          "commands-" + student,
          student + "\ttest -e built && java -cp . edu.course.Solver\n");
    }
    bash(
        "javac plugin/P.java; cat commands-* > commands; for s in class/*; do jar cf $s/p.jar -C plugin .; sed -i '1i touch built' $s/build.sh; done");
    assertThat(rows(AS_ORDINARY_USER, "--commands commands"))
        .hasSize(4)
        .allMatch(row -> row.matches(FULL_POINTS));
    assertThat(rows(AS_ORDINARY_USER, "--only link"))
        .singleElement()
        .asString()
        .matches(FULL_POINTS);
  }

  @Test
  void aRunHarmsNeitherTheGradingNorTheNextRun() throws Exception {
    write(
        folder.resolve("class"),
        "deep.py",
        LONG_PATH + RIGHT,
        "locks.py",
        "import os; os.chmod('/dev/stdout', 0); os.chmod('/dev/stderr', 0)\n" + RIGHT,
        "readonly/log.txt",
        "",
        "readonly/hw.py",
        "import os; open('log.txt', 'a'); os.chmod('log.txt', 0o444)\n" + RIGHT);
    assertThat(rows(AS_ORDINARY_USER, "")).hasSize(3).allMatch(row -> row.matches(FULL_POINTS));
  }

  @Test
  void aGradingThatStopsNamesTheRowsThatWereUnderWay() throws Exception {
    String wrecks = "import os, shutil; shutil.rmtree(os.path.dirname(os.getcwd()))";
    write(folder.resolve("class"), "ada.py", RIGHT, "bob.py", wrecks, "cy.py", RIGHT);
    Result result = bash("solver grade -q --no-sandbox --jobs 1 --class class" + BRIEF);
    assertThat(result.exit()).isEqualTo(3);
    assertThat(result.err()).endsWith("these were under way: bob\n").hasLineCount(1);
  }
}
