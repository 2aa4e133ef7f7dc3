package puzzle.grade;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import puzzle.search.SuccessorOrder;

/** Finds the wrong searches that answer just as a program did, under some successor order. */
final class Causes {
  /** A longer list would be no help. */
  private static final int MOST_NAMED = 3;

  private final Trials trials = new Trials();

  /** Those that went wrong come first, as they rule out most searches at once. */
  private final List<Run> runs;

  private Causes(List<Run> runs) {
    this.runs = runs;
  }

  /** The possible causes of a fault, or none if these runs do not narrow them down. */
  static List<Likeness> of(Fault fault, List<Run> all, Subject subject) {
    List<Run> runs =
        all.stream()
            .filter(run -> run.board().isSolvable() && (run.reportsFailure() || run.reachesGoal()))
            .sorted(Comparator.comparing(run -> run.moves() == run.board().depth()))
            .toList();
    if ((fault != Fault.MISSES && fault != Fault.TOO_LONG)
        || runs.stream().noneMatch(run -> run.shows(fault))
        || runs.stream().noneMatch(Run::reachesGoal)) {
      return List.of();
    }
    List<WrongSearch> searches = WrongSearch.of(Family.of(subject), runs.get(0).board().goal());
    List<Likeness> like = new Causes(runs).flaws(searches, Integer::equals);
    if (like.isEmpty() && fault == Fault.MISSES && !subject.informed()) {
      // A stack has few ways to go wrong, so it is enough that the same boards are missed.
      like = new Causes(runs).flaws(searches, (own, its) -> own < 0 == its < 0);
    }
    return like.size() <= MOST_NAMED ? like : List.of();
  }

  private List<Likeness> flaws(List<WrongSearch> searches, BiPredicate<Integer, Integer> agree) {
    Set<Likeness> flaws = EnumSet.noneOf(Likeness.class);
    for (WrongSearch search : searches) {
      if (!flaws.contains(search.flaw()) && fits(search, agree)) {
        flaws.add(search.flaw());
      }
    }
    return List.copyOf(flaws);
  }

  /** A search that takes too long under one order is not tried under the others. */
  private boolean fits(WrongSearch search, BiPredicate<Integer, Integer> agree) {
    for (SuccessorOrder order : Trials.ORDERS) {
      boolean fits = true;
      for (int i = 0; i < runs.size() && fits; i++) {
        TestBoard board = runs.get(i).board();
        int moves = trials.moves(search, order, board.problem(), board.depth());
        if (moves == Trials.UNKNOWN) {
          return false;
        }
        fits = agree.test(runs.get(i).moves(), moves);
      }
      if (fits) {
        return true;
      }
    }
    return false;
  }
}
