package puzzle.grade.ruling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static puzzle.grade.ruling.Sheets.ASTAR_CRASHES;
import static puzzle.grade.ruling.Sheets.COURSE;
import static puzzle.grade.ruling.Sheets.IN_REVIEW;
import static puzzle.grade.ruling.Sheets.MISCOUNTS;
import static puzzle.grade.ruling.Sheets.NOT_RUN;
import static puzzle.grade.ruling.Sheets.RIGHT;
import static puzzle.grade.ruling.Sheets.row;
import static puzzle.grade.ruling.Sheets.rulings;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.grade.report.Gradebook;
import puzzle.grade.report.Report;
import puzzle.grade.score.Sheet;

/** The program's 17.5 points, the write-up's 5 and the penalty make one score. */
class OneMarkTest {
  private static final String OLD_COSTS =
      "Each fault below shows the points that it cost before the grader's ruling.";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "`` | review,17.5 | ,,",
        "ada | review,17.5 | ,,",
        "ada,writeup,4.5 | ruled,22 | ,4.5,",
        "ada,WriteUp,2.5/ada,Penalty,10% | ruled,18 | ,2.5,2",
        "ada,writeup,2.5/ada,penalty,-10.00% | ruled,18 | ,2.5,2",
        "ada;writeup;2,5/ada;penalty;10,00\u00a0% | ruled,18 | ,2.5,2",
        "ada,writeup,2.5/ada,penalty,\"12,5%\" | ruled,17.5 | ,2.5,2.5",
        "ada,writeup,5/ada,penalty,-2 | ruled,20.5 | ,5,2",
        "ada,writeup,5/ada,penalty,100% | ruled,0 | ,5,22.5",
        "ada,writeup,1/ada,penalty,22.5 | ruled,0 | ,1,18.5",
        "ada,writeup,0.05/ada,penalty,10% | ruled,15.79 | ,0.05,1.76",
        "ada,writeup,5/ada,penalty,10%/ada,bfs,7.5 | ruled,18 | ,5,2",
        "ada,writeup,5/ada,penalty,10%/ada,total,5 | ruled,9 | ,5,1"
      })
  void thePenaltyComesOffTheSum(String lines, String statusAndScore, String lastColumns) {
    assertThat(row(ruled(lines, RIGHT)))
        .startsWith("ada," + statusAndScore + ",22.5,")
        .endsWith(lastColumns + "\n");
  }

  @Test
  void neitherClosesARow() {
    String lines = "ada,writeup,5/ada,penalty,1";
    assertThat(row(ruled(lines, IN_REVIEW))).startsWith("ada,review,21.5,");
    assertThat(row(ruled(lines + "/ada", IN_REVIEW))).startsWith("ada,ruled,21.5,");
    assertThat(row(ruled(lines, NOT_RUN))).startsWith("ada,not-run,,22.5,").endsWith(",5,\n");
    assertThat(row(ruled(lines + "/ada,total,0", NOT_RUN))).startsWith("ada,ruled,4,");
  }

  @Test
  void aMissingWriteupIsNamed() {
    Grade grade = ruled("ada,total,3", NOT_RUN);
    assertThat(row(grade)).startsWith("ada,review,3,").contains("the write-up has no points yet");
    assertThat(Report.forClass(grade)).contains("provisional", "The write-up has no points yet.");
    assertThatThrownBy(() -> rulings("ada,writeup,6", true)).hasMessageContaining("from 0 to 5");
  }

  @Test
  void everyFormatShowsTheSameMark() {
    String lines = "ada,bfs,8.5,Upheld./ada,writeup,4,No figures./ada,penalty,10%,Late.";
    Grade grade = ruled(lines, RIGHT);
    assertThat(Report.forClass(grade))
        .startsWith(
            """
            ada: 18 of 22.5 points (ruled)
            A grader set bfs to 8.5. The runs alone gave 10. The reason: Upheld.
            The program gets 16 of 17.5 points.
            The write-up gets 4 of 5 points. The reason: No figures.
            A penalty of 10% takes off 2 points. The reason: Late.
            So the score is 16 + 4 - 2 = 18.
            """);
    assertThat(Gradebook.json().row(grade))
        .contains("\"score\":18,\"max\":22.5,", "{\"part\":\"penalty\",\"points\":2,\"was\":null,")
        .endsWith(
            "\"writeup\":4,\"penalty\":2,\"version\":\"" + grade.version().orElseThrow() + "\"}\n");
    Gradebook table =
        Gradebook.table(COURSE.task(), List.of("ada"), rulings("ada,penalty,1", true));
    assertThat(table.head() + table.row(grade))
        .isEqualToNormalizingWhitespace(
            "submission status score max bfs astar1 writeup penalty version ada ruled 18 22.5 8.5 7.5 4 2 "
                + grade.version().orElseThrow());
  }

  @Test
  void aTotalThatHidesAnAppealGetsAWarning() {
    assertThat(ruled("ada,total,9/ada,bfs,8", RIGHT).warnings())
        .singleElement()
        .asString()
        .contains("only the total counts");
    assertThat(ruled("ada,total,9/ada,penalty,1", RIGHT).warnings()).isEmpty();
  }

  @Test
  void theReportShowsNoRulingThatATotalOverrides() {
    assertThat(Report.forClass(ruled("ada,total,9/ada,bfs,10", MISCOUNTS)))
        .contains("A grader set the total to 9.", "bfs: 9 of 10 points before the grader's ruling,")
        .contains(OLD_COSTS)
        .doesNotContain("set bfs");
  }

  @Test
  void aCostThatARulingGaveBackIsShownAsOld() {
    assertThat(Report.forClass(ruled("ada,astar1,7.5", ASTAR_CRASHES)))
        .containsSubsequence(OLD_COSTS, "in astar1 (-7.5 points):");
    assertThat(Report.forClass(ruled("ada,astar1,0", ASTAR_CRASHES))).doesNotContain(OLD_COSTS);
    assertThat(Report.forClass(ruled("ada,bfs,9", RIGHT))).doesNotContain(OLD_COSTS);
  }

  private static Grade ruled(String lines, Sheet sheet) {
    Grade ada = Sheets.ada("files", sheet);
    return rulings(Sheets.madeOn(ada, lines), true).appliedTo(ada);
  }
}
