package puzzle.cli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;

/** Standard output could not be written. */
final class WriteFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String reason;

  WriteFailure(IOException cause) {
    super(cause);
    reason = String.valueOf(cause.getMessage());
  }

  String advice() {
    return "cannot write the output (" + reason + "); free some space or send it elsewhere";
  }

  /** Whether the reader went away, as {@code head} does when it has enough. */
  boolean isClosedPipe() {
    return reason.contains("pipe") || reason.equals(closedPipeMessage());
  }

  /**
   * Java passes on only the system's message, in the user's language, so provoke one to compare.
   */
  private static String closedPipeMessage() {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
      return "";
    } catch (IOException e) {
      return String.valueOf(e.getMessage());
    }
  }
}
