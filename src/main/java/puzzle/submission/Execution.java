package puzzle.submission;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A run that is over.
 *
 * @param exit its exit status, which means nothing unless it ended by itself
 * @param output the file that holds its standard output, and its standard error unless that went
 *     apart
 * @param tidy takes the scratch paths, which differ every time, out of a line of that output
 */
public record Execution(End end, int exit, Path output, UnaryOperator<String> tidy) {
  /** What ended a run. */
  public enum End {
    ITSELF,
    TIMEOUT,
    TOO_MUCH_OUTPUT
  }

  /** Unix reports a signal as 128 plus its number, and Windows has codes of its own. */
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          128 + 4,
          "SIGILL (illegal instruction)",
          128 + 6,
          "SIGABRT (aborted)",
          128 + 7,
          "SIGBUS (bus error)",
          128 + 8,
          "SIGFPE (arithmetic error)",
          128 + 9,
          "SIGKILL (perhaps for using too much memory)",
          128 + 11,
          "SIGSEGV (segmentation fault)",
          128 + 15,
          "SIGTERM (terminated)",
          0xC0000005,
          "an access violation",
          0xC00000FD,
          "a stack overflow");

  /** The fatal signal that ended the run, if one did. */
  public Optional<String> signal() {
    return Optional.ofNullable(end == End.ITSELF ? SIGNALS.get(exit) : null);
  }
}
