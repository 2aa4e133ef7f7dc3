package puzzle.grade.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import puzzle.grade.files.Contents;

/**
 * Writes each file whole or not at all. The bytes go to a draft, which then takes the file's name
 * in one step.
 */
record WholeFiles(Path drafts) {
  void write(Path file, Contents contents) throws IOException {
    Path draft = drafts.resolve("draft-" + UUID.randomUUID());
    try {
      try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
        contents.writeTo(out);
      }
      Files.createDirectories(file.getParent());
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  static UncheckedIOException fault(IOException e) {
    return new UncheckedIOException(
        "cannot write a report (" + e.getMessage() + "); free some space, or name another folder",
        e);
  }
}
