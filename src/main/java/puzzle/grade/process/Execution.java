package puzzle.grade.process;

import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A run that is over.
 *
 * @param exit its exit status, which means nothing unless it ended by itself
 * @param errors its standard error, which is empty if that went into the output
 * @param mayBeStarved whether its time was taken by the clock, so that a busy machine may be to
 *     blame for a timeout
 * @param tidy takes the scratch paths, which differ every time, out of a line of that output
 */
public record Execution(
    End end,
    int exit,
    Capture output,
    Capture errors,
    boolean mayBeStarved,
    UnaryOperator<String> tidy) {
  /** What ended a run. */
  public enum End {
    ITSELF,
    TIMEOUT,
    TOO_MUCH_MEMORY,
    TOO_MUCH_OUTPUT,
    /** It wrote too much to files of its own. */
    FILLED_DISK;

    public boolean isTooMuch() {
      return this == TOO_MUCH_OUTPUT || this == FILLED_DISK;
    }
  }

  /** Unix reports a signal as this plus its number. */
  private static final int SIGNALLED = 128;

  private static final int LAST_SIGNAL = 64;

  /** Only the signals that have the same number on Linux and macOS, and two codes of Windows. */
  private static final Map<Integer, String> NAMES =
      Map.of(
          SIGNALLED + 4,
          "SIGILL (illegal instruction)",
          SIGNALLED + 5,
          "SIGTRAP (trap)",
          SIGNALLED + 6,
          "SIGABRT (aborted)",
          SIGNALLED + 8,
          "SIGFPE (arithmetic error)",
          SIGNALLED + 9,
          "SIGKILL (perhaps for using too much memory)",
          SIGNALLED + 11,
          "SIGSEGV (segmentation fault)",
          SIGNALLED + 15,
          "SIGTERM (terminated)",
          0xC0000005,
          "an access violation",
          0xC00000FD,
          "a stack overflow");

  public long bytesPrinted() {
    return output.file().length() + errors.file().length();
  }

  /** The fatal signal that the exit status stands for. One with no name is like "number 7". */
  public Optional<String> signal() {
    boolean isSignal = exit > SIGNALLED && exit <= SIGNALLED + LAST_SIGNAL;
    boolean isWindowsFault = exit >>> 28 == 0xC;
    String unnamed = isSignal ? "number " + (exit - SIGNALLED) : "0x" + Integer.toHexString(exit);
    return Optional.of(NAMES.getOrDefault(exit, unnamed))
        .filter(any -> end == End.ITSELF && (isSignal || isWindowsFault));
  }
}
