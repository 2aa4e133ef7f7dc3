package puzzle.grade.ruling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static puzzle.grade.ruling.Sheets.COURSE;
import static puzzle.grade.ruling.Sheets.IN_REVIEW;
import static puzzle.grade.ruling.Sheets.MISCOUNTS;
import static puzzle.grade.ruling.Sheets.NOT_RUN;
import static puzzle.grade.ruling.Sheets.RIGHT;
import static puzzle.grade.ruling.Sheets.ada;
import static puzzle.grade.ruling.Sheets.cell;
import static puzzle.grade.ruling.Sheets.madeOn;
import static puzzle.grade.ruling.Sheets.row;
import static puzzle.grade.ruling.Sheets.rulings;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.grade.Course;
import puzzle.grade.report.Gradebook;
import puzzle.grade.report.Report;
import puzzle.grade.score.Sheet;
import puzzle.grade.task.Rubric;
import puzzle.grade.task.RubricReader;
import puzzle.grade.task.Task;

class VersionTest {
  private static final Grade FIRST = ada("first", RIGHT);

  /**
   * Worked out apart from this code, from the SHA-256 of each text. Stored rulings rely on them.
   */
  @Test
  void theLettersNeverChange() {
    assertThat(List.of(ada("first", NOT_RUN), ada("second", MISCOUNTS)))
        .map(Sheets::cell)
        .containsExactly("ada/vjhgfdlh", "ada/ljxlbnvh");
  }

  @Test
  void theOrderOfTheAlgorithmsChangesNothing() {
    Task other = Course.of(Course.USUAL_GOAL, 10, "astar1", "bfs").task();
    assertThat(Version.of("first", other, NOT_RUN))
        .isEqualTo(Version.of("first", COURSE.task(), NOT_RUN));
  }

  @Test
  void aRulingOnOtherFilesIsNeitherAppliedNorShown() {
    Grade before = ada("pdf", NOT_RUN);
    Rulings rulings =
        rulings(
            madeOn(before, "ada,total,0,No program./ada,penalty,1").replaceAll("(?<=/)\\w+", " $0"),
            false);
    assertThat(row(rulings.appliedTo(before))).startsWith("ada,ruled,0,");
    Grade after = rulings.appliedTo(FIRST);
    assertThat(row(after))
        .startsWith("ada,review,17.5,")
        .containsSubsequence("total,0,No program.", "files have changed", cell(FIRST), "penalty,1");
    assertThat(Report.forClass(after)).doesNotContain("No program", "grader set", "penalty");
    assertThat(Gradebook.json().row(after)).contains("\"rulings\":[]");
  }

  @Test
  void anotherResultOutdatesOnlyTheRulingsOnTheProgram() {
    Grade grade =
        rulings(madeOn(FIRST, "ada,bfs,1/ada,penalty,1"), false).appliedTo(ada("first", MISCOUNTS));
    assertThat(row(grade))
        .startsWith("ada,review,14.75,")
        .contains("the result has changed")
        .doesNotContain("penalty", "files");
  }

  @Test
  void aVersionIsReadInAnyLetterCase() {
    String line = "ada/" + FIRST.version().orElseThrow().toString().toUpperCase(Locale.ROOT);
    assertThat(rulings(line, false).appliedTo(FIRST).status()).isEqualTo("ruled");
  }

  @Test
  void aLineWithNoVersionIsToldItsFirstCell() {
    assertThat(row(rulings("ada,bfs,1", false).appliedTo(FIRST)))
        .startsWith("ada,review,17.5,")
        .contains("no version", "write " + cell(FIRST));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ada,bfs,1 | ada,bfs,2 | ruled,9.5",
        "ada,bfs,1 | ada,total,2 | ruled,2",
        "ada,bfs,1/ada,total,1 | ada | ruled,17.5",
        "ada | ada,total,2 | ruled,2",
        "ada,penalty,1 | ada,penalty,0 | ruled,17.5",
        "ada,bfs,1 | ada,astar1,2 | review,12",
        "ada,total,1 | ada,bfs,2/ada,astar1,2 | review,4",
        "ada,penalty,1 | ada,total,2 | review,2"
      })
  void aLineBelowReplacesAnOldOneOnTheSamePart(String old, String fresh, String result) {
    String oldLines = madeOn(ada("older", RIGHT), old);
    assertThat(row(rulings(oldLines + madeOn(FIRST, fresh), false).appliedTo(FIRST)))
        .startsWith("ada," + result + ",");
    assertThat(row(rulings(madeOn(FIRST, fresh) + oldLines, false).appliedTo(FIRST)))
        .startsWith("ada,review,")
        .matches(row -> row.contains("delete one of the two") == result.startsWith("ruled"));
  }

  @Test
  void twoLinesThatWouldCountTogetherAreAnError() {
    String sameFiles = madeOn(FIRST, "ada,PART,1") + madeOn(ada("first", MISCOUNTS), "ada,PART,2");
    assertThatThrownBy(() -> rulings(sameFiles.replace("PART", "penalty"), false))
        .hasMessageContaining("line 2: a second ruling");
    assertThat(rulings(sameFiles.replace("PART", "bfs"), false).isEmpty()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ada,bfs,1 | review",
        "ada,bfs,1/ada,astar1,1 | ruled",
        "ada,total,1 | ruled",
        "ada | ruled"
      })
  void aNoteOnTwoAlgorithmsNeedsARulingOnEach(String lines, String status) {
    Grade twins = ada("first", IN_REVIEW);
    assertThat(rulings(madeOn(twins, lines), false).appliedTo(twins).status()).isEqualTo(status);
  }

  @Test
  void aRulingOnOneAlgorithmLeavesTheCrashOfAnotherOpen() {
    Grade crashes = ada("first", Sheets.ASTAR_CRASHES);
    assertThat(rulings(madeOn(crashes, "ada,bfs,9"), false).appliedTo(crashes).status())
        .isEqualTo("review");
    assertThat(rulings(madeOn(crashes, "ada,astar1,3"), false).appliedTo(crashes).status())
        .isEqualTo("ruled");
  }

  @Test
  void aNewRubricReopensAnAppeal() {
    Rubric lenient =
        RubricReader.read(
            new ByteArrayInputStream("wrong-count 1%".getBytes(UTF_8)), warning -> {});
    Sheet repriced = Sheets.withCounts(COURSE.with(lenient), 9, 7, 3);
    Rulings appeal = rulings(madeOn(ada("first", MISCOUNTS), "ada,bfs,9.5"), false);
    assertThat(row(appeal.appliedTo(ada("first", repriced))))
        .startsWith("ada,review,17.33,17.5,9.9,");
  }
}
