package puzzle.grade.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import puzzle.testing.Zips;

class WholeFilesTest {
  @TempDir Path folder;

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
        .isInstanceOf(IOException.class)
        .hasMessageContaining("No space left");
    assertThat(folder.resolve("ada.txt")).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("ada.txt");
  }
}
