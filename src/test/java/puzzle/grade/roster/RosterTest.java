package puzzle.grade.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;
import static puzzle.testing.Zips.zip;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.grade.language.Languages;
import puzzle.testing.Zips;

class RosterTest {
  @TempDir Path folder;

  @Test
  void eachFolderZipOrLooseFileIsASubmission() throws IOException {
    assertRoster(
        List.of(
            "Zed/src/a.py",
            "Zed/venv/b.py",
            "ada.zip",
            "bob.py",
            "cy.rar",
            "grades.csv",
            "__MACOSX/._ada.zip",
            ".git/HEAD"),
        "ada: ada.zip",
        "bob: bob.py",
        "cy: cy.rar",
        "Zed: src/a.py");
  }

  @Test
  void aWriteupThatBelongsToNoRowGetsOne() throws IOException {
    assertRoster(
        List.of("ada.py", "ada.pdf", "Ada_report.docx", "adam.pdf", "cy.docx", "notes.txt"),
        "ada: ada.py",
        "adam: adam.pdf",
        "cy: cy.docx");
  }

  @Test
  void twoOfOneNameAreBothKept() throws IOException {
    assertRoster(List.of("ada/a.py", "ada.zip"), "ada: a.py", "ada.zip: ada.zip");
  }

  @Test
  void blackboardsLatestAttemptCounts() throws IOException {
    assertRoster(
        List.of(
            "HW_1_a_smith_attempt_2026-02-01-09-00-00.txt",
            "HW_1_a_smith_attempt_2026-02-01-09-00-00_old.py",
            "HW_1_a_smith_attempt_2026-02-03-08-00-00.txt",
            "HW_1_a_smith_attempt_2026-02-03-08-00-00_main.py",
            "HW_1_a_smith_attempt_2026-02-03-08-00-00_my_board.py",
            "HW_1_j_smith_attempt_2026-02-02-10-00-00_hw.zip",
            "HW_1_kim_attempt_2026-02-02-10-00-00.txt"),
        "a_smith: HW_1_a_smith_attempt_2026-02-03-08-00-00.txt main.py my_board.py",
        "j_smith: hw.zip",
        "kim: HW_1_kim_attempt_2026-02-02-10-00-00.txt");
  }

  @Test
  void canvasFilesGetTheirNamesBack() throws IOException {
    assertRoster(
        List.of(
            "doejane_LATE_11_900_Main-1.java",
            "doejane_11_80_Board.java",
            "leeann_12_81_hw_1_2.py",
            "leeann_13_82_report.pdf"),
        "doejane: Board.java Main.java",
        "leeann_12: hw_1_2.py",
        "leeann_13: report.pdf");
  }

  @Test
  void aSuffixComesOffOnlyWhereNoFileIsLostByIt() throws IOException {
    assertRoster(
        List.of(
            "ada_1_11_hw-1.py",
            "ada_1_12_hw-2.py",
            "bob_2_21_hw-0f8fad5b-d9cb-469f-a165-70867728950e.py",
            "bob_2_22_input-1.txt",
            "cy_3_31_hw.py",
            "cy_3_32_hw-1.py"),
        "ada: hw-1.py hw-2.py",
        "bob: hw.py input-1.txt input.txt",
        "cy: hw-1.py hw.py");
  }

  @Test
  void canvasAlsoHasAnonymousStudentsAndLinks() throws IOException {
    assertRoster(
        List.of(
            "anon_a3F9x_11_main.py",
            "anon_a3F9x_12_board.py",
            "LATE_anon_77_13_main.py",
            "bob_2_link.html",
            "cy_LATE_3_text.html"),
        "anon_77: main.py",
        "anon_a3F9x: board.py main.py",
        "bob: link.html",
        "cy: text.html");
  }

  @Test
  void anAnonymousStudentHasNoIdInTheGradebook(@TempDir Path download) throws IOException {
    Zips.write(download, "anon_77_13_main.py", "", "bob_2_14_main.py", "");
    try (Roster roster = Roster.of(download, any -> false, Languages::isSource)) {
      assertThat(roster.submissions())
          .map(each -> each.origin().id().orElse(""))
          .containsExactly("", "2");
    }
  }

  /** The value is the SHA-256 of the files' own, sorted and joined. Stored records rely on it. */
  @Test
  void aFingerprintIsOfTheContentsAlone() throws IOException {
    write(folder, "ada/src/a.py", "code", "ada/b.txt", "data");
    write(folder, "bob_2_21_hw-1.py", "code", "bob_2_22_input-1.txt", "data");
    String attempt = "HW_cy_attempt_2026-02-01-09-00-00";
    write(
        folder,
        attempt + ".txt",
        "Current Grade: 5",
        attempt + "_z.py",
        "code",
        attempt + "_a.txt",
        "data");
    try (Roster roster = Roster.of(folder, any -> false, Languages::isSource)) {
      assertThat(roster.submissions())
          .hasSize(3)
          .map(Submission::fingerprint)
          .containsOnly("e1127fd1634cb274bef8f333737f0b48d2091f020aaf3702d9cb6e734cdd7ae5");
    }
  }

  @Test
  void ofThreeNumbersInARowTheIdsAreThoseThatFitTheOtherFiles() throws IOException {
    assertRoster(
        List.of(
            "ada_5100_9000_hw.c",
            "kimjo_5101_9001_20261234_hw.py",
            "team_7_5102_9002_hw.c",
            "team_8_5103_9003_a.c",
            "team_8_5103_9004_b.c",
            "team_9_5104_link.html"),
        "ada: hw.c",
        "kimjo: 20261234_hw.py",
        "team_7: hw.c",
        "team_8: a.c b.c",
        "team_9: link.html");
  }

  @Test
  void anEditorsCopyOfAFileIsPassedOver() throws IOException {
    assertRoster(
        List.of(
            "ada_1_11_hw.c",
            "ada_1_11_hw.c~",
            "#ada_1_11_hw.c#",
            ".ada_1_11_hw.c.swp",
            "ada_1_11_hw.c.bak",
            "bob_2_12_hw.c~"),
        "ada: hw.c",
        "bob: hw.c~");
  }

  @Test
  void aPrefixThatAllFilesShareIsNoGroup() throws IOException {
    assertRoster(
        List.of("hw_1_26_7_a.py", "hw_1_26_8_b.py"),
        "hw_1_26_7_a: hw_1_26_7_a.py",
        "hw_1_26_8_b: hw_1_26_8_b.py");
  }

  @ParameterizedTest
  @ValueSource(strings = {"poging", "尝试"})
  void blackboardMayTranslateItsWord(String word) throws IOException {
    String time = "_" + word + "_2026-02-01-09-00-00";
    write(
        folder,
        "class.zip",
        zip(
            "HW_ada" + time + "_a.py",
            "",
            "HW_ada" + time + "_b.py",
            "",
            "HW_bob" + time + "_a.py",
            ""));
    try (Roster roster =
        Roster.of(folder.resolve("class.zip"), any -> false, Languages::isSource)) {
      assertThat(roster.submissions())
          .map(RosterTest::describe)
          .containsExactly("ada: a.py b.py", "bob: a.py");
    }
  }

  @Test
  void aTimeInTheNameOfOneFileMakesNoDownloadOfBlackboard() throws IOException {
    assertRoster(
        List.of("ada_1_11_hw.py", "ada_1_12_log_2026-02-01-09-00-00.txt"),
        "ada: hw.py log_2026-02-01-09-00-00.txt log_2026-02-01-09-00.txt");
  }

  @Test
  void ofAReceiptOnlyWhatTheStudentTypedCounts() throws IOException {
    String receipt =
        "Name: Ada (ada)\nCurrent Grade: %s\n\nSubmission Field:\n%s\n\nFiles:\n\tOriginal filename: %s\n\tFilename: HW_ada_attempt_2026-02-0%s-09-00-00_%3$s\n";
    String first = contentsWith(receipt.formatted("none", "Nothing.", "a.pdf", 1));
    assertThat(contentsWith(receipt.formatted("5", "Nothing.", "b.pdf", 2).replace("\n", "\r\n")))
        .isEqualTo(first);
    assertThat(contentsWith(receipt.formatted("none", "print(1)", "a.pdf", 1))).isNotEqualTo(first);
  }

  private String contentsWith(String receipt) throws IOException {
    write(folder, "HW_ada_attempt_2026-02-01-09-00-00.txt", receipt);
    try (Roster roster = Roster.of(folder, any -> false, Languages::isSource)) {
      return roster.submissions().get(0).contents();
    }
  }

  @Test
  void filesThatOnlyLookLikeCanvassAreARowEach() throws IOException {
    assertRoster(
        List.of("hw_1_1001_a.py", "hw_1_1002_b.py", "CS_4365_001_c.zip", "CS_4365_001_d.zip"),
        "CS_4365_001_c: CS_4365_001_c.zip",
        "CS_4365_001_d: CS_4365_001_d.zip",
        "hw_1_1001_a: hw_1_1001_a.py",
        "hw_1_1002_b: hw_1_1002_b.py");
  }

  @Test
  void aUserIdWithTwoNamesIsNotCanvass() throws IOException {
    assertRoster(
        List.of("ada_1_10_a.py", "bob_1_20_a.py"),
        "ada_1_10_a: ada_1_10_a.py",
        "bob_1_20_a: bob_1_20_a.py");
  }

  @Test
  void aStudentWhoHandedInOnlyLitterStillHasARow() throws IOException {
    assertRoster(List.of("ada/.git/HEAD", "bob/a.py"), "ada: ", "bob: a.py");
  }

  @Test
  void aWrapperAroundTheClassIsNoStudent() throws IOException {
    assertRoster(List.of("all/ada/a.py", "all/bob.zip"), "ada: a.py", "bob: bob.zip");
  }

  @Test
  void aClassMayHaveOneStudent() throws IOException {
    assertRoster(List.of("ada/a.py", "ada/README.md"), "ada: README.md a.py");
  }

  /** The same files as a folder, and as a zip made on Windows. */
  private void assertRoster(List<String> files, String... expected) throws IOException {
    String[] empty = files.stream().flatMap(file -> Stream.of(file, "")).toArray(String[]::new);
    write(folder.resolve("class"), empty);
    write(
        folder,
        "class.zip",
        zip(Stream.of(empty).map(name -> name.replace('/', '\\')).toArray(String[]::new)));
    for (String place : List.of("class", "class.zip")) {
      try (Roster roster = Roster.of(folder.resolve(place), file -> false, Languages::isSource)) {
        assertThat(roster.submissions())
            .map(RosterTest::describe)
            .as(place)
            .containsExactly(expected);
      }
    }
  }

  private static String describe(Submission submission) {
    Stream<String> files =
        submission.files().stream()
            .map(SubmittedFile::path)
            .filter(path -> !path.isEmpty() && !path.endsWith("/"));
    return submission.name() + ": " + String.join(" ", files.sorted().toList());
  }
}
