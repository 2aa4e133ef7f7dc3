package puzzle.grade.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import puzzle.grade.files.Contents;

/**
 * Writes each file of the reports folder whole or not at all. The bytes go to a hidden draft, which
 * then takes the file's name in one step.
 */
public record WholeFiles(Path folder) {
  public void write(Path file, String text) {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  public void write(Path file, Contents contents) {
    Path draft = folder.resolve(".solver-draft-" + UUID.randomUUID());
    try {
      try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
        contents.writeTo(out);
      }
      Files.createDirectories(file.getParent());
      Files.move(draft, file, ATOMIC_MOVE);
    } catch (IOException e) {
      delete(draft);
      throw fault(e);
    }
  }

  public static void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw fault(e);
    }
  }

  /** In the order of their names. There are none if the place is no folder. */
  public static List<Path> in(Path place) {
    try (Stream<Path> files = Files.list(place)) {
      return files.sorted().toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  private static UncheckedIOException fault(IOException e) {
    return new UncheckedIOException(
        "cannot write a report (" + e.getMessage() + "); free some space, or name another folder",
        e);
  }
}
