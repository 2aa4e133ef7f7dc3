package puzzle.grade.reading;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import puzzle.grade.check.Judge;
import puzzle.grade.language.CrashKind;
import puzzle.grade.language.Languages;
import puzzle.grade.task.Task;
import puzzle.input.UserText;

/**
 * How a run ended. It is read once, from the raw streams.
 *
 * @param detail the crash as the program or the system worded it, or else the last line printed
 * @param hasSignal whether the exit status looks like that of a fatal signal
 * @param lines the lines of output that show it, or else the last ones
 * @param errorLines how many lines standard error has, which is more for a deeper crash
 * @param lacking the module or tool that the run missed on this machine
 */
public record Ending(
    Cause cause,
    String detail,
    int exit,
    boolean hasSignal,
    List<String> lines,
    long errorLines,
    Optional<Lacking> lacking) {
  /** What ended a run. The first four are clean ends, told apart by the last words. */
  public enum Cause {
    SILENT,
    SPOKE,
    COMPLAINED,
    GAVE_USAGE,
    /** A crash that a board in the wrong place or form would explain. */
    CRASHED_ON_INPUT,
    /** Source that the interpreter does not take, which another version of it may. */
    REJECTED,
    /** A heap that compares two boards, because their priorities are equal. */
    CRASHED_ON_A_TIE,
    CRASHED,
    TIMED_OUT,
    /** It was stopped at the limit, or has filled Java's heap. */
    OUT_OF_MEMORY,
    FLOODED,
    FILLED_DISK
  }

  private static final Pattern USAGE = Pattern.compile("(?i)usage");
  private static final Pattern COMPLAINT =
      Pattern.compile("(?i)invalid|unknown|unrecogni[sz]ed|error|argument|(?:not|n't) open");

  /** Reads how a run ended, given the crash that the judge found and the stream that holds it. */
  static Ending of(Output output, Optional<String> crash, Printout withCrash) {
    Printout shown =
        crash.isPresent() ? withCrash : output.out().isBlank() ? output.err() : output.out();
    List<String> last = shown.lastLines();
    Cause cause =
        switch (output.end()) {
          case TIMEOUT -> Cause.TIMED_OUT;
          case TOO_MUCH_MEMORY -> Cause.OUT_OF_MEMORY;
          case TOO_MUCH_OUTPUT -> Cause.FLOODED;
          case FILLED_DISK -> Cause.FILLED_DISK;
          case ITSELF -> ofItsOwnEnd(output, crash, shown);
        };
    String detail =
        output
            .signal()
            .map(signal -> ofSignal(signal, output.exit()))
            .or(() -> crash)
            .orElse(last.isEmpty() ? "" : last.get(last.size() - 1));
    List<String> lines = output.end().isTooMuch() ? shown.around(1) : shown.end();
    return new Ending(
        cause,
        detail,
        output.exit(),
        output.signal().isPresent(),
        lines,
        output.err().lines().count(),
        Lacking.in(output));
  }

  /**
   * With a full heap, Java may fail to print a stack trace. Its last words still name the error.
   */
  private static Cause ofItsOwnEnd(Output output, Optional<String> crash, Printout shown) {
    List<String> lastErrors = output.exit() == 0 ? List.of() : output.err().lastLines();
    if (output.signal().isPresent()) {
      return Cause.CRASHED_ON_INPUT;
    } else if (!lastErrors.isEmpty()
        && Languages.kindOf(String.join("\n", lastErrors)) == CrashKind.MEMORY) {
      return Cause.OUT_OF_MEMORY;
    }
    return crash.map(Ending::ofCrash).orElseGet(() -> ofWords(shown.lastLines(), shown.isError()));
  }

  /** A signal that has only a number may be no signal: {@code return count;} looks the same. */
  private static String ofSignal(String signal, int exit) {
    return signal.startsWith("number ")
        ? "the program ended with the exit status "
            + exit
            + ", which is either a crash or a number that main returned in place of 0"
        : "the program crashed with the fatal signal " + signal;
  }

  private static Cause ofCrash(String crash) {
    return switch (Languages.kindOf(crash)) {
      case MEMORY -> Cause.OUT_OF_MEMORY;
      case TIE -> Cause.CRASHED_ON_A_TIE;
      case REJECTED -> Cause.REJECTED;
      case INPUT -> Cause.CRASHED_ON_INPUT;
      case OTHER -> Cause.CRASHED;
    };
  }

  private static Cause ofWords(List<String> last, boolean isError) {
    if (last.isEmpty() || last.stream().anyMatch(USAGE.asPredicate())) {
      return last.isEmpty() ? Cause.SILENT : Cause.GAVE_USAGE;
    }
    return isError || last.stream().anyMatch(COMPLAINT.asPredicate())
        ? Cause.COMPLAINED
        : Cause.SPOKE;
  }

  public boolean isClean() {
    return cause.compareTo(Cause.GAVE_USAGE) <= 0;
  }

  public boolean wasStopped() {
    return cause.compareTo(Cause.TIMED_OUT) >= 0;
  }

  /** Whether it used up its time or its memory. The two count alike. */
  boolean ranOut() {
    return cause == Cause.TIMED_OUT || cause == Cause.OUT_OF_MEMORY;
  }

  /** A number that is equal for two runs whose endings differ only in their digits. */
  public int shape() {
    return isClean() ? 0 : LineShapes.of(wasStopped() ? cause.name() : detail);
  }

  /** The ending in words. They are for people to read, and no decision depends on them. */
  public String inWords(Task task) {
    String limit = " (more than " + Judge.MAX_MEBIBYTES + " MiB)";
    return switch (cause) {
      case SILENT -> "the program printed nothing";
      case SPOKE, COMPLAINED, GAVE_USAGE -> "the program said: " + UserText.printable(detail);
      case CRASHED_ON_INPUT, REJECTED, CRASHED_ON_A_TIE, CRASHED -> detail;
      case TIMED_OUT -> "the program timed out after " + task.timeLimit();
      case OUT_OF_MEMORY -> "the program used too much memory";
      case FLOODED -> "the program printed too much output" + limit;
      case FILLED_DISK -> "the program wrote too much to files" + limit;
    };
  }

  /** How to fix a crash whose cause is plain from its message. */
  public Optional<String> advice() {
    return Optional.of(
            """
            When two entries of the heap have the same priority, the heap compares your nodes, and cannot.
            Put a counter between the two, as in (f, count, node), or give your nodes an order.""")
        .filter(any -> cause == Cause.CRASHED_ON_A_TIE);
  }

  /** Like {@link #inWords}, where the run may have been stopped before its time was up. */
  public String inWordsAfterAnAnswer(Task task) {
    return cause == Cause.TIMED_OUT ? "the program did not end, and was stopped" : inWords(task);
  }
}
