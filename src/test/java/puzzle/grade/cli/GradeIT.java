package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.cli.Result.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.cli.Result;
import puzzle.cli.Shell;
import puzzle.testing.Zips;

/** What {@code grade} can show with nothing but Java. {@link RealPrograms} need more. */
class GradeIT {
  @Test
  void ourOwnSolverEarnsFullPoints() {
    Result result =
        run(
            "grade",
            "--algorithms=dfs,astar2",
            "--points=3,1.25",
            "--boards=4",
            "--format=csv",
            "--",
            Shell.JAVA.toString(),
            "-jar",
            Shell.JAR.toString());
    assertThat(result.lines().get(0))
        .isEqualTo(
            "submission,status,score,max,dfs,astar2,notes,faults,id,late,ruling,writeup,penalty,version");
    assertThat(result.lines().get(1)).endsWith(",graded,4.25,4.25,3,1.25,,,,,,,,");
    assertThat(result.err()).startsWith("hint: ").contains("--boards all", "--max-depth 12");
    assertThat(result.exit()).isZero();
  }

  @Test
  void aResumedClassRunsOnlyNewFilesAndDropsTheRulingOnThem(@TempDir Path folder) throws Exception {
    Zips.write(folder, "class/ada/hw.txt", "", "class/bob/hw.pdf", "first", "board", "123456708");
    Zips.write(folder, "rulings", "");
    Files.writeString(
        folder.resolve("commands"), "ada\t\"" + Shell.JAVA + "\" -jar \"" + Shell.JAR + "\"");
    String[] arguments =
        "grade --no-sandbox --class class --algorithms bfs --boards board --commands commands --rulings rulings --reports out --resume --format csv"
            .split(" ");
    Result first = Shell.jar(folder, folder.resolve("board"), arguments);
    Zips.write(folder, "rulings", first.versioned("ada,bfs,9\nbob,total,0,No program."));
    Zips.write(folder, "class/bob/hw.pdf", "second");
    Result result = Shell.jar(folder, folder.resolve("board"), arguments);
    assertThat(result.err()).contains("reused 1 of 2 rows");
    assertThat(result.out()).containsSubsequence("ada,ruled,9,", "bob,not-run,,", "out of date");
    assertThat(result.exit()).isEqualTo(4);
  }

  @Test
  void unpacksAndBuildsASubmission(@TempDir Path folder) throws IOException {
    Zips.write(
        folder,
        "ada.zip",
        Zips.zip("src/Hw1.java", Files.readString(Path.of("src/example/java/Hw1.java"))),
        "commands",
        "bob\tls");
    Result result =
        run(
            "grade",
            "--algorithms=ids",
            "--no-sandbox",
            "--boards=5",
            "--commands=" + folder.resolve("commands"),
            folder.resolve("ada.zip").toString());
    assertThat(result.out()).contains("Started as java -cp . Hw1", "of 10 points (graded)");
    assertThat(result.err()).contains("--commands has lines that are not for ada: bob");
  }

  @Test
  void ourOptionsAfterTheDashesGetAHintAndTheProgramStillRuns() {
    Result result =
        run(
            "grade",
            "--",
            "no-such-program",
            "--algorithms",
            "bfs,ids",
            "--timeout=3",
            "--goal",
            "{goal}");
    assertThat(result.err())
        .contains("the program gets --algorithms and --timeout, like", "before the --");
    assertThat(result.out()).contains("cannot start no-such-program");
  }

  @Test
  void aProgramThatDoesNotExistIsNotRun() {
    Result result = run("grade", "--", Path.of("no", "such-program").toString());
    assertThat(result.out()).contains("no score (not-run)", "cannot start");
    assertThat(result.exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "-q|grade takes one of",
        "pom.xml README.md|-- PROGRAM",
        "samples --class samples|grade takes one of",
        "nobody.zip|no such file or folder: nobody.zip",
        "--class pom.xml|--class takes a folder or a zip",
        "--class samples --format gradescope|for one submission",
        "samples --points 1,2|--points takes a number for each of the 4",
        "samples --points 1,2,3,-4|--points takes",
        "samples --timeout 0|--timeout takes",
        "samples --jobs 0|--jobs takes",
        "samples --boards 0|--boards takes",
        "samples --boards pom.xml|pom.xml, line",
        "samples --commands samples/solved.txt|line 1: expected a name, a tab",
        "--no-sandbox samples --reports pom.xml|--reports takes a folder",
        "samples --rubric pom.xml|pom.xml, line 1: no fault is called",
        "samples --only ada|needs --class",
        "samples --rulings pom.xml|needs --class",
        "--class src --resume|--reports",
        "--class src --upload HW|--reports",
        "samples --upload HW|needs --class",
        "samples --writeup 5|needs --class",
        "--class src --writeup -5|--writeup takes",
        "--no-sandbox --class src --rulings pom.xml|pom.xml, line 1: no student is called",
        "bfs pom.xml|solver grade --algorithms bfs pom.xml",
        "pom.xml IDS,bfs|solver grade --algorithms IDS,bfs pom.xml",
        "python3 hw1.py bfs|solver grade --algorithms bfs -- python3 hw1.py",
        "bfs python3 hw1.py|solver grade --algorithms bfs -- python3 hw1.py",
        "-- python3 hw1.py --algorithms bfs|own options go before the --",
        "--class src --only mian|no row is called 'mian'; did you mean main?",
        "--class src --share nowhere|no such file or folder: nowhere",
        "--class src --rulings samples/solved.txt --share .|would show the file of --rulings",
        "--class src --commands .gitignore --share .gitignore|would show the file of --commands",
        "--commands pom.xml -- hw|give one"
      })
  void refusesBadUsage(String arguments, String cause) {
    run(("grade " + arguments).split(" ")).assertRefused(cause);
  }
}
