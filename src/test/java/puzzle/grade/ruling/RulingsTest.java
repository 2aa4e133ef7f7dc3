package puzzle.grade.ruling;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static puzzle.grade.ruling.Sheets.COURSE;
import static puzzle.grade.ruling.Sheets.IN_REVIEW;
import static puzzle.grade.ruling.Sheets.NOT_RUN;
import static puzzle.grade.ruling.Sheets.row;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.grade.report.Gradebook;
import puzzle.grade.report.Report;
import puzzle.grade.score.Sheet;
import puzzle.input.InputException;

class RulingsTest {
  private static final String COMPOSED = "Jos\u00e9"; // one letter
  private static final String DECOMPOSED = "Jose\u0301"; // e, and then its accent
  private static final List<String> CLASS =
      List.of("ada", "bob", "Lee, Kim", "=cy", DECOMPOSED, "#1");

  private static final Grade ADA = Sheets.ada("files", Sheets.RIGHT);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Mine\nWho,What,Why\nbob\nMine\nWho,What,Why\nada,astar1,3.5,No A*, sorry",
        "ada,astar1,?\nleft/bcdfghjk,total,?\nada,astar1,3.5,No A*, sorry",
        "ada,astar1,3.5,\"No A*, sorry\"",
        "ada, ASTAR1, 3.50, No A*, sorry\n",
        "\uFEFFada;astar1;3,5;No A*, sorry\r\n",
        "ada\tastar1\t3,5\tNo A*, sorry\t\t\r",
        "ada\t\tastar1\t\t3.5\t\tNo A*, sorry",
        "\"ada\",\"Astar1\",\"3,5\",\"No A*, sorry\",,",
        "Student,Part,Points,Reason\n,,,\n\nada,astar1,3.5E+00,\"No A*,\nsorry\"\n;;;\n",
        "sep=;\nStudent;Part;Points;Penalty\nada;astar1;3,5;No A*, sorry",
        "Homework 1,,,\nSaved,2026\n,,,\nStudent,Part,Points\nada,astar1,3.5,No A*, sorry",
        "AI, Fall, Rulings\nStudent,Part,Points\nada,astar1,3.5,No A*, sorry",
        "# mine\n\"# a, b\",,,\n,ada,astar1,3.5,No A*, sorry"
      })
  void readsAsItIsTypedOrSaved(String text) {
    for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16)) {
      Rulings rulings =
          read(
              new ByteArrayInputStream(text.replace("ada", Sheets.cell(ADA)).getBytes(charset)),
              CLASS);
      assertThat(row(rulings.appliedTo(ADA)))
          .startsWith("ada,ruled,13.5,17.5,10,3.5,")
          .endsWith(",\"No A*, sorry\",,\n");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "ada | ada,ruled,17.5,17.5,10,7.5,",
        "ada,,,Fine # really | ada,ruled,17.5,17.5,10,7.5,",
        "ada,Total,9,3 days late | ada,ruled,9,17.5,10,7.5,",
        "ada,bfs,0/ada,astar1,.25 | ada,ruled,0.25,17.5,0,0.25,",
        "ada,total,17.5/ada,bfs,1 | ada,ruled,17.5,17.5,1,7.5,",
        "bob | ada,review,17.5,"
      })
  void theTotalIsTheSumUnlessItIsRuled(String lines, String row) {
    Grade grade = ruled(lines, "ada", IN_REVIEW);
    assertThat(row(grade)).startsWith(row);
    assertThat(grade.needsPerson()).isEqualTo(row.contains("review"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ada | ada,not-run,,17.5,,,",
        "ada,bfs,5 | ada,not-run,,17.5,,,",
        "ada,total,5 | ada,ruled,5,17.5,,,",
        "ada,bfs,5/ada,astar1,1 | ada,ruled,6,17.5,5,1,"
      })
  void aRowThatWasNotRunNeedsATotal(String lines, String row) {
    Grade grade = ruled(lines, "ada", NOT_RUN);
    assertThat(row(grade)).startsWith(row);
    assertThat(Report.forClass(grade)).contains("Not run").doesNotContain("provisional");
    assertThat(Gradebook.json().row(grade)).doesNotContain("\"was\":0");
  }

  @Test
  void onlyAClassAndGradescopeSpeakOfAPerson() {
    Grade grade = COURSE.gradeOf("ada", IN_REVIEW);
    assertThat(List.of(Report.forClass(grade), Gradebook.gradescope().row(grade)))
        .allMatch(text -> text.contains("until a person has looked"));
    assertThat(List.of(Report.forOne(grade), Gradebook.report().row(grade)))
        .noneMatch(text -> text.contains("person"));
  }

  @Test
  void aNameMatchesAsItIsOrAsItIsPrinted() {
    Map.of(
            "\"Lee, Kim\",total,1",
            "Lee, Kim",
            "Lee, Kim;total;1",
            "Lee, Kim",
            "'=cy,total,1",
            "=cy",
            "=cy,total,1",
            "=cy",
            COMPOSED + ",total,1",
            DECOMPOSED)
        .forEach(
            (line, name) ->
                assertThat(ruled(line, name, IN_REVIEW).score()).as(line).contains(BigDecimal.ONE));
    Rulings twins =
        read(new ByteArrayInputStream(COMPOSED.getBytes(UTF_8)), List.of(DECOMPOSED, COMPOSED));
    assertThat(List.of(COMPOSED, DECOMPOSED))
        .map(name -> twins.appliedTo(Sheets.grade(name, "", IN_REVIEW)).outdated().size())
        .containsExactly(1, 0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "bob/dee,total,1 | line 2: no student is called 'dee'",
        "Ada,total,1 | did you mean ada?",
        "dee,,, | no student is called 'dee'",
        "ada total 1 | and a comma",
        "bob/Student,Part,Points | line 2: no student",
        "ada,ids,1 | cannot rule on 'ids'; after the name, write one of bfs, astar1, total",
        "ada,,,5 | cannot rule on '5'",
        "adda/ada | line 1: no student is called 'adda'",
        "adda,penalty,10%,Late | line 1: no student is called 'adda'",
        "adda,total,1/Student,Part,Points | line 1: no student is called 'adda'",
        "Student,Part,Points/adda,,,Yes, fine | line 2: no student is called 'adda'",
        "a,b,c/d,e,f/g,h,i/j,k,l/m,n,o/p,q,r | line 6: no student",
        "ada,writeup,4 | --writeup",
        "ada,total,-10% | ,penalty,10%",
        "ada,total,-2 | ,penalty,10%",
        "Student,Part,Points/Ada,penalty,2 points,Late. | line 2: no student is called 'Ada'",
        "Student,Part,Points/Ada,penalty,two points,Late. | line 2: no student is called 'Ada'",
        "adda,idss,2 points/bob | line 1: no student is called 'adda'",
        "Student,Part,Points/bob/Who,What,Why | line 3: no student",
        "ada,penalty | a penalty must be",
        "ada,penalty,17.6 | from 0 to 17.5 points",
        "ada,penalty,101% | from 0% to 100%",
        "ada,penalty,--1 | a penalty must be",
        "ada,penalty,12,5% | with a dot",
        "ada,penalty,1/ada,penalty,1% | a second ruling on ada penalty",
        "ada,bfs | must be a number from 0 to 10",
        "ada,bfs,ten | not 'ten'",
        "ada,bfs,-1 | from 0 to 10",
        "ada,total,17.51 | from 0 to 17.5",
        "ada,bfs,1e999999999 | must be a number",
        "ada,astar1,3,5 | with a dot",
        "ada,astar1,3,5,why | with a dot",
        "ada,bfs,1/ada,BFS,1 | line 2: a second ruling on ada bfs",
        "ada,bfs,1,\"why/bob,bfs,2,5 inch\" | line 1: a quote is opened here",
        "ada,bfs,1,\"why | never closed"
      })
  void refusesWhatItCannotFollow(String lines, String error) {
    assertThatThrownBy(() -> ruled(lines, "ada", IN_REVIEW))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(error);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "adda/bcdfghjk,,,Yes, fine | no student is called 'adda'",
        "ada/bcdfghj,,,Yes, fine | does not end in a version"
      })
  void aLineWithAVersionIsNoHeader(String line, String error) {
    assertThatThrownBy(() -> Sheets.rulings(line + "\nbob", false)).hasMessageContaining(error);
  }

  @Test
  void aLineThatBeginsWithAHashIsARulingOnlyForAStudentOfThatName() {
    String lines = "#2,total,1/# 1,total,2/#1,total,3/#ada,total,4";
    assertThat(row(ruled(lines, "#1", IN_REVIEW))).startsWith("#1,ruled,3,");
    assertThat(row(ruled(lines, "ada", IN_REVIEW))).startsWith("ada,review,");
  }

  @Test
  void eachRowThatIsPassedOverIsQuoted() {
    List<String> warnings = new ArrayList<>();
    var in = new ByteArrayInputStream("sep=,\nMine\nadda,,,Yes, fine\nada".getBytes(UTF_8));
    assertThatThrownBy(() -> Rulings.NONE.readFrom(in, CLASS, COURSE.task(), warnings::add))
        .hasMessageStartingWith("line 2: no student is called 'Mine'");
    var saved = new ByteArrayInputStream("Mine\nWho,What,Why\nada\nbob".getBytes(UTF_8));
    Rulings.NONE.readFrom(saved, CLASS, COURSE.task(), warnings::add);
    assertThat(warnings)
        .containsExactly(
            "line 1 was passed over as a title: 'Mine'",
            "line 2 was passed over as a header: 'Who,What,Why'");
  }

  @ParameterizedTest
  @CsvSource({"Penalty,0", "'Penalty, 2 days late',0", "'Penalty,10%',1", "'writeup,4',1"})
  void aReasonMayBeginWithTheNameOfANewerPart(String reason, int doubts) {
    var in = new ByteArrayInputStream((Sheets.cell(ADA) + ",,," + reason).getBytes(UTF_8));
    Rulings rulings = read(in, CLASS);
    assertThat(Report.forClass(rulings.appliedTo(ADA)))
        .startsWith("ada: 17.5 of 17.5 points (ruled)\n")
        .contains("The reason: " + reason + "\n");
    assertThat(rulings.doubts()).hasSize(doubts);
  }

  @Test
  void aFileInWindows1252IsRefusedAndNotGarbled() {
    var in = new ByteArrayInputStream(("ada,total,1,Ask " + COMPOSED).getBytes(ISO_8859_1));
    assertThatThrownBy(() -> read(in, CLASS)).hasMessageContaining("save the file as UTF-8");
  }

  @Test
  void everyFormatAgreesAndAReasonStaysText() {
    Grade grade = ruled("ada,astar1,3.5,=1+\"<b>\"\033/ada,total,9", "ada", IN_REVIEW);
    assertThat(row(grade)).endsWith(",\"'=1+\"\"<b>\"\"\\u001b\",,\n");
    assertThat(Gradebook.json().row(grade))
        .contains("\"status\":\"ruled\",\"score\":9,", "\"astar1\":{\"score\":3.5,")
        .endsWith(
            "\"rulings\":[{\"part\":\"astar1\",\"points\":3.5,\"was\":7.5,\"reason\":\"=1+\\\"\\u003cb>\\\"\\u001b\"},"
                + "{\"part\":\"total\",\"points\":9,\"was\":17.5,\"reason\":null}],\"writeup\":null,\"penalty\":null,\"version\":\""
                + ADA.version().orElseThrow()
                + "\"}\n");
    assertThat(Report.forClass(ruled("ada,astar1,3.5,=1+\033/ada", "ada", IN_REVIEW)))
        .startsWith(
            "ada: 13.5 of 17.5 points (ruled)\nA grader set astar1 to 3.5. The runs alone gave 7.5. The reason: =1+")
        .contains("astar1: 3.5 of 7.5 points by a grader's ruling")
        .doesNotContain("provisional", "\033");
  }

  private static Rulings read(InputStream in, List<String> students) {
    return Rulings.NONE.readFrom(in, students, COURSE.task(), warning -> {});
  }

  /** A slash stands for a line end. Each name that can be this student's gets the row's version. */
  private static Grade ruled(String lines, String name, Sheet sheet) {
    Grade grade = Sheets.grade(name, "files", sheet);
    String text =
        lines
            .replace('/', '\n')
            .replaceAll(
                "(\\bada\\b|Kim|=cy|#1|" + COMPOSED + ")(?! total)",
                "$1/" + grade.version().orElseThrow());
    return read(new ByteArrayInputStream(text.getBytes(UTF_8)), CLASS).appliedTo(grade);
  }
}
