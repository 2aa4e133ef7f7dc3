package puzzle.grade.ruling;

import static org.assertj.core.api.Assertions.assertThat;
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

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import puzzle.grade.files.Digest;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.roster.Submission;
import puzzle.grade.roster.Submission.Origin;
import puzzle.grade.score.Sheet;
import puzzle.testing.Zips;

class ToDoTest {
  private static final Grade OLDER = ada("older", RIGHT);

  @TempDir Path folder;

  @Test
  void programsComeFirstAndEachRowHasACommentAndItsLines() {
    Grade ada = ada("", MISCOUNTS);
    Grade bob =
        new Grade(
            "bob",
            new Origin(Optional.empty(), true),
            COURSE.task(),
            NOT_RUN,
            Optional.of(Version.of("", COURSE.task(), NOT_RUN)));
    assertThat(toDo(rulings("", true), ada, bob))
        .isEqualTo(
            """

        "# bob, late: not run | no program; ask for one"
        BOB,total,?
        BOB,writeup,?
        BOB,penalty,?
        "# ada: 15.75 of 17.5 | bfs: wrong-count; astar1: wrong-count"
        ADA,writeup,?
        """
                .replace("ADA", cell(ada))
                .replace("BOB", cell(bob)));
  }

  @Test
  void aFinishedRowHasNoLinesUnlessItIsLate() {
    Grade late =
        new Grade("bob", new Origin(Optional.empty(), true), COURSE.task(), RIGHT, OLDER.version());
    assertThat(toDo(Rulings.NONE, OLDER)).isEmpty();
    assertThat(offers(Rulings.NONE, late)).containsExactly("penalty,?");
    assertThat(late.needsPerson()).isFalse();
  }

  @Test
  void onlyTheAlgorithmsWithOpenNotesAreOffered() {
    Grade twins = ada("", IN_REVIEW);
    assertThat(offers(Rulings.NONE, twins)).containsExactly("bfs,?", "astar1,?");
    assertThat(offers(rulings(madeOn(twins, "ada,bfs,1"), false), twins))
        .containsExactly("astar1,?");
  }

  @Test
  void aLineOfAnotherVersionIsQuotedAndItsPartIsOfferedEmpty() {
    Rulings old = rulings(madeOn(OLDER, "ada,bfs,1,Why./ada/ada,penalty,2"), false);
    assertThat(offers(old, ada("newer", RIGHT))).containsExactly("bfs,?", "total,?", "penalty,?");
    Grade newer = ada("newer", RIGHT);
    assertThat(toDo(old, newer))
        .isEqualTo(
            """

            "# ada: 17.5 of 17.5"
            "# OLD,bfs,1,Why. | out of date, because the student's files have changed"
            NEW,bfs,?
            "# OLD | out of date, because the student's files have changed"
            NEW,total,?
            "# OLD,penalty,2 | out of date, because the student's files have changed"
            NEW,penalty,?
            """
                .replace("OLD", cell(OLDER))
                .replace("NEW", cell(newer)));
  }

  @Test
  void nothingIsOfferedForAnOldLineBelowOneThatCounts() {
    Grade newer = ada("newer", RIGHT);
    Rulings both = rulings(madeOn(newer, "ada,bfs,2") + madeOn(OLDER, "ada,bfs,1"), false);
    assertThat(toDo(both, newer)).contains("delete one of the two").hasLineCount(3);
  }

  @Test
  void aLineWithNoVersionIsOfferedFilledInButOnlyUntilTheRowChanges() {
    String old = "ada;bfs;3,5;No A*; sorry\nada;;;Fine";
    Grade twins = ada("first", IN_REVIEW);
    assertThat(offers(rulings(old, false), twins))
        .containsExactly("bfs;3,5;\"No A*; sorry\"", ";;Fine");
    Rulings appended = rulings(old + toDo(rulings(old, false), twins), false);
    assertThat(row(appended.appliedTo(twins))).startsWith("ada,ruled,11,");
    assertThat(toDo(appended, twins)).isEmpty();
    assertThat(offers(appended, ada("second", RIGHT))).containsExactly("bfs;?", "total;?");
  }

  /** A spreadsheet drops the quotes that it does not need, and pads each row. */
  @Test
  void itCanBeAppendedTwiceAndSavedByASpreadsheet() {
    Grade bob =
        Sheets.grade("bob", "", Sheet.notRun(new NotRunnable("x\nada,total,1", "\"y\";=1+1")));
    String text = toDo(Rulings.NONE, bob);
    assertThat(text).hasLineCount(3).doesNotContain(";=");
    String saved = text.replace("\"", "").replace("\n", ",,\r\n");
    assertThat(rulings(text + text + saved, false).isEmpty()).isTrue();
    assertThat(rulings(text + saved.replace("?", "2"), false).appliedTo(bob).status())
        .isEqualTo("ruled");
  }

  @Test
  void anOldRecordThatIsDamagedAnywhereOffersNothingFilledIn() throws IOException {
    Path source = Path.of("src/test/resources/release-1");
    String name = ".solver-record/" + Digest.of("ada") + ".txt";
    String whole = Files.readString(source.resolve("out").resolve(name));
    Submission ada = Submission.at(source.resolve("class/ada_1_11_hw.txt"));
    Ruling penalty = new Ruling(Optional.empty(), "penalty", Optional.of(BigDecimal.TEN), true, "");
    for (int length = 0; length <= whole.length(); length++) {
      Zips.write(folder, name, whole.substring(0, length));
      assertThat(OldRecord.of(folder, "ada").outdates(penalty, OLDER, ada))
          .isEqualTo(length < whole.length() - 1);
    }
  }

  /** What follows the first cell in each line that is no comment. */
  private List<String> offers(Rulings rulings, Grade grade) {
    return toDo(rulings, grade)
        .lines()
        .filter(line -> line.startsWith(cell(grade)))
        .map(line -> line.substring(cell(grade).length() + 1))
        .toList();
  }

  private String toDo(Rulings rulings, Grade... grades) {
    ToDo toDo = new ToDo(rulings, folder);
    for (Grade grade : grades) {
      toDo.add(rulings.appliedTo(grade), Submission.at(folder));
    }
    return toDo.text();
  }
}
