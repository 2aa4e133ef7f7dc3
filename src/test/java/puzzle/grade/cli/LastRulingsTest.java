package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A rulings file that is overwritten loses no reason. */
class LastRulingsTest extends ClassFolder {
  private Path file;
  private String rulings;
  private String text;

  @BeforeEach
  void ruleOnTwoOfThree() throws IOException {
    handIn("ada/hw.pdf", "", "bob/hw.pdf", "", "cy/hw.pdf", "");
    rulings = rulings("# Monday", "ada,total,5,Well done.", "bob,total,2,Half done.");
    file = folder.resolve("rulings.csv");
    text = Files.readString(file);
    grade(rulings);
  }

  @Test
  void theOldFileIsKeptWholeOnce() throws IOException {
    Files.write(file, Files.readAllBytes(reports("todo.csv")));
    assertThat(grade("-q", rulings).err())
        .isEqualTo(
            "warning: some rulings that counted last time are gone, so the old rulings are now kept/rulings.csv among the reports\n");
    assertThat(grade("-q", rulings).err()).isEmpty();
    assertThat(reports("kept/rulings.csv")).content().isEqualTo(text);
  }

  @Test
  void aSecondLossReplacesNoEarlierCopy() throws IOException {
    grade(rulings("ada,total,5"));
    assertThat(grade(rulings("ada,bfs,5")).err()).contains("kept/rulings-2.csv");
    assertThat(reports("kept/rulings.csv")).content().isEqualTo(text);
  }

  @Test
  void aRowThatOnlyLeavesOutIsRemembered() throws IOException {
    grade(rulings, "--only=ada");
    assertThat(grade(rulings("ada,total,5")).err()).contains("kept/rulings.csv");
  }

  @Test
  void changingARulingOrDeletingAnOutdatedOneKeepsNothing() throws IOException {
    handIn("bob/hw.pdf", "new work");
    grade(rulings);
    grade(rulings, "--only=ada");
    assertThat(grade("-q", rulings("ada,total,6,On appeal.")).err()).isEmpty();
    assertThat(reports("kept")).doesNotExist();
  }

  @Test
  void aFolderWithNoCopyCarriesOn() throws IOException {
    Files.delete(reports(".solver-files/rulings.csv"));
    Files.delete(reports(".solver-files/counted"));
    assertThat(grade("-q", rulings("ada,total,5")).err()).isEmpty();
    assertThat(reports("kept")).doesNotExist();
  }
}
