package puzzle.grade;

import static puzzle.grade.WrongSearch.BLANK_COUNTED_CLOSED;
import static puzzle.grade.WrongSearch.BLANK_COUNTED_SEEN_ONCE;
import static puzzle.grade.WrongSearch.MANHATTAN_DOUBLED_CLOSED;
import static puzzle.grade.WrongSearch.MISPLACED_ALONE_CLOSED;
import static puzzle.grade.WrongSearch.NO_DEEPENING;
import static puzzle.grade.WrongSearch.VISITED_WHEN_EXPANDED;
import static puzzle.grade.WrongSearch.VISITED_WHEN_PUT;
import static puzzle.grade.WrongSearch.VISITED_WHEN_TAKEN;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import puzzle.search.SuccessorOrder;

/** The wrong searches that a program can be said to behave like, and how to mend each. */
@SuppressWarnings("ImmutableEnumChecker") // the lists are unmodifiable
enum Likeness {
  VISITED_SET(
      Family.DEPTH_FIRST,
      "a depth-first search that keeps one visited set",
      Likeness.MEND_VISITED,
      VISITED_WHEN_TAKEN,
      VISITED_WHEN_EXPANDED,
      VISITED_WHEN_PUT),
  VISITED_SET_AN_ITERATION(
      Family.DEEPENING,
      "a search that keeps one visited set for a whole iteration",
      Likeness.MEND_VISITED,
      VISITED_WHEN_TAKEN,
      VISITED_WHEN_EXPANDED,
      VISITED_WHEN_PUT),
  ONE_ITERATION(
      Family.DEEPENING,
      "one depth-first search with the cutoff as its limit",
      "Search with the limit 0, then 1, and so on, and stop at the first path.",
      NO_DEEPENING),
  ONE_ITERATION_WITH_VISITED_SET(
      Family.DEEPENING,
      "one depth-first search that keeps one visited set",
      "Deepen the limit from 0. " + Likeness.MEND_VISITED,
      VISITED_WHEN_TAKEN,
      VISITED_WHEN_EXPANDED,
      VISITED_WHEN_PUT),
  CLOSED_TOO_SOON(
      Family.BEST_FIRST,
      "a search whose f is not g plus an underestimate, and that never reopens a board",
      "Leave the blank out of h, order by g + h, and admit a board again by a shorter path.",
      BLANK_COUNTED_CLOSED,
      BLANK_COUNTED_SEEN_ONCE,
      MANHATTAN_DOUBLED_CLOSED,
      MISPLACED_ALONE_CLOSED);

  private static final String MEND_VISITED =
      "A board first met by a long path then blocks the short one. Avoid only the current path.";

  private final Family family;
  final String search;
  final String remedy;
  private final List<WrongSearch> forms;

  Likeness(Family family, String search, String remedy, WrongSearch... forms) {
    this.family = family;
    this.search = search;
    this.remedy = remedy;
    this.forms = List.of(forms);
  }

  /**
   * The first that, under some successor order, misses just the boards that these runs miss. To
   * explain paths that are too long, its paths must also be just as long.
   */
  static Optional<Likeness> find(Fault fault, List<Run> runs, Subject subject) {
    List<Run> answered =
        runs.stream()
            .filter(run -> run.board().isSolvable() && (run.reportsFailure() || run.reachesGoal()))
            .toList();
    return Stream.of(values())
        .filter(each -> fault == Fault.MISSES || fault == Fault.TOO_LONG)
        .filter(each -> answered.stream().anyMatch(run -> run.shows(fault)))
        .filter(each -> each.family == Family.of(subject) && each.fits(fault, answered))
        .findFirst();
  }

  private boolean fits(Fault fault, List<Run> runs) {
    for (WrongSearch form : forms) {
      for (SuccessorOrder order : WrongSearch.ORDERS) {
        if (runs.stream().allMatch(run -> agree(fault, run, moves(form, run.board(), order)))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean agree(Fault fault, Run run, int moves) {
    int own = run.moves();
    return own == moves || (fault == Fault.MISSES && own >= 0 && moves >= 0);
  }

  private int moves(WrongSearch form, TestBoard board, SuccessorOrder order) {
    return this == VISITED_SET_AN_ITERATION
        ? form.movesByDeepening(board.problem(), board.depth(), order)
        : form.moves(board.problem(), order);
  }
}
