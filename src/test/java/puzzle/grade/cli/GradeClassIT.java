package puzzle.grade.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;
import static puzzle.testing.Zips.zip;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import puzzle.cli.Result;

/** No student is lost, and no score depends on the machine: {@code mvn verify -Dprograms}. */
@EnabledIfSystemProperty(named = "programs", matches = "true")
class GradeClassIT extends RealPrograms {
  private static final String NO_LOCALE = "unset LANG LC_ALL LC_CTYPE; ";
  private static final String CSV = "solver grade --format csv --class class" + BRIEF;

  @Test
  void namesInAnyScriptStayApartWithNoLocale() throws Exception {
    write(folder, "hw.py", RIGHT, "run.sh", bytesOf("mkdir -p class/{王伟,李娜}"));
    Result result =
        bash(
            NO_LOCALE
                + ". run.sh; for d in class/*; do cp hw.py $d; done;"
                + CSV
                + "--reports out");
    assertThat(result.rows()).endsWith("李娜,graded,10,10,10,,,,,,,", "王伟,graded,10,10,10,,,,,,,");
    assertThat(bash("ls out").rows()).containsOnly("王伟.txt", "李娜.txt");
  }

  @Test
  void aProgramMayUseAnyLettersWithNoLocale() throws Exception {
    String draws =
        "System.out.println(new String(board).replaceAll(\"(.)(.)(.)\", \"│$1│$2│$3│\\n\"))";
    write(
        folder.resolve("class"),
        "draws/Solver.java",
        bytesOf(
            JAVA.replace("System.out.println(Arrays.toString(board.toCharArray()))", draws)
                + "class Größe {}"),
        "opens.zip",
        zip(
            "lösung.py",
            bytesOf("import größe; open('données.txt')\n") + RIGHT,
            "größe.py",
            "",
            "données.txt",
            ""));
    assertThat(bash(NO_LOCALE + CSV).rows())
        .endsWith("draws,graded,10,10,10,,,,,,,", "opens,graded,10,10,10,,,,,,,");
  }

  @Test
  void noReportIsWrittenOverAStudentsFile() throws Exception {
    write(folder, "class/ada.py", RIGHT, "class/ada.txt", "mine", "out/ada.txt", "notes");
    bash(CSV + "--reports class").assertRefused("a folder apart from the submissions");
    assertThat(bash(CSV + "--reports out; " + CSV + "--reports out").exit()).isZero();
    assertThat(folder.resolve("class/ada.txt")).hasContent("mine");
    assertThat(folder.resolve("out/kept/ada.txt")).hasContent("notes");
    assertThat(folder.resolve("out").toFile().list())
        .containsOnly("ada.txt", "kept", ".solver-cache", ".solver-files");
  }

  @Test
  void aRowThatIsNotRunNamesWhatWasHandedIn() throws Exception {
    write(
        folder.resolve("class"),
        "HW_ada_attempt_2026-02-01-08-00-00_hw.py",
        RIGHT,
        "HW_ada_attempt_2026-02-02-08-00-00_readme.md",
        "",
        "bob_2_link.html",
        "",
        "cy/hw.ipynb",
        "",
        "dee.rs",
        "",
        "eve_5_15_report-1.pdf",
        "");
    assertThat(bash(CSV).out())
        .containsSubsequence(
            "ada,not-run",
            "only readme.md",
            "earlier attempt holds HW_ada_attempt_2026-02-01",
            "bob,not-run",
            "only link.html",
            "cy,not-run",
            "only hw.ipynb",
            "dee,not-run",
            "only dee.rs",
            "eve,not-run",
            "only report-1.pdf;");
  }

  @Test
  void looseFilesThatMayBeTwoStudentsAskForAPerson() throws Exception {
    write(folder.resolve("class"), "hw_1_1001_a.py", RIGHT, "hw_1_1002_b.py", RIGHT);
    assertThat(bash(CSV).out()).containsSubsequence("hw,review,10", "b.py answers too");
  }

  @Test
  void aRunNeitherFillsTheDiskNorMeetsWhatAnotherLeft() throws Exception {
    write(
        folder.resolve("class"),
        "logs.py",
        RIGHT
            .replace("        print(\"Goal not", "        while True: print('x' * 9999, file=LOG)#")
            .replace("CUTOFF = 10", "CUTOFF = 10; LOG = open('log', 'w')"),
        "makes.py",
        "import os; os.mkdir('results')\n" + RIGHT);
    Result result = bash(CSV + "--reports out");
    assertThat(result.out()).containsSubsequence("logs,", ",8.5,", "no-end", "makes,graded,10,");
    assertThat(folder.resolve("out/logs.txt")).content().contains("wrote too much to files");
  }

  @Test
  void aFolderThatCannotBeWrittenIsNoScore() throws Exception {
    write(folder, "class/ada.py", RIGHT);
    Result result = bash("HEAP=-Djava.io.tmpdir=class/ada.py; " + CSV);
    assertThat(result.err()).contains("cannot write in class/ada.py", "java -Djava.io.tmpdir=");
    assertThat(result.out()).isEmpty();
    assertThat(result.exit()).isEqualTo(3);
  }

  @Test
  void progressIsALineAStudentAndAnInterruptionIsOwnedUpTo() throws Exception {
    write(folder.resolve("class"), "ada.py", RIGHT, "bob.py", "import time; time.sleep(600)");
    Result result =
        bash(
            "\"$JAVA\" $HEAP -jar \"$JAR\" grade --format csv --class class 2> err"
                + BRIEF
                + "& until [ -s err ]; do sleep 0.1; done; kill $!; wait");
    assertThat(result.rows()).hasSize(2);
    assertThat(Files.readString(folder.resolve("err")))
        .matches(
            "graded ada \\(1 of 2\\); about \\d+ s left\n"
                + "error: interrupted; the gradebook is partial, with 1 of 2 rows; these were under way: bob\n");
  }

  private static String bytesOf(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }
}
