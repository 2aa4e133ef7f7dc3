package puzzle.grade.ruling;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.ruling.Sheets.COURSE;
import static puzzle.grade.ruling.Sheets.IN_REVIEW;
import static puzzle.grade.ruling.Sheets.MISCOUNTS;
import static puzzle.grade.ruling.Sheets.NOT_RUN;
import static puzzle.grade.ruling.Sheets.RIGHT;
import static puzzle.grade.ruling.Sheets.row;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.grade.report.Gradebook;
import puzzle.grade.report.Report;
import puzzle.grade.score.Sheet;
import puzzle.output.Resources;

/**
 * Each call of {@link #grade} is a grading, which knows of earlier ones only by the stored text.
 */
class RulingRecordTest {
  private String stored = new RulingRecord().text();

  @Test
  void aRulingIsOutOfDateUntilItsLineChanges() {
    assertThat(row(grade("ada,total,0,No program.", NOT_RUN, "pdf"))).startsWith("ada,ruled,0,");
    for (int run = 0; run < 3; run++) {
      Grade grade = grade("ada,total,0,No program.", RIGHT, "py");
      assertThat(row(grade))
          .startsWith("ada,review,17.5,")
          .containsSubsequence(
              "ada,total,0,No program.", "files have changed", "not run", "delete");
      assertThat(Report.forClass(grade)).doesNotContain("No program", "grader set");
      assertThat(Gradebook.json().row(grade)).contains("\"rulings\":[]");
    }
    assertThat(row(grade("ada,total,0,Still none.", RIGHT, "py"))).startsWith("ada,ruled,0,");
    assertThat(grade("", RIGHT, "py").status()).isEqualTo("graded");
    assertThat(grade("ada,total,0,No program.", RIGHT, "py").status()).isEqualTo("review");
    assertThat(grade("ada,total,0,No program.", NOT_RUN, "pdf").status()).isEqualTo("ruled");
  }

  @Test
  void aNewLineWasMadeOnTheRowThatTheGraderSaw() {
    grade("", IN_REVIEW, "first");
    assertThat(grade("ada", IN_REVIEW, "second").status()).isEqualTo("review");
    assertThat(grade("ada,,,Read again.", IN_REVIEW, "second").status()).isEqualTo("ruled");
  }

  @Test
  void otherFaultsOutdateOnlyTheRulingsOnTheProgram() {
    String lines = "ada,bfs,1/ada,penalty,1";
    grade(lines, RIGHT, "same");
    assertThat(row(grade(lines, MISCOUNTS, "same")))
        .startsWith("ada,review,14.75,")
        .contains("to (astar1: wrong-count; bfs: wrong-count)")
        .doesNotContain("ada,penalty", "files");
    assertThat(row(grade(lines, RIGHT, "other")))
        .startsWith("ada,review,17.5,")
        .contains("ada,penalty,1");
  }

  @Test
  void eachLineStandsAlone() {
    grade("ada,bfs,1", RIGHT, "first");
    grade("ada,bfs,1", RIGHT, "second");
    assertThat(row(grade("ada,bfs,1/ada,astar1,2/ada", RIGHT, "second")))
        .startsWith("ada,review,12,");
    assertThat(grade("ada,bfs,1", NOT_RUN, "third").status()).isEqualTo("not-run");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ada;BFS;3,50;No A*, \"Jos\u00e9\"", // one letter
        "ada;bfs;3,5;No A*; Jos\u00e9;;", // the reason has become two cells
        "\"ada\"\t\"bfs\"\t3.5\t\"No A*,/\"\"Jose\u0301\"\"\"" // e, and then its accent
      })
  void savingTheFileAnotherWayRenewsNothing(String saved) {
    grade("ada,bfs,3.5,No A*, \"Jos\u00e9\"", RIGHT, "first"); // one letter
    grade("", RIGHT, "second");
    assertThat(grade(saved, RIGHT, "second").status()).isEqualTo("review");
  }

  @Test
  void anyDamageOutdatesTheLinesUntilTheyChange() {
    grade("ada,bfs,1", RIGHT, "same");
    String whole = stored;
    for (int at = 0; at < whole.length() - 1; at++) {
      String cut = whole.substring(0, at);
      for (String damaged : List.of(cut, cut + "?" + whole.substring(at + 1))) {
        stored = damaged;
        assertThat(grade("", RIGHT, "same").status()).isEqualTo("graded");
        assertThat(row(grade("ada,bfs,1", RIGHT, "same"))).contains(",review,17.5,", "damaged");
      }
    }
    assertThat(grade("ada,bfs,1", RIGHT, "same").status()).isEqualTo("review");
    assertThat(grade("ada,bfs,1,Again.", RIGHT, "same").status()).isEqualTo("ruled");
  }

  @Test
  void aChangedScoreGetsAWarningOnlyUnderARulingThatCounts() {
    Optional<String> before = Optional.of("1 (bfs 1, astar1 0)");
    assertThat(grade("ada", RIGHT, "same").warnings(before)).hasSize(1);
    assertThat(grade("ada,penalty,1", RIGHT, "same").warnings(before)).isEmpty();
    assertThat(grade("ada", RIGHT, "other").warnings(before)).isEmpty();
  }

  /** Never regenerate that file: it stands for what graders have stored. */
  @Test
  void theFirstFormatStillReads() {
    String first = Resources.text(getClass(), "/record-1.txt");
    stored = first;
    assertThat(row(grade("ada,bfs,3.5,No A*, sorry/ada,penalty,10%", MISCOUNTS, "new")))
        .startsWith("ada,review,14.17,")
        .contains("from (not run)");
    assertThat(stored).isEqualToNormalizingNewlines(first);
  }

  private Grade grade(String lines, Sheet sheet, String files) {
    RulingRecord record = new RulingRecord(stored);
    Grade grade = record.apply(Sheets.rulings(lines, false), COURSE.gradeOf("ada", sheet), files);
    stored = record.text();
    return grade;
  }
}
