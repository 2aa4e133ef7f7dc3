package puzzle.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** Input as a person types it: a line at a time, with nothing pending in between. */
public final class Typist extends InputStream {
  private final Queue<String> lines;
  private final Runnable beforeEachLine;
  private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

  public Typist(String text, Runnable beforeEachLine) {
    this.lines = new ArrayDeque<>(List.of(text.split("(?<=\n)")));
    this.beforeEachLine = beforeEachLine;
  }

  public int linesLeft() {
    return lines.size();
  }

  @Override
  public int available() {
    return line.available();
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) {
    if (line.available() == 0 && !lines.isEmpty()) {
      beforeEachLine.run();
      line = new ByteArrayInputStream(lines.remove().getBytes(UTF_8));
    }
    return line.read(buffer, offset, length);
  }
}
