package puzzle.grade.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import puzzle.cli.Result;
import puzzle.testing.Zips;

class ReportsFolderTest extends ClassFolder {
  @Test
  void aFileThatWasChangedOrIsNotOursIsKeptAndTheReportIsThePresentOne() throws IOException {
    handIn("ada/hw.pdf", "", "bob/hw.pdf", "", "cy/hw.pdf", "", "dee/hw.pdf", "");
    grade("--only=ada", "--only=bob", "--only=cy");
    String ada = "My comment\n" + Files.readString(reports("ada.txt"));
    String bob = Files.readString(reports("bob.txt")) + "My comment";
    Zips.write(
        reports(""),
        "ada.txt",
        ada,
        "bob.txt",
        bob,
        "dee.txt/notes",
        "mine",
        "kept/bob.txt",
        "older");

    Result result = grade("-q", rulings("ada,total,1", "bob,total,2", "cy,total,3"));

    assertThat(result.err()).matches("warning: .*kept/.*: ada.txt, bob.txt, dee.txt\n");
    assertThat(reports("ada.txt")).content().startsWith("ada: 1 of 10");
    assertThat(reports("kept/ada.txt")).hasContent(ada);
    assertThat(reports("kept/bob.txt")).hasContent("older");
    assertThat(reports("kept/bob-2.txt")).hasContent(bob);
    assertThat(reports("kept/dee.txt/notes")).hasContent("mine");
    assertThat(grade("-q", rulings("ada,total,2", "bob,total,2", "cy,total,3")).err()).isEmpty();
  }

  @Test
  void amongTheRunsOnlyOurOwnAreRemoved() throws IOException {
    handIn("ada/hw.txt", "", "bob/hw.txt", "");
    Zips.write(
        folder, "commands", "ada\techo No solution\nbob\techo No solution", "out/bob", "a file");
    grade("--commands=" + folder.resolve("commands"));
    assertThat(reports("ada/bfs-board-1.txt")).exists();
    Zips.write(reports(""), "ada/test-board-1.txt", "mine", "bob/bfs-board-1.txt", "changed");
    grade();
    assertThat(reports("ada").toFile().list()).containsExactly("test-board-1.txt");
    assertThat(reports("bob")).doesNotExist();
    assertThat(reports("kept/bob")).hasContent("a file");
    assertThat(reports("kept/bob-bfs-board-1.txt")).hasContent("changed");
  }

  @Test
  void nothingIsWrittenIntoASubmissionThatLiesAmongTheReports() throws IOException {
    Zips.write(folder, "ada/hw.txt", "", "commands", "ada\techo No solution");
    Result.run(
        "grade",
        "--no-sandbox",
        "--boards=1",
        "--commands=" + folder.resolve("commands"),
        "--reports=" + folder,
        folder.resolve("ada").toString());
    assertThat(folder.resolve("ada").toFile().list()).containsExactly("hw.txt");
    assertThat(folder.resolve("ada-2/bfs-board-1.txt")).exists();
  }

  @Test
  void theReportsOfRowsThatAreGoneAreNamed() throws IOException {
    handIn("ada/hw.pdf", "", "bob/hw.pdf", "");
    Zips.write(reports(""), "mine.txt", "Notes");
    grade();
    Files.move(folder.resolve("class/bob"), folder.resolve("class/robert"));
    assertThat(grade("-q", "--only=ada").err()).isEmpty();
    assertThat(grade("-q").err()).matches("warning: .*do not hand them out: bob.txt\n");
    assertThat(reports("bob.txt")).exists();
  }

  @Test
  void rulingsCannotBeForgottenButCanBeTakenBack() throws IOException {
    handIn("ada/hw.pdf", "");
    grade(rulings("ada,total,3"));
    for (int tries = 0; tries < 2; tries++) {
      grade().assertRefused("had rulings, so give --rulings again");
    }
    assertThat(reports("ada.txt")).content().startsWith("ada: 3 of 10");
    grade(rulings());
    assertThat(grade().out()).contains("ada,not-run");
  }

  @Test
  void oneSubmissionIsNotGradedIntoAClassesFolder() throws IOException {
    handIn("ada_1_11_hw.txt", "");
    grade(rulings("ada,total,3"), "--upload=HW (1)");
    String one = folder.resolve("class/ada_1_11_hw.txt").toString();
    Result.run("grade", "--no-sandbox", "--reports=" + reports(""), one)
        .assertRefused("holds a class's reports");
    assertThat(reports("upload.csv")).exists();
    for (int times = 0; times < 2; times++) {
      assertThat(
              Result.run("grade", "--no-sandbox", "--reports=" + folder.resolve("own"), one).exit())
          .isEqualTo(1);
    }
  }

  @Test
  void theLineThatANoteSuggestsCanBePasted() throws IOException {
    handIn("Doe, Jane/hw.pdf", "");
    String note = gradeWithoutReports("--writeup=5").out().replace("\"\"", "\"");
    String line = note.replaceFirst("(?s).*such as (.*?,writeup,5).*", "$1\n");
    Zips.write(folder, "mine.csv", line + line.replace("writeup", "total"));
    String rulings = "--rulings=" + folder.resolve("mine.csv");
    assertThat(grade("--writeup=5", rulings).out()).contains("\"Doe, Jane\",ruled,10,15");

    Zips.write(folder, "mine.csv", line + "\n" + line);
    grade("--writeup=5", rulings)
        .assertRefused("line 3: a second ruling on Doe, Jane writeup; the first is in line 1");
  }

  @Test
  void theToDoIsOfTheWholeClassAndGoesWhenNothingIsLeft() throws IOException {
    handIn("ada/hw.pdf", "", "bob/hw.pdf", "");
    grade("--only=ada");
    assertThat(reports("todo.csv")).doesNotExist();
    grade();
    gradeWithoutReports("--rulings=" + reports("todo.csv")).assertRefused("append it");
    Zips.write(folder, "mine.csv", Files.readString(reports("todo.csv")).replace("?", "4"));
    assertThat(grade("--rulings=" + folder.resolve("mine.csv")).exit()).isZero();
    assertThat(reports("todo.csv")).doesNotExist();
  }

  /**
   * Release 1.0.0 wrote that folder, before and after Bob changed his file. Never write it again.
   */
  @Test
  void theRulingsOfTheFirstReleaseAreOfferedAgainUnlessItsRecordShowsThemToBeOld()
      throws IOException {
    Path source = Path.of("src/test/resources/release-1");
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Zips.write(folder, source.relativize(file).toString(), Files.readString(file, ISO_8859_1));
      }
    }
    Path rulings = folder.resolve("rulings.csv");
    String[] command = {
      "grade",
      "--no-sandbox",
      "--algorithms=bfs",
      "--boards=4",
      "--format=csv",
      "--resume",
      "--class=" + folder.resolve("class"),
      "--reports=" + reports(""),
      "--commands=" + folder.resolve("commands.txt"),
      "--rulings=" + rulings
    };
    Result.run(Arrays.copyOf(command, command.length - 1)).assertRefused("--rulings");
    assertThat(Result.run(command).out()).doesNotContain(",ruled,");
    assertThat(Files.readAllLines(reports("todo.csv")))
        .filteredOn(line -> !line.startsWith("\"#"))
        .map(line -> line.replaceFirst("/\\w{8}", ""))
        .containsExactly(
            "", "ada;total;3,5;\"Read, not run.\"", "ada;penalty;10%", "bob;total;?", "cy;bfs;2");
    Files.writeString(rulings, Files.readString(reports("todo.csv")), StandardOpenOption.APPEND);
    assertThat(Result.run(command).out())
        .containsSubsequence("ada,ruled,3.15,", "bob,not-run,,", "cy,ruled,2,");
    assertThat(reports("kept/ada.txt")).hasSameBinaryContentAs(source.resolve("out/ada.txt"));
  }
}
