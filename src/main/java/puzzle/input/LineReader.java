package puzzle.input;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Bytes to lines, which end in LF, CRLF or CR. The text is UTF-16 if it starts with that byte-order
 * mark, and otherwise UTF-8. A byte that is neither becomes U+FFFD, which does no harm in a title
 * or a comment. Byte-order marks are dropped wherever they stand, as joined files have several.
 * Unlike {@code BufferedReader}, this stops at a size limit even in an endless line.
 */
public final class LineReader {
  private static final int MEBIBYTE = 1 << 20;
  private static final char BYTE_ORDER_MARK = 0xFEFF;

  private final PushbackInputStream bytes;
  private final int maxMebibytes;
  private final boolean refusesBinary;
  private final char[] buffer = new char[8192];

  /** Made at the first read, since the first byte tells the encoding. */
  private @Nullable Reader decoder;

  private @Nullable Runnable beforeWaiting;
  private boolean utf16;
  private boolean ended;

  /** The unread characters are those from {@code position} up to {@code filled}. */
  private int position;

  private int filled;

  /** Whether the last character was a CR, so that a following LF belongs to it. */
  private boolean afterReturn;

  private int number;
  private long bytesCounted;

  /** A reader that refuses more than that much input between calls of {@link #resetLimit}. */
  public LineReader(InputStream in, int maxMebibytes) {
    this(in, maxMebibytes, true);
  }

  private LineReader(InputStream in, int maxMebibytes, boolean refusesBinary) {
    this.bytes = new PushbackInputStream(in);
    this.maxMebibytes = maxMebibytes;
    this.refusesBinary = refusesBinary;
  }

  /** A reader for what a program printed, where a control character does not mean binary data. */
  public static LineReader ofOutput(InputStream in, int maxMebibytes) {
    return new LineReader(in, maxMebibytes, false);
  }

  /** Sets what to do whenever a read is about to wait for more input. */
  void beforeWaiting(Runnable action) {
    beforeWaiting = action;
  }

  /** The next line, without its end, or nothing at the end of the input. */
  public synchronized Optional<String> next() {
    StringBuilder line = new StringBuilder();
    number++;
    for (int c = read(); c != '\n'; c = read()) {
      if (c < 0) {
        return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
      }
      if (number == 1 && refusesBinary && isBinary((char) c)) {
        throw binary(number);
      }
      line.append((char) c);
      appendPlainText(line);
      if (isOverLimit()) {
        throw tooLarge();
      }
    }
    if (isOverLimit()) {
      throw tooLarge();
    }
    return Optional.of(line.toString());
  }

  /** Takes at one go the printable ASCII that comes next, which needs no look at each character. */
  private void appendPlainText(StringBuilder line) {
    int start = position;
    while (position < filled && buffer[position] >= ' ' && buffer[position] <= '~') {
      position++;
    }
    line.append(buffer, start, position - start);
    bytesCounted += (long) (position - start) * encodedSize(' ');
  }

  /** The number of the line that {@link #next} last read, from 1. */
  public int number() {
    return number;
  }

  public void resetLimit() {
    bytesCounted = 0;
  }

  boolean isOverLimit() {
    return bytesCounted > (long) maxMebibytes * MEBIBYTE;
  }

  /** Passes over what is left of a line that {@link #next} refused. */
  void skipRestOfLine() {
    int c = position > 0 ? buffer[position - 1] : -1;
    while (c >= 0 && c != '\n' && c != '\r') {
      c = read();
    }
  }

  /** Whether more input can be had without waiting. */
  public boolean isPending() {
    while (position < filled || (isReady() && fill())) {
      if (!afterReturn || buffer[position] != '\n') {
        return true;
      }
      afterReturn = false;
      position++;
    }
    return false;
  }

  /** Waits until input is pending or has ended. Another thread's {@link #next} waits with it. */
  public synchronized void await() {
    while (!isPending() && fill()) {
      // only the second half of a CRLF has come
    }
  }

  /** The start of the pending input, which stays unread. */
  String peek() {
    return isPending() ? new String(buffer, position, filled - position) : "";
  }

  /** Whether no text file holds this character. Escape and Ctrl-Z do come from keyboards. */
  static boolean isBinary(char c) {
    return c < ' ' && !Character.isWhitespace(c) && c != 0x1B && c != 0x1A;
  }

  static InputException binary(int line) {
    return new InputException(line, "this is binary data, not text; save it as UTF-8 text");
  }

  private InputException tooLarge() {
    return new InputException(number, "the input is too large: more than " + maxMebibytes + " MiB");
  }

  /** The next character, with every kind of line end as LF, or -1. */
  private int read() {
    while (position < filled || fill()) {
      char c = buffer[position++];
      bytesCounted += encodedSize(c);
      boolean secondHalf = afterReturn && c == '\n';
      afterReturn = c == '\r';
      if (!secondHalf && c != BYTE_ORDER_MARK) {
        return afterReturn ? '\n' : c;
      }
    }
    return -1;
  }

  private int encodedSize(char c) {
    if (utf16) {
      return 2;
    }
    if (c < 0x80 || c == 0xFFFD) {
      return 1;
    }
    return c < 0x800 || Character.isSurrogate(c) ? 2 : 3;
  }

  private boolean fill() {
    if (ended) {
      return false;
    }
    if (beforeWaiting != null && !isReady()) {
      beforeWaiting.run();
    }
    try {
      Reader reader = decoder != null ? decoder : openDecoder();
      position = 0;
      filled = ended ? 0 : Math.max(reader.read(buffer), 0);
    } catch (IOException e) {
      throw unreadable(e);
    }
    ended = filled == 0;
    return !ended;
  }

  private Reader openDecoder() throws IOException {
    int first = bytes.read();
    ended = first < 0;
    bytes.unread(first);
    utf16 = first == 0xFF || first == 0xFE;
    decoder = new InputStreamReader(bytes, utf16 ? UTF_16 : UTF_8);
    return decoder;
  }

  private boolean isReady() {
    try {
      return !ended && bytes.available() > 0;
    } catch (IOException e) {
      throw unreadable(e);
    }
  }

  private static InputException unreadable(IOException e) {
    return new InputException("cannot read the input: " + e.getMessage());
  }
}
