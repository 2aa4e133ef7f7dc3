package puzzle.grade.call;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import puzzle.grade.process.Program;
import puzzle.grade.reading.Ending;
import puzzle.grade.reading.LineShapes;
import puzzle.grade.reading.Reading;
import puzzle.grade.reading.Reading.Content;
import puzzle.grade.reading.Run;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Subject;

/** One try at giving a program an easy board, and how near that came to an answer. */
public record Attempt(Subject subject, Invocation invocation, Reading reading, Sign sign) {
  private static final Predicate<String> NO_FILE =
      Pattern.compile(
              "(?i)no such file|file ?not ?found|(?:not|n't|unable to|failed to|error) open")
          .asPredicate();

  /** How near a try came to an answer, from farthest to nearest. */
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

  /**
   * Judges a run. {@code onOther} makes the same call on a board of another depth, if that is
   * needed.
   */
  static Attempt of(Subject subject, Invocation invocation, Run run, Supplier<Run> onOther) {
    Reading reading = requireNonNull(run.reading());
    boolean isAsPrinted =
        Objects.equals(reading.printedMoves(), run.moves()) && !run.shows(Fault.BACKWARDS);
    boolean answers =
        run.passed()
            || (reading.moves() && isAsPrinted)
            || (reading.printedMoves() != null
                && !run.hangs()
                && dependsOnBoard(run, reading, requireNonNull(onOther.get().reading())));
    return new Attempt(subject, invocation, reading, answers ? Sign.ANSWERS : signOf(reading));
  }

  /**
   * Whether the printed boards change with the input. Boards that are fixed in the program do not.
   * A repeated input is no proof.
   */
  private static boolean dependsOnBoard(Run run, Reading reading, Reading other) {
    return !Objects.equals(reading.printedMoves(), other.printedMoves())
        || (run.reachesGoal() && reading.printedHash() != other.printedHash());
  }

  private static Sign signOf(Reading reading) {
    Ending ending = reading.ending();
    if (reading.content() == Content.FAILURE_REPORT && !ending.wasStopped()) {
      return Sign.REPORTS_FAILURE;
    }
    boolean isUnclear =
        reading.symptoms().stream().anyMatch(each -> each.fault() == Fault.UNREADABLE);
    return switch (ending.cause()) {
      case GAVE_USAGE -> Sign.USAGE;
      case SILENT, COMPLAINED, CRASHED_ON_INPUT -> Sign.REFUSES;
      case TIMED_OUT, OUT_OF_MEMORY, FLOODED, FILLED_DISK -> Sign.HANGS;
      case REJECTED, CRASHED_ON_A_TIE, CRASHED -> Sign.OWN_CRASH;
      case SPOKE -> isUnclear && ending.exit() == 0 ? Sign.UNREADABLE : Sign.REFUSES;
    };
  }

  /**
   * The try that came nearest. Where no try got as far as an answer, one whose file was opened
   * comes first. A tie goes to the longest stack trace, and then to the rarest ending, since most
   * wrong calls end in the same way.
   */
  static Attempt nearest(List<Attempt> attempts) {
    Map<Integer, Long> alike = attempts.stream().collect(groupingBy(Attempt::shape, counting()));
    Set<Program> wantFiles =
        attempts.stream()
            .filter(Attempt::findsNoFile)
            .map(each -> each.invocation.program())
            .collect(toSet());
    Predicate<Attempt> opensFile =
        each ->
            wantFiles.contains(each.invocation.program())
                && each.invocation.givesFile()
                && !each.findsNoFile()
                && each.sign != Sign.USAGE;
    return attempts.stream()
        .max(
            Comparator.comparing(
                    (Attempt each) ->
                        each.sign.compareTo(Sign.UNREADABLE) >= 0 ? each.sign : Sign.USAGE)
                .thenComparing(opensFile::test)
                .thenComparing(Attempt::sign)
                .thenComparingLong(each -> each.reading.ending().errorLines())
                .thenComparingLong(each -> -alike.getOrDefault(each.shape(), 0L)))
        .orElseThrow();
  }

  private boolean findsNoFile() {
    return reading.ending().lines().stream().anyMatch(NO_FILE)
        || NO_FILE.test(reading.ending().detail());
  }

  private int shape() {
    return LineShapes.of(String.join("\n", reading.ending().lines()));
  }

  /** Whether nothing tells the two apart. */
  boolean isLike(Attempt other) {
    return sign == other.sign
        && Objects.equals(reading.path(), other.reading.path())
        && Objects.equals(reading.enqueued(), other.reading.enqueued());
  }
}
