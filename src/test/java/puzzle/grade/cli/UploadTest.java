package puzzle.grade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.cli.Result;
import puzzle.testing.Zips;

/** Reads the upload back as the sites do. */
class UploadTest extends ClassFolder {
  private static final String ATTEMPT = "_attempt_2026-02-01-09-00-00";

  @Test
  void canvasGetsScoresByIdAndFeedbackByFile() throws IOException {
    handIn("ada_11_100_notes.txt", "", "ada_11_101_1_2.zip", Zips.zip("hw.pdf", ""));
    handIn("007_LATE_12_102_a.pdf", "", "007_LATE_12_103_b-1.txt", "", "=cy_13_104_hw.pdf", "");
    handIn("mailed/hw.pdf", "");
    String rulings =
        rulings(
            "ada,total,7.5", "007,total,10", "007,penalty,10%", "=cy,total,0", "mailed,total,4");
    Result result = grade(rulings, "--upload=Homework 1, part A (4711)");
    assertThat(result.exit()).isZero();
    assertThat(result.err())
        .containsPattern("warning: mailed .*: 4\n")
        .containsPattern("warning: .*yourself: =cy\n");
    assertThat(cells())
        .containsExactly(
            List.of("Student", "ID", "Section", "Homework 1, part A (4711)"),
            List.of("007", "12", "", "9"),
            List.of("'=cy", "13", "", "0"),
            List.of("ada", "11", "", "7.5"));

    Map<List<String>, byte[]> byIds = new HashMap<>();
    unzip(Files.readAllBytes(reports("upload.zip")))
        .forEach(
            (name, bytes) ->
                byIds.put(
                    Stream.of(name.split("_"))
                        .filter(field -> field.matches("\\d+"))
                        .limit(2)
                        .toList(),
                    bytes));
    assertThat(byIds).containsOnlyKeys(List.of("11", "101"), List.of("12", "103"));
    assertThat(reports("007.txt")).hasBinaryContent(byIds.get(List.of("12", "103")));
    assertThat(unzip(byIds.get(List.of("11", "101"))))
        .containsExactly(entry("report.txt", Files.readAllBytes(reports("ada.txt"))));
  }

  @Test
  void blackboardGetsTheReceiptsUserNameAndTheReportAsText() throws IOException {
    handIn(
        "HW_s_001" + ATTEMPT + ".txt", "Name: Ada (Addy) Lovelace (s_001)\r\nAssignment: HW (1)");
    handIn("HW_s_002" + ATTEMPT + "_hw.pdf", "");
    String column = "HW [Total Pts: 10 Score] |409586";
    Result result =
        grade(
            rulings("001,total,8,<b>\"x\"</b> &amp; y;=1 >= 2", "002,total,1"),
            "--upload=" + column);
    assertThat(result.lines().get(1)).startsWith("001,ruled,8,").contains(",s_001,");
    assertThat(result.err()).contains("warning: no receipt gives the user name of 002");
    assertThat(Files.readAllLines(reports("upload.csv")))
        .hasSize(3)
        .allMatch(line -> line.matches("(\"[^\"]*\",){5}\"[^\"]*\""))
        .noneMatch(line -> line.matches(".*; *[-=+@].*"));
    List<List<String>> rows = cells();
    assertThat(rows.get(0))
        .containsExactly(
            "Username",
            column,
            "Grading Notes",
            "Notes Format",
            "Feedback to Learner",
            "Feedback Format");
    String html = rows.get(1).get(4);
    assertThat(rows.get(1)).containsExactly("s_001", "8", "", "SMART_TEXT", html, "SMART_TEXT");
    assertThat(shown(html))
        .contains("<b>\"x\"</b> &amp; y;=1 >= 2")
        .isEqualTo(Files.readString(reports("001.txt")));
    assertThat(reports("upload.zip")).doesNotExist();
  }

  @Test
  void onlyAFinishedClassHasAnUpload() throws IOException {
    handIn("ada_1_11_hw.txt", "", "bob_2_12_hw.txt", "");
    String[] finished = {rulings("ada,total,1", "bob,total,2"), "--upload=HW (1)"};
    for (List<String> other :
        List.of(
            List.of("--upload=HW (1)", "--only=ada"),
            List.of("--upload=HW (1)", "--writeup=5"),
            List.of("-q"))) {
      grade(finished);
      assertThat(reports("upload.csv")).exists();
      Result result =
          grade(Stream.concat(Stream.of(finished[0]), other.stream()).toArray(String[]::new));
      assertThat(result.err().contains("no upload yet")).isEqualTo(other.size() > 1);
      assertThat(reports("").toFile().list()).noneMatch(name -> name.startsWith("upload"));
    }
  }

  @Test
  void theOldUploadOutlivesNoTypoAndAChangedOneIsKept() throws IOException {
    handIn("ada_1_11_hw.txt", "");
    grade(rulings("ada,total,1"), "--upload=HW (1)");
    Files.writeString(reports("upload.csv"), "mine");
    assertThat(grade(rulings("adda,total,1"), "--upload=HW (1)").exit()).isEqualTo(2);
    assertThat(reports("").toFile().list()).noneMatch(name -> name.startsWith("upload"));
    assertThat(reports("kept/upload.csv")).hasContent("mine");
  }

  @Test
  void idsThatRestOnTheFirstTwoNumbersGetOneWarning() throws IOException {
    handIn("red_101_5101_9001_hw.txt", "", "sky_102_5102_9002_hw.txt", "");
    assertThat(grade("-q").err())
        .matches("warning: .*first two.*red_101_5101_9001_hw.txt is from the user 101\n");
    handIn("ada_5100_9000_hw.txt", "");
    assertThat(grade("-q").err()).doesNotContain("first two");
  }

  @Test
  void aRulingOnANameThatTwoStudentsNowShareIsToldTheNewNames() throws IOException {
    handIn("bakerbob_5100_9000_hw.txt", "");
    String rulings = rulings("bakerbob,total,1");
    handIn("bakerbob_5101_9001_hw.txt", "");
    assertThat(grade(rulings).err())
        .contains("no student is called 'bakerbob'; did you mean bakerbob_5100 or bakerbob_5101?");
  }

  @Test
  void aGroupIsUploadedUnderItsOwnIdAndNoFeedbackLooksLikeALink() throws IOException {
    handIn("ada_5100_9000_linkedlist.txt", "", "team_7_5101_9001_hw.txt", "");
    grade(rulings("ada,total,1", "team_7,total,2"), "--upload= HW (1)\r\n");
    assertThat(Files.readAllLines(reports("upload.csv")))
        .containsExactly("Student,ID,Section,HW (1)", "ada,5100,,1", "team_7,5101,,2");
    assertThat(unzip(Files.readAllBytes(reports("upload.zip"))))
        .containsOnlyKeys("ada_5100_9000_feedback.txt", "team_5101_9001_feedback.txt");
  }

  @ParameterizedTest
  @CsvSource({"8_puzzle.txt, 8_puzzle.txt", "20261234_hw1.txt, 20265678_hw1.txt"})
  void allFilesMayBeginWithANumber(String adas, String bobs) throws IOException {
    handIn("adaa_44101_27812341_" + adas, "", "bob_44102_27812355_" + bobs, "");
    grade(rulings("adaa,total,1", "bob,total,2"), "--upload=HW (1)");
    assertThat(Files.readAllLines(reports("upload.csv")))
        .containsExactly("Student,ID,Section,HW (1)", "adaa,44101,,1", "bob,44102,,2");
  }

  @ParameterizedTest
  @CsvSource({"10, false", "10.00, false", "up to 10, false", "40, true"})
  void anotherMaximumOnTheSiteGetsAWarning(String points, boolean warns) throws IOException {
    handIn("HW_ada" + ATTEMPT + ".txt", "Name: Ada (ada)");
    Result result =
        grade(rulings("ada,total,1"), "--upload=HW [Total Pts: " + points + " Score] |1");
    assertThat(result.err().contains("warning: the column is out of 40")).isEqualTo(warns);
    assertThat(reports("upload.csv")).exists();
  }

  @ParameterizedTest
  @CsvSource({
    "HW Final Score, true",
    "Current Points, true",
    "Override Grade, true",
    "Final Project, false",
    "final grade, false"
  })
  void aHeadingThatCanvasSkipsGetsAWarning(String name, boolean warns) throws IOException {
    handIn("ada_1_11_hw.txt", "");
    Result result = grade("-q", rulings("ada,total,1"), "--upload=" + name + " (1)");
    assertThat(result.err().startsWith("warning: Canvas skips")).isEqualTo(warns);
  }

  @Test
  void twoDownloadsInOneFolderAreRefused() throws IOException {
    handIn(
        "HW1_ada" + ATTEMPT + ".txt",
        "Name: Ada (ada)",
        "HW2_ada" + ATTEMPT + ".txt",
        "Name: Ada (ada)");
    grade("--upload=HW |1").assertRefused("two scores, as HW1_ada and HW2_ada");
  }

  @ParameterizedTest
  @CsvSource({
    "ada_1_11_hw.py, bob.py, Homework 1, (4711)",
    "HW_bob" + ATTEMPT + ".txt, bob.py, HW (1), |409586",
    "ada_1_11_hw.py, bob.py, \uFFFD\uFFFDbung (1), locale",
    "team_7_5101_9001_hw.c, team_8_5102_9002_hw.c, HW (1), team_7_5101_9001_hw.c",
    "team_101_5101_9001_hw.c, team_102_5102_9002_hw.c, HW (1), team_101_5101_9001_hw.c",
    "alpha_1_5101_9001_hw.c, beta_2_5102_9002_hw.c, HW (1), alpha_1_5101_9001_hw.c",
    "ada.py, bob.py, HW, Canvas or Blackboard",
    "anon_a3_11_hw.py, bob.py, HW, anonymous",
    "ada_1_11_hw.py, HW_bob" + ATTEMPT + ".txt, HW, one site",
    "ada_1_11_hw.py, bob.py, ' ', --upload takes"
  })
  void isRefusedBeforeAnythingRuns(String one, String other, String column, String cause)
      throws IOException {
    handIn(one, "", other, "");
    grade("--upload", column).assertRefused(cause);
    assertThat(reports("")).doesNotExist();
  }

  private List<List<String>> cells() throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (String line : Files.readAllLines(reports("upload.csv"))) {
      rows.add(
          Stream.of(line.split(",(?=(?:[^\"]*\"[^\"]*\")*[^\"]*$)", -1))
              .map(cell -> cell.replaceAll("^\"|\"$", "").replace("\"\"", "\""))
              .toList());
    }
    return rows;
  }

  /** The text that a browser would show. */
  private static String shown(String html) {
    Map<String, String> named = Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"");
    return Pattern.compile("&(?:#(\\d+)|(\\w+));")
        .matcher(html.replace("<br>", "\n").replaceAll("<[^>]*>", ""))
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group(1) == null
                        ? named.get(found.group(2))
                        : Character.toString(Integer.parseInt(found.group(1)))));
  }

  private static Map<String, byte[]> unzip(byte[] bytes) throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes), UTF_8)) {
      for (ZipEntry file = zip.getNextEntry(); file != null; file = zip.getNextEntry()) {
        files.put(file.getName(), zip.readAllBytes());
      }
    }
    return files;
  }
}
