package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import puzzle.grade.store.WholeFiles;
import puzzle.testing.Zips;

class ReportsFolderTest extends ClassFolder {
  @Test
  void theRecordSurvivesOnlyAndARunWithoutRulings() throws IOException {
    handIn("ada/hw.pdf", "first", "bob/hw.pdf", "");
    assertThat(grade("-q").err()).isEmpty();
    grade(rulings("ada,total,3", "bob,total,1"), "--only=bob");
    handIn("ada/hw.pdf", "second");
    assertThat(grade("-q", "--only=ada").err()).matches("warning: .*--rulings.*without them\n");
    Result result = grade(rulings("ada,total,3", "bob,total,1"));
    assertThat(result.out()).containsSubsequence("ada,not-run,,", "out of date", "bob,ruled,1,");
    assertThat(result.exit()).isEqualTo(4);
  }

  @Test
  void aFileIsWrittenWholeOrNotAtAll() throws IOException {
    Zips.write(folder, "ada.txt", "old");
    assertThatThrownBy(
            () ->
                new WholeFiles(folder)
                    .write(
                        folder.resolve("ada.txt"),
                        out -> {
                          out.write(new byte[1 << 16]);
                          throw new IOException("No space left on device");
                        }))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("No space left");
    assertThat(folder.resolve("ada.txt")).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("ada.txt");
  }

  @Test
  void anEmptyReportIsReplacedAndOldOnesAreNamed() throws IOException {
    handIn("ada/hw.pdf", "", "bob/hw.pdf", "");
    Zips.write(reports(""), "ada.txt", "", "mine.txt", "Notes", "cy/bfs-board-1.txt", "");
    grade();
    Files.move(folder.resolve("class/bob"), folder.resolve("class/robert"));
    assertThat(grade("-q", "--only=ada").err()).isEmpty();
    assertThat(grade("-q").err()).matches("warning: .*do not hand them out: bob.txt, cy\n");
    assertThat(reports("ada.txt")).content().startsWith("ada: no score");
    assertThat(reports("bob.txt")).exists();
  }
}
