package puzzle.bugs;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import puzzle.search.Problem;
import puzzle.search.SuccessorOrder;

/** Finds the wrong searches that answer just as a program did, under some successor order. */
public final class Causes {
  /** The length of an answer that reports failure. */
  public static final int NO_PATH = Trials.NO_PATH;

  /** A longer list would be no help. */
  private static final int MOST_NAMED = 3;

  /** The number of moves in a program's path, beside the fewest that the board needs. */
  public record Answer(Problem problem, int fewest, int moves) {}

  private final Trials trials = new Trials();

  /** Those that went wrong come first, as they rule out most searches at once. */
  private final List<Answer> answers;

  private Causes(List<Answer> answers) {
    this.answers =
        answers.stream().sorted(Comparator.comparing(each -> each.moves == each.fewest)).toList();
  }

  /** The possible causes, or none if these answers do not narrow them down. */
  public static List<Likeness> of(Family family, List<Answer> answers, boolean missesAreEnough) {
    List<WrongSearch> searches = WrongSearch.of(family, answers.get(0).problem.goal());
    List<Likeness> like = new Causes(answers).flaws(searches, Integer::equals);
    if (like.isEmpty() && missesAreEnough) {
      like = new Causes(answers).flaws(searches, (own, its) -> own < 0 == its < 0);
    }
    return like.size() <= MOST_NAMED ? like : List.of();
  }

  /** Whether a right {@code dfs} gives these answers under some successor order. */
  public static boolean fitsDepthFirst(List<Answer> answers) {
    WrongSearch dfs = WrongSearch.depthFirst(answers.get(0).problem.goal());
    Trials trials = new Trials();
    return Trials.ORDERS.stream()
        .anyMatch(
            order ->
                answers.stream()
                    .allMatch(
                        each -> trials.moves(dfs, order, each.problem, each.fewest) == each.moves));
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
      for (int i = 0; i < answers.size() && fits; i++) {
        Answer answer = answers.get(i);
        int moves = trials.moves(search, order, answer.problem, answer.fewest);
        if (moves == Trials.UNKNOWN) {
          return false;
        }
        fits = agree.test(answer.moves, moves);
      }
      if (fits) {
        return true;
      }
    }
    return false;
  }
}
