package puzzle.grade;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import puzzle.grade.Ending.Cause;
import puzzle.grade.Reading.Content;
import puzzle.output.Words;

/**
 * What an algorithm prints with its paths, and how it ends after them. Beside these, a failure
 * message is known by what it does, in whatever language: it is a line that no path comes with.
 */
final class Habits {
  private final Subject subject;
  private final Task task;

  private final Set<Integer> lines = new HashSet<>();
  private final Set<Integer> endings = new HashSet<>();

  private boolean omitsAnEnd;

  Habits(Subject subject, Task task) {
    this.subject = subject;
    this.task = task;
  }

  void learn(Reading reading) {
    omitsAnEnd |= reading.symptoms().stream().anyMatch(each -> each.fault() == Fault.END_MISSING);
    boolean mayBeEcho = reading.content() == Content.PATH_OR_ECHO;
    if (reading.content() == Content.PATH || (mayBeEcho && reading.ending().isClean())) {
      lines.addAll(reading.lines().withPrompts());
      endings.add(reading.ending().shape());
    }
  }

  /** The first rule that applies settles a run. */
  Run settle(Reading reading) {
    Ending ending = reading.ending();
    TestBoard board = reading.board();
    if (isWhole(reading)) {
      return answered(reading, reading.content() == Content.FAILURE_REPORT, reading.symptoms());
    } else if (ending.wasStopped()) {
      return stopped(reading);
    } else if (!endsAsUsual(reading) || reading.content() == Content.PATH_OR_ECHO) {
      return unanswered(reading, ofEnding(reading, Fault.CRASHES));
    }
    List<String> own = reading.lines().other(lines);
    if (RunReader.complains(own, board.judge(subject))) {
      Symptom complaint = new Symptom(Fault.CRASHES, "the program complains", ending.lines());
      return unanswered(reading, complaint.doubtful());
    } else if (!own.isEmpty() && !endings.isEmpty() && !board.isSolved()) {
      return answered(reading, true, ofFailureReport(reading));
    } else if (own.isEmpty() && reading.content() != Content.OTHER_BOARDS) {
      return silent(reading);
    }
    return new Run(reading, false, reading.symptoms());
  }

  /** Without one of its ends, a path of no move is nothing, and one of one move an echo. */
  private Run silent(Reading reading) {
    boolean lacksAnEnd = omitsAnEnd && reading.board().depth() <= 1;
    String reason = "the program printed neither a path nor a message";
    Fault fault = lacksAnEnd ? Fault.END_MISSING : Fault.CRASHES;
    return unanswered(reading, new Symptom(fault, reason, reading.ending().lines()));
  }

  /** A failure report before a timeout may be one iteration's. */
  private boolean isWhole(Reading reading) {
    return switch (reading.content()) {
      case PATH -> true;
      case PATH_OR_ECHO -> endsAsUsual(reading);
      case FAILURE_REPORT -> reading.ending().cause() != Cause.TIMED_OUT;
      case OTHER_BOARDS, OTHER_WORDS -> false;
    };
  }

  private boolean endsAsUsual(Reading reading) {
    return reading.ending().isClean() || endings.contains(reading.ending().shape());
  }

  private static List<Symptom> ofFailureReport(Reading reading) {
    List<Symptom> symptoms = new ArrayList<>();
    List<String> lines = reading.ending().lines();
    if (reading.board().isSolvable()) {
      String moves = Words.plural(reading.board().depth(), "move");
      String reason = "a failure is reported, but the board is solvable in " + moves;
      symptoms.add(new Symptom(Fault.MISSES, reason, lines));
    }
    if (reading.content() == Content.OTHER_BOARDS) {
      symptoms.add(new Symptom(Fault.EXTRA_BOARDS, "boards that are no path are printed", lines));
    }
    return symptoms;
  }

  private Run answered(Reading reading, boolean reportsFailure, List<Symptom> symptoms) {
    List<Symptom> all = new ArrayList<>(symptoms);
    if (!reading.ending().isClean()) {
      all.add(ofEnding(reading, Fault.BAD_ENDING));
    }
    return new Run(reading, reportsFailure, all);
  }

  /** With no cutoff, a right {@code ids} never ends on an unsolvable board. */
  private Run stopped(Reading reading) {
    Symptom slow = ofEnding(reading, Fault.SLOW);
    return reading.board().mayNeverEnd()
        ? new Run(reading, true, List.of())
        : unanswered(reading, reading.ending().cause() == Cause.TIMED_OUT ? slow.doubtful() : slow);
  }

  private Symptom ofEnding(Reading reading, Fault fault) {
    return new Symptom(fault, reading.ending().inWords(task), reading.ending().lines());
  }

  private static Run unanswered(Reading reading, Symptom symptom) {
    boolean isOutOfReach = reading.board().isOutOfReach();
    return new Run(reading, false, List.of(isOutOfReach ? symptom.as(Fault.NO_END) : symptom));
  }
}
