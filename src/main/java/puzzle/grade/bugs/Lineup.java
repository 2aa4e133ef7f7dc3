package puzzle.grade.bugs;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import puzzle.board.Board;
import puzzle.grade.bugs.Causes.Answer;
import puzzle.search.SuccessorOrder;

/** Compares a family's wrong searches with a program's answers, within a bound on the work. */
final class Lineup {
  /** Under a second's work on 3x3. A count, so that the advice is the same on every machine. */
  private static final long WORK_FOR_A_STAR = 3_200_000;

  private static final long WORK_FOR_OTHERS = 800_000;

  /** A search, the orders under which it is still to be tried, and the work that it has taken. */
  private record Suspect(WrongSearch search, Iterator<SuccessorOrder> orders, long work) {}

  private final List<WrongSearch> searches;
  private final boolean isBlind;
  private final long mostWork;
  private final Trials trials;

  Lineup(Family family, Board goal) {
    searches =
        WrongSearch.of(family, goal).stream()
            .filter(each -> family != Family.DEPTH_FIRST || each.flaw() != Likeness.ONE_ITERATION)
            .toList();
    isBlind = family != Family.BEST_FIRST && family != Family.GREEDY;
    long work = family == Family.BEST_FIRST ? WORK_FOR_A_STAR : WORK_FOR_OTHERS;
    mostWork = work * 9 / Math.max(goal.shape().cells(), 9); // a larger board takes longer
    trials = new Trials(Math.min(mostWork / searches.size(), Trials.MOST_WORK));
  }

  /** The flaws of the searches that give these answers. At least one answer must be wrong. */
  List<Likeness> flaws(List<Answer> answers, int cutoff) {
    // The wrong answers come first, as they rule out most searches at once.
    List<Answer> sorted =
        answers.stream().sorted(Comparator.comparing(each -> each.isRight(cutoff))).toList();
    List<Likeness> flaws = flaws(sorted, cutoff, true);
    boolean misses =
        answers.stream().anyMatch(each -> each.moves() == Answer.NO_PATH && !each.isRight(cutoff));
    // A stack has few ways to go wrong, so it is enough that the same boards are missed.
    return flaws.isEmpty() && isBlind && misses ? flaws(sorted, cutoff, false) : flaws;
  }

  /** The search that has taken the least work goes next, so slow ones cannot use up the bound. */
  private List<Likeness> flaws(List<Answer> answers, int cutoff, boolean byLength) {
    Set<Likeness> flaws = EnumSet.noneOf(Likeness.class);
    Queue<Suspect> suspects = new PriorityQueue<>(Comparator.comparingLong(Suspect::work));
    searches.forEach(each -> suspects.add(new Suspect(each, each.orders().iterator(), 0)));
    long end = mostWork - (mostWork - trials.work()) / 4; // the rest is for other cutoffs
    while (!suspects.isEmpty() && trials.work() < end) {
      Suspect next = suspects.remove();
      if (next.orders.hasNext() && !flaws.contains(next.search.flaw())) {
        long before = trials.work();
        if (fits(next.search, next.orders.next(), answers, cutoff, byLength)) {
          flaws.add(next.search.flaw());
        }
        suspects.add(new Suspect(next.search, next.orders, next.work + trials.work() - before));
      }
    }
    return List.copyOf(flaws);
  }

  /** A search must repeat the first wrong answer. On other boards, an unfinished trial fits too. */
  private boolean fits(
      WrongSearch search,
      SuccessorOrder order,
      List<Answer> answers,
      int cutoff,
      boolean byLength) {
    for (Answer answer : answers) {
      int moves =
          trials.moves(search, order, answer.problem().withMaxDepth(cutoff), answer.fewest());
      if (moves == Trials.UNFINISHED
          ? answer.equals(answers.get(0))
          : !agrees(answer.moves(), moves, byLength)) {
        return false;
      }
    }
    return true;
  }

  /** Where a wrong search gets stuck or wanders off, a program may well go round in circles. */
  private static boolean agrees(int program, int search, boolean byLength) {
    if (program == Answer.TIMED_OUT) {
      return search == Answer.NO_PATH || search == Trials.LONGEST;
    }
    return byLength ? Math.min(program, Trials.LONGEST) == search : program < 0 == search < 0;
  }
}
