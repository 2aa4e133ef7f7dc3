package puzzle.cli;

import java.io.IOException;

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

  /**
   * Whether the reader went away, as {@code head} does when it has enough. Java passes on only the
   * system's message, so in a language that does not say "pipe" the failure is reported as any
   * other.
   */
  boolean isClosedPipe() {
    return reason.contains("pipe");
  }
}
