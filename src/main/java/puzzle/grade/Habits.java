package puzzle.grade;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import puzzle.grade.Reading.Content;
import puzzle.output.Words;
import puzzle.submission.Execution.End;

/**
 * What an algorithm prints with its paths, and how it ends after them. Beside these, a failure
 * message is known by what it does, in whatever language: it is a line that no path comes with.
 */
final class Habits {
  static final Habits UNKNOWN = new Habits(List.of());

  private final Set<Integer> lines = new HashSet<>();
  private final Set<Integer> endings = new HashSet<>();

  private final boolean omitsAnEnd;

  Habits(List<Reading> readings) {
    omitsAnEnd =
        readings.stream()
            .flatMap(each -> each.symptoms().stream())
            .anyMatch(symptom -> symptom.fault() == Fault.END_MISSING);
    for (Reading each : readings) {
      boolean mayBeEcho = each.content() == Content.PATH_OR_ECHO;
      if (each.content() == Content.PATH || (mayBeEcho && each.ending().isClean())) {
        lines.addAll(each.lines().withPrompts());
        endings.add(each.ending().shape());
      }
    }
  }

  /** The first rule that applies settles a run. */
  Run settle(Reading reading, Subject subject) {
    Ending ending = reading.ending();
    TestBoard board = reading.board();
    if (isWhole(reading)) {
      return answered(reading, reading.content() == Content.FAILURE_REPORT, reading.symptoms());
    } else if (ending.end() != End.ITSELF) {
      return stopped(reading);
    } else if (!endsAsUsual(reading) || reading.content() == Content.PATH_OR_ECHO) {
      return unanswered(reading, ending.as(Fault.CRASHES));
    }
    List<String> own = reading.lines().other(lines);
    Printout ownText = new Printout(String.join("\n", own), false);
    if (Judged.of(ownText, board.judge(subject)).complains()) {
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
      case FAILURE_REPORT -> reading.ending().end() != End.TIMEOUT;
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

  private static Run answered(Reading reading, boolean reportsFailure, List<Symptom> symptoms) {
    List<Symptom> all = new ArrayList<>(symptoms);
    if (!reading.ending().isClean()) {
      all.add(reading.ending().as(Fault.BAD_ENDING));
    }
    return new Run(reading, reportsFailure, all);
  }

  /** With no cutoff, a right {@code ids} never ends on an unsolvable board. */
  private static Run stopped(Reading reading) {
    Symptom slow = reading.ending().as(Fault.SLOW);
    return reading.board().mayNeverEnd()
        ? new Run(reading, true, List.of())
        : unanswered(reading, reading.ending().end() == End.TIMEOUT ? slow.doubtful() : slow);
  }

  private static Run unanswered(Reading reading, Symptom symptom) {
    boolean isOutOfReach = reading.board().isOutOfReach();
    return new Run(reading, false, List.of(isOutOfReach ? symptom.as(Fault.NO_END) : symptom));
  }
}
