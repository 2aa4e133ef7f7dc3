package puzzle.grade;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import puzzle.grade.Reading.Content;
import puzzle.submission.Execution.End;
import puzzle.submission.NotRunnable;

/** One try at giving a program an easy board, and how near that came to an answer. */
record Attempt(Subject subject, Invocation invocation, Reading reading, Sign sign) {
  /** From far to near. */
  enum Sign {
    USAGE,
    /** A complaint, silence, or a crash that a board in the wrong place or form would explain. */
    REFUSES,
    HANGS,
    OWN_CRASH,
    UNREADABLE,
    REPORTS_FAILURE,
    ANSWERS
  }

  private static final Pattern USAGE = Pattern.compile("(?i)usage");
  private static final Pattern COMPLAINT =
      Pattern.compile("(?i)usage|invalid|unknown|unrecogni[sz]ed|error|argument|(?:not|n't) open");
  private static final Pattern CRASH_ON_INPUT =
      Pattern.compile(
          "(?:Index|Key|Value|EOF|Assertion|OS)Error|StopIteration|FileNotFound|NoSuch|OutOfBounds"
              + "|NumberFormat|InputMismatch|IllegalArgument|NullPointer|fatal signal");

  /** With the same call on a board of another depth, which is made only if it is needed. */
  static Attempt of(
      Subject subject, Invocation invocation, Reading reading, Supplier<Reading> onOther) {
    Run run = Habits.UNKNOWN.settle(reading, subject);
    boolean isAsPrinted =
        Objects.equals(reading.printedMoves(), run.moves()) && !run.shows(Fault.BACKWARDS);
    boolean answers =
        run.passed()
            || (reading.moves() && isAsPrinted)
            || (reading.printedMoves() != null
                && !reading.hangs()
                && dependsOnBoard(run, reading, onOther.get()));
    return new Attempt(subject, invocation, reading, answers ? Sign.ANSWERS : signOf(reading));
  }

  /** Other boards are an answer if they are not the program's own. An echo alone is no sign. */
  private static boolean dependsOnBoard(Run run, Reading reading, Reading other) {
    return !Objects.equals(reading.printedMoves(), other.printedMoves())
        || (run.reachesGoal() && reading.printedHash() != other.printedHash());
  }

  private static Sign signOf(Reading reading) {
    Ending ending = reading.ending();
    String said = String.join("\n", ending.lines());
    if (ending.end() != End.ITSELF) {
      return Sign.HANGS;
    } else if (reading.content() == Content.FAILURE_REPORT) {
      return Sign.REPORTS_FAILURE;
    } else if (!ending.isClean()) {
      return CRASH_ON_INPUT.matcher(ending.trouble()).find() ? Sign.REFUSES : Sign.OWN_CRASH;
    }
    boolean isUnclear =
        reading.symptoms().stream().anyMatch(each -> each.fault() == Fault.UNREADABLE);
    if (isUnclear && ending.exit() == 0 && !said.isEmpty() && !COMPLAINT.matcher(said).find()) {
      return Sign.UNREADABLE;
    }
    return USAGE.matcher(said).find() ? Sign.USAGE : Sign.REFUSES;
  }

  /** Most calls are wrong alike, so of equal signs the deepest crash and the rarest ending win. */
  static Attempt nearest(List<Attempt> attempts) {
    Map<Integer, Long> alike = attempts.stream().collect(groupingBy(Attempt::shape, counting()));
    return attempts.stream()
        .max(
            Comparator.comparing(Attempt::sign)
                .thenComparingLong(each -> each.reading.ending().errorLines())
                .thenComparingLong(each -> -alike.getOrDefault(each.shape(), 0L)))
        .orElseThrow();
  }

  private int shape() {
    return LineShapes.of(String.join("\n", reading.ending().lines()));
  }

  /** It leads with what the program itself said. */
  NotRunnable noWayIn() {
    Ending ending = reading.ending();
    TestBoard board = reading.board();
    List<String> details = new ArrayList<>();
    details.add(
        "The call that came nearest: "
            + invocation.toRepeat(subject.name(), board.start(), board.goal()));
    details.addAll(ending.lines());
    String last = ending.lines().isEmpty() ? "" : ending.lines().get(ending.lines().size() - 1);
    String said =
        last.isEmpty()
            ? "the program printed nothing"
            : "the program said: " + last.split("\\| ?", 2)[1];
    String problem =
        reading.printedMoves() != null && ending.isClean()
            ? "the program prints the same boards whatever it is given"
            : ending.isClean() ? said : ending.trouble();
    String advice =
        sign == Sign.OWN_CRASH
            ? "that error is the program's own, and no call gets past it"
            : "found no way to give it a board, so say how to start it in --commands, or after -- with placeholders";
    return new NotRunnable(problem, advice, details.toArray(String[]::new));
  }
}
