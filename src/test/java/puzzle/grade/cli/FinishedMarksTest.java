package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** What a finished class warns of. */
class FinishedMarksTest extends ClassFolder {
  @Test
  void everyMarkThatDiffersFromTheLastFinishedOneIsNamedOnce() throws IOException {
    handIn("ada/hw.pdf", "", "bob/hw.pdf", "", "cy/hw.pdf", "");
    assertThat(grade("-q", rulings("ada,total,7.5", "bob,total,2", "cy,total,3")).err()).isEmpty();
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
  }

  @Test
  void aLateRowWithNoPenaltyIsNamedOnceTheClassIsFinished() throws IOException {
    handIn("ada_LATE_1_11_hw.txt", "", "bob_2_12_hw.txt", "");
    assertThat(grade("-q", rulings("ada,total,1")).err()).isEmpty();
    assertThat(grade("-q", rulings("ada,total,1", "bob,total,1")).err())
        .matches("warning: these rows are late.*Canvas's own late policy.*penalty,0.*: ada\n");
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
