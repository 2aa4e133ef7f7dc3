package puzzle.grade.cli;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a finished class warns of. */
class FinishedMarksTest extends ClassFolder {
  private static final String FIRST =
      "warning: the reports folder has no earlier marks, so there was nothing to compare these with\n";

  @Test
  void everyMarkThatDiffersFromTheLastFinishedOneIsNamedOnce() throws IOException {
    handIn("ada/hw.pdf", "", "bob/hw.pdf", "", "cy/hw.pdf", "");
    assertThat(grade("-q", rulings("ada,total,7.5", "bob,total,2", "cy,total,3")).err())
        .isEqualTo(FIRST);
    assertThat(reports("changes.csv")).doesNotExist();
    assertThat(grade("-q", rulings("ada,total,1")).exit()).isEqualTo(4);
    assertThat(grade("-q", rulings("ada,total,2"), "--only=ada").err()).isEmpty();

    Files.move(folder.resolve("class/cy"), folder.resolve("class/dee"));
    Files.delete(reports("cy.txt"));
    String rulings = rulings("ada,total,5", "bob,total,2.0", "dee,total,3");
    assertThat(grade("-q", rulings).err().lines())
        .containsExactly(
            "warning: ada: was 7.5 of 10, is now 5 of 10",
            "warning: dee: is new, with 3 of 10",
            "warning: cy: was 3 of 10, is now gone");
    assertThat(grade("-q", rulings).err()).isEmpty();
    assertThat(changes())
        .containsExactly(
            "time,name,was,now", "ada,7.5 of 10,5 of 10", "dee,,3 of 10", "cy,3 of 10,");
  }

  @Test
  void changesAreAppendedBelowWhatTheGraderWrote() throws IOException {
    handIn("=ada/hw.pdf", "");
    grade(rulings("=ada,total,1"));
    grade(rulings("=ada,total,2"));
    Files.writeString(reports("changes.csv"), "sent", APPEND);
    assertThat(grade("-q", rulings("=ada,total,3")).err()).hasLineCount(1);
    assertThat(changes())
        .containsExactly(
            "time,name,was,now", "'=ada,1 of 10,2 of 10", "sent", "'=ada,2 of 10,3 of 10");
  }

  /** The lines of changes.csv, without their times. */
  private List<String> changes() throws IOException {
    return Files.readAllLines(reports("changes.csv")).stream()
        .map(line -> line.replaceFirst("^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ,", ""))
        .toList();
  }

  @Test
  void aLateRowWithNoPenaltyIsNamedOnceTheClassIsFinished() throws IOException {
    handIn("ada_LATE_1_11_hw.txt", "", "bob_2_12_hw.txt", "");
    assertThat(grade("-q", rulings("ada,total,1")).err()).isEmpty();
    assertThat(grade("-q", rulings("ada,total,1", "bob,total,1")).err())
        .matches(
            "warning: these rows are late.*Canvas's own late policy.*penalty,0.*: ada\n" + FIRST);
    assertThat(grade("-q", rulings("ada,total,1", "bob,total,1", "ada,penalty,0")).err()).isEmpty();
  }

  @Test
  void anotherMaximumIsADifferenceToo() throws IOException {
    handIn("ada/hw.pdf", "");
    String rulings = rulings("ada,total,0", "ada,writeup,5");
    grade(rulings, "--writeup=5");
    assertThat(grade("-q", rulings, "--writeup=10").err())
        .isEqualTo("warning: ada: was 5 of 15, is now 5 of 20\n");
  }
}
