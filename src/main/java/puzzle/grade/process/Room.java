package puzzle.grade.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The places where one run may write.
 *
 * @param copy the files that it runs in, which outlast it
 * @param own a scratch folder that goes when the room is closed. It holds the board's file, and in
 *     a sandbox the home and the temporary folders.
 */
public record Room(Scratch scratch, Path copy, Path own) implements AutoCloseable {
  public static Room open(Scratch scratch, Path copy) throws IOException {
    return new Room(scratch, copy, scratch.makeFolder(scratch.newName()));
  }

  Path makeFolder(String name) throws IOException {
    return Files.createDirectory(own.resolve(name));
  }

  /** The size of its own folder. */
  public long bytes() {
    return WorkingCopy.bytesIn(own);
  }

  @Override
  public void close() {
    scratch.discard(own);
  }
}
