package puzzle.grade.reading;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import puzzle.grade.check.Judge;
import puzzle.grade.reading.Ending.Cause;
import puzzle.grade.reading.Reading.Content;
import puzzle.grade.reading.Run.Result;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Subject;
import puzzle.grade.task.Task;
import puzzle.grade.task.TestBoard;
import puzzle.output.Words;

/**
 * What an algorithm usually prints beside a path, and how it usually ends. That decides what its
 * other runs mean. For example, a line that never comes with a path is the failure message, in any
 * language.
 */
public final class Habits {
  /** After this many runs have answered and then timed out, later runs may be stopped early. */
  private static final int RUNS_THAT_SHOW_A_HABIT = 2;

  /** A run that is stopped too soon would seem to have these faults. */
  private static final Set<Fault> OMISSIONS = Set.of(Fault.END_MISSING, Fault.NO_COUNT);

  private final Subject subject;
  private final Task task;

  /** The shapes of the lines and of the endings that have come with a path. */
  private final Set<Integer> lines = new HashSet<>();

  private final Set<Integer> endings = new HashSet<>();

  /** Whether it has printed a path of two moves or more. A shorter one may be a repeated input. */
  private boolean printsPaths;

  /** Those of the {@link #OMISSIONS} that its runs have shown. */
  private final Set<Fault> omissions = new HashSet<>();

  private int timeoutsAfterAnAnswer;

  /** Set if it prints a failure message, or what may be one, after its paths. */
  private Optional<Symptom> afterPaths = Optional.empty();

  public Habits(Subject subject, Task task) {
    this.subject = subject;
    this.task = task;
  }

  public synchronized void learn(Reading reading) {
    reading.symptoms().stream()
        .map(Symptom::fault)
        .filter(OMISSIONS::contains)
        .forEach(omissions::add);
    boolean mayBeEcho = reading.content() == Content.PATH_OR_ECHO;
    if (reading.content() == Content.PATH || (mayBeEcho && reading.ending().isClean())) {
      lines.addAll(reading.lines().withPrompts());
      endings.add(reading.ending().shape());
    }
    if (reading.content() == Content.PATH && reading.board().depth() >= 2) {
      printsPaths = true;
      afterPaths =
          afterPaths.or(
              () -> reading.symptom(each -> each.fault() == Fault.STRAY_FAILURE || each.isFree()));
    }
    if (reading.ending().ranOut() && settle(reading).answers()) {
      timeoutsAfterAnAnswer++;
    }
  }

  /**
   * Whether a run can be stopped at a pause. The program must be known not to end after an answer.
   * The answer must be whole too, since a program may pause before its last board or its counts.
   */
  public synchronized boolean mayStopAt(Reading pause) {
    if (timeoutsAfterAnAnswer < RUNS_THAT_SHOW_A_HABIT) {
      return false;
    }
    Run run = settle(pause);
    return run.answers() && OMISSIONS.stream().filter(run::shows).allMatch(omissions::contains);
  }

  /** Decides what a run means. The first rule that applies wins. */
  public synchronized Run settle(Reading reading) {
    Content content = reading.content();
    Reading asPath = reading.withoutFailure();
    if (asPath != null && afterPaths.isPresent()) {
      return answered(
          asPath,
          Result.PATH,
          asPath.symptoms().stream().map(this::asAfterOtherPaths).toList(),
          null);
    } else if (content == Content.PATH
        || (content == Content.PATH_OR_ECHO && endsAsUsual(reading))) {
      return answered(reading, Result.PATH, reading.symptoms(), null);
    } else if (content == Content.FAILURE_REPORT && isLastWord(reading)) {
      return answered(reading, Result.FAILURE_REPORT, reading.symptoms(), null);
    }
    Map<Wording, String> own = wordings(reading, lines);
    return hasMessage(reading, own)
        ? answered(
            reading,
            Result.FAILURE_REPORT,
            ofFailureReport(reading),
            own.values().iterator().next())
        : withoutAnswer(reading, own);
  }

  /** The rules for a run with neither a path nor a failure message. */
  private Run withoutAnswer(Reading reading, Map<Wording, String> own) {
    Ending ending = reading.ending();
    TestBoard board = reading.board();
    if (ending.wasStopped() && board.mayNeverEnd()) {
      return new Run(reading, Result.ENDLESS, List.of(), Optional.empty());
    } else if (ending.ranOut()) {
      return unanswered(reading, Result.HANG, Fault.SLOW, ending.inWords(task), true);
    } else if (ending.wasStopped()) {
      return unanswered(reading, Result.OTHER, Fault.SLOW, ending.inWords(task), false);
    } else if (!endsAsUsual(reading) || reading.content() == Content.PATH_OR_ECHO) {
      return unanswered(reading, Result.CRASH, Fault.CRASHES, ending.inWords(task), false);
    } else if (own.containsKey(Wording.COMPLAINT)) {
      return unanswered(reading, Result.REFUSAL, Fault.CRASHES, "the program complains", true);
    } else if (board.isOutOfReach() && claimsSuccess(reading, own)) {
      return unanswered(reading, Result.OTHER, Fault.NO_END, "the program claims success", true);
    } else if (isSilent(reading, own)) {
      // If an end is left out, a path of no moves prints nothing. A path of one move looks like
      // a repeated input.
      Fault fault =
          omissions.contains(Fault.END_MISSING) && board.depth() <= 1
              ? Fault.END_MISSING
              : Fault.CRASHES;
      String reason =
          ending.cause() == Cause.SILENT
              ? ending.inWords(task)
              : "the program printed no path, and only lines that come with its paths too";
      return unanswered(reading, Result.REFUSAL, fault, reason, false);
    }
    return new Run(reading, Result.OTHER, reading.symptoms(), Optional.empty());
  }

  private Symptom asAfterOtherPaths(Symptom symptom) {
    boolean isDoubt = symptom.fault() == Fault.STRAY_FAILURE && afterPaths.orElseThrow().isFree();
    return isDoubt ? symptom.as(Fault.UNREADABLE).doubtful() : symptom;
  }

  /**
   * Whether a failure report is the program's final answer. An ids may report failure after each
   * iteration, so a report before a timeout needs more proof. One sign is that no path comes with
   * that message. The other is that runs with a path time out too. A board out of reach needs one
   * sign, and one within the cutoff needs both.
   */
  private boolean isLastWord(Reading reading) {
    if (!reading.ending().ranOut()) {
      return true;
    }
    boolean isOnlyWithoutPath =
        printsPaths && wordings(reading, lines).containsKey(Wording.FAILURE);
    return reading.board().isOutOfReach()
        ? isOnlyWithoutPath || endsAsUsual(reading)
        : isOnlyWithoutPath && endsAsUsual(reading);
  }

  private boolean hasMessage(Reading reading, Map<Wording, String> own) {
    TestBoard board = reading.board();
    return printsPaths
        && !own.isEmpty()
        && !own.containsKey(Wording.COMPLAINT)
        && !own.containsKey(Wording.SUCCESS)
        && endsAsUsual(reading)
        && (reading.ending().wasStopped() ? board.isOutOfReach() : !board.isSolved());
  }

  /**
   * Whether the run printed only its usual lines. Those are known only once a path has been read.
   */
  private boolean isSilent(Reading reading, Map<Wording, String> own) {
    return own.isEmpty()
        && reading.content() != Content.OTHER_BOARDS
        && reading.clue() != Clue.HIDDEN_BLANK
        && (printsPaths
            || !reading.board().isWithinCutoff()
            || reading.ending().cause() == Cause.SILENT);
  }

  private boolean claimsSuccess(Reading reading, Map<Wording, String> own) {
    return (isSilent(reading, own) ? wordings(reading, Set.of()) : own)
        .containsKey(Wording.SUCCESS);
  }

  /** The first line of each {@link Wording}. Lines with one of these shapes are skipped. */
  private Map<Wording, String> wordings(Reading reading, Set<Integer> shapes) {
    Judge judge = reading.board().judge(subject);
    Map<Wording, String> first = new EnumMap<>(Wording.class);
    reading
        .lines()
        .other(shapes)
        .forEach(line -> first.putIfAbsent(RunReader.wordingOf(line, judge), line));
    return first;
  }

  private boolean endsAsUsual(Reading reading) {
    return reading.ending().isClean() || endings.contains(reading.ending().shape());
  }

  private static List<Symptom> ofFailureReport(Reading reading) {
    List<Symptom> symptoms = new ArrayList<>();
    List<String> lines = reading.ending().lines();
    if (reading.board().isWithinCutoff()) {
      String moves = Words.plural(reading.board().depth(), "move");
      String reason = "a failure is reported, but the board is solvable in " + moves;
      symptoms.add(new Symptom(Fault.MISSES, reason, lines));
    }
    if (reading.content() == Content.OTHER_BOARDS) {
      symptoms.add(new Symptom(Fault.EXTRA_BOARDS, "boards that are no path are printed", lines));
    }
    return symptoms;
  }

  private Run answered(
      Reading reading, Result result, List<Symptom> symptoms, @Nullable String message) {
    List<Symptom> all = new ArrayList<>(symptoms);
    Ending ending = reading.ending();
    if (!ending.isClean()) {
      all.add(new Symptom(Fault.BAD_ENDING, ending.inWordsAfterAnAnswer(task), ending.lines()));
    }
    return new Run(reading, result, all, Optional.ofNullable(message));
  }

  private static Run unanswered(
      Reading reading, Result result, Fault fault, String reason, boolean isDoubtful) {
    Fault named = reading.board().isOutOfReach() ? Fault.NO_END : fault;
    Symptom symptom = new Symptom(named, reason, reading.ending().lines(), isDoubtful);
    return new Run(reading, result, List.of(symptom), Optional.empty());
  }
}
