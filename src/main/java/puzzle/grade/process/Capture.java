package puzzle.grade.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;

/** The file that takes a stream of a run. It is held open, since the run may make it unreadable. */
public record Capture(File file, RandomAccessFile reader) implements Closeable {
  static Capture in(Scratch scratch) throws IOException {
    File file = scratch.newName().toFile();
    return new Capture(file, scratch.betweenWrites(() -> new RandomAccessFile(file, "rw")));
  }

  /** The text of its first so many bytes. */
  public String head(int mostBytes) {
    byte[] bytes = new byte[(int) Math.min(file.length(), mostBytes)];
    try {
      reader.seek(0);
      return new String(bytes, 0, Math.max(reader.read(bytes), 0), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    reader.close();
    Trees.delete(file.toPath());
  }
}
