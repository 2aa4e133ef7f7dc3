package puzzle.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import puzzle.check.Fault.Kind;
import puzzle.check.Judge;
import puzzle.grade.Reading.Content;

/** One stream of a run with what the judge found in it, put in the terms of grading. */
record Judged(Printout text, Judge.Findings found) {
  private static final Set<Kind> NO_ANSWER =
      Set.of(
          Kind.EMPTY,
          Kind.NOT_TEXT,
          Kind.NOT_STARTED,
          Kind.COMPLAINT,
          Kind.CALLED_SOLVED,
          Kind.BOARDS_NEEDED,
          Kind.NO_ANSWER);

  static Judged of(Printout text, Judge judge) {
    return new Judged(text, judge.examine(text.open()));
  }

  Content content() {
    if (found.endsAtGoal()) {
      boolean mayBeEcho = !found.path().isEmpty() && found.path().size() <= 2;
      return mayBeEcho && !found.assessment().statesMoves() ? Content.PATH_OR_ECHO : Content.PATH;
    } else if (found.faults().stream().anyMatch(fault -> NO_ANSWER.contains(fault.kind()))) {
      return Content.OTHER_WORDS;
    }
    boolean hasBoards = found.assessment().verdict().moves() != null;
    return hasBoards && !has(Kind.BOARDS_WITH_FAILURE)
        ? Content.OTHER_BOARDS
        : Content.FAILURE_REPORT;
  }

  boolean complains() {
    return has(Kind.COMPLAINT) || has(Kind.NOT_STARTED);
  }

  Optional<String> crash() {
    return first(Kind.CRASH).map(fault -> fault.reason());
  }

  void addLinesTo(LineShapes shapes) {
    long beforeCrash =
        first(Kind.CRASH).map(fault -> fault.line()).map(line -> line - 1L).orElse(Long.MAX_VALUE);
    text.lines().limit(beforeCrash).forEach(shapes::add);
  }

  /** All but a crash, which is a matter of how the run ended. */
  List<Symptom> symptoms(TestBoard board) {
    List<Symptom> symptoms = new ArrayList<>();
    for (var fault : found.faults()) {
      Integer line = fault.line();
      String reason = (line == null ? "" : "line " + line + ": ") + fault.reason();
      boolean isDoubt =
          fault.kind() == Kind.DOUBTFUL_COUNT || fault.kind() == Kind.DOUBTFUL_FAILURE;
      if (fault.kind() != Kind.CRASH
          && (named(fault.kind()) != Fault.END_MISSING || !found.path().isEmpty())) {
        List<String> lines = line == null ? text.end() : text.around(line);
        symptoms.add(new Symptom(named(fault.kind()), reason, lines, isDoubt));
      }
    }
    boolean statesMoves = found.assessment().statesMoves();
    boolean statesBoth = statesMoves && found.assessment().verdict().enqueued() != null;
    if (found.endsAtGoal() && !board.isSolved() && !statesBoth) {
      String reason = "found no number of " + (statesMoves ? "states enqueued" : "moves");
      symptoms.add(new Symptom(Fault.NO_COUNT, reason, text.end()));
    }
    return symptoms;
  }

  private static Fault named(Kind kind) {
    return switch (kind) {
      case BACKWARDS -> Fault.BACKWARDS;
      case START_MISSING, GOAL_MISSING -> Fault.END_MISSING;
      case BOARDS_BEFORE, BOARDS_LEAD_IN, BOARDS_WITH_FAILURE -> Fault.EXTRA_BOARDS;
      case WRONG_COUNT -> Fault.WRONG_COUNT;
      case TOO_DEEP -> Fault.CUTOFF_LATE;
      case MISSED -> Fault.MISSES;
      case TOO_LONG -> Fault.TOO_LONG;
      case WRONG_START, ILLEGAL_STEP, ENDS_ELSEWHERE, CALLED_SOLVED -> Fault.ILLEGAL;
      default -> Fault.UNREADABLE;
    };
  }

  private boolean has(Kind kind) {
    return first(kind).isPresent();
  }

  private Optional<puzzle.check.Fault> first(Kind kind) {
    return found.faults().stream().filter(fault -> fault.kind() == kind).findFirst();
  }
}
