package puzzle.grade.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static puzzle.testing.Zips.write;
import static puzzle.testing.Zips.zip;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Scratch;
import puzzle.grade.process.Trees;

class UnpackerTest {
  @TempDir Path folder;
  private Scratch scratch;
  private Path copy;

  @BeforeEach
  void open() throws IOException {
    scratch = new Scratch(1 << 20);
    copy = scratch.makeFolder(scratch.newName());
  }

  @AfterEach
  void close() {
    Trees.delete(scratch.root());
  }

  @Test
  void opensAZipInAZipButNoneBesideAProgram() throws IOException {
    write(folder, "ada.zip", zip("hw.zip", zip("hw/main.py", "print(1)", "hw/data.zip", "junk")));
    unpack(Submission.at(folder.resolve("ada.zip")).files());
    assertThat(copy.resolve("hw/main.py")).hasContent("print(1)");
    assertThat(copy.resolve("hw/data.zip")).hasContent("junk");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../out.py", "a/../../out.py", "..\\out.py", "ABSOLUTE"})
  void refusesAnEntryThatLeadsOutside(String name) throws IOException {
    Path outside = scratch.root().resolve("out.py");
    write(folder, "ada.zip", zip(name.replace("ABSOLUTE", outside.toString()), "x"));
    assertRefused(Submission.at(folder.resolve("ada.zip")).files(), "leads outside");
    assertThat(outside).doesNotExist();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void copiesALinkWithinAndRefusesOneThatLeadsOutside() throws IOException {
    write(folder, "ada/a.py", "mine", "bob/b.py", "his");
    Files.createSymbolicLink(folder.resolve("ada/same.py"), Path.of("a.py"));
    unpack(Submission.at(folder.resolve("ada")).files());
    assertThat(copy.resolve("same.py"))
        .hasContent("mine")
        .matches(file -> !Files.isSymbolicLink(file));
    Files.createSymbolicLink(folder.resolve("ada/b.py"), Path.of("../bob/b.py"));
    assertRefused(
        Submission.at(folder.resolve("ada")).files(), "b.py: it is a link that leads outside");
  }

  @Test
  void readsNamesAsUtf8EvenIfTheZipDoesNotSaySo() throws IOException {
    String unflagged =
        zip("l??sung.py", "").replace("??", "\u00c3\u00b6").replace("\b\b\b\0", "\b\0\b\0");
    write(folder, "ada.zip", unflagged);
    try (ZipFile zip = SubmittedFiles.openZip(folder.resolve("ada.zip"))) {
      assertThat(SubmittedFiles.inZip(zip)).map(SubmittedFile::path).containsExactly("lösung.py");
    }
  }

  @Test
  void refusesADamagedZip() throws IOException {
    write(folder, "ada.zip", zip("a.py", "print(1)").substring(0, 60));
    assertRefused(Submission.at(folder.resolve("ada.zip")).files(), "ada.zip: it is damaged");
  }

  @Test
  void refusesTooManyFiles() {
    assertRefused(
        Collections.nCopies(10_001, new SubmittedFile("a", InputStream::nullInputStream)),
        "more than 10000 files");
    assertThat(copy).isEmptyDirectory();
  }

  @Test
  void stopsAtTheSizeLimitWhateverAZipClaims() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return 0;
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            return length;
          }
        };
    assertRefused(List.of(new SubmittedFile("a.py", () -> endless)), "larger than 256 MiB");
  }

  private void unpack(List<SubmittedFile> items) {
    new Unpacker(scratch, copy, name -> name.endsWith(".py")).unpack(items);
  }

  private void assertRefused(List<SubmittedFile> items, String why) {
    assertThatThrownBy(() -> unpack(items))
        .isInstanceOf(NotRunnable.class)
        .hasMessageContaining(why);
  }
}
