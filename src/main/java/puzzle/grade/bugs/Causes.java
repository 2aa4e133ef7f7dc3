package puzzle.grade.bugs;

import java.util.ArrayList;
import java.util.List;
import puzzle.search.Problem;

/**
 * The wrong searches that answer just as a program did.
 *
 * @param like their flaws, or none if the answers do not narrow them down
 * @param cutoff the cutoff under which they answer so, which need not be the one that was set
 */
public record Causes(List<Likeness> like, int cutoff) {
  public static final Causes NONE = new Causes(List.of(), Problem.ANY_DEPTH);

  /** A longer list would be no help. */
  private static final int MOST_NAMED = 4;

  /** If timeouts are all that went wrong, fewer paths than this would fit nearly any search. */
  private static final int LEAST_PATHS = 4;

  /**
   * What a program did with a board that needs the {@code fewest} moves.
   *
   * @param moves the length of its path, {@link #NO_PATH} or {@link #TIMED_OUT}
   */
  public record Answer(Problem problem, int fewest, int moves) {
    public static final int NO_PATH = -1;
    public static final int TIMED_OUT = -2;

    boolean isRight(int cutoff) {
      return moves == (fewest <= cutoff ? fewest : NO_PATH);
    }
  }

  /** The causes of these answers, which are all for one goal and one cutoff, shallowest first. */
  public static Causes of(Family family, List<Answer> answers) {
    Lineup lineup = new Lineup(family, answers.get(0).problem.goal());
    for (int cutoff : cutoffsShown(answers)) {
      List<Likeness> like = under(cutoff, lineup, answers);
      if (!like.isEmpty()) {
        return like.size() <= MOST_NAMED ? new Causes(like, cutoff) : NONE;
      }
    }
    return NONE;
  }

  /** The cutoffs that the program may have, the likeliest first. */
  private static List<Integer> cutoffsShown(List<Answer> answers) {
    int set = answers.get(0).problem.maxDepth();
    int longest = answers.stream().mapToInt(Answer::moves).max().orElseThrow();
    if (set == Problem.ANY_DEPTH || longest > set + 1) {
      return List.of(Problem.ANY_DEPTH);
    }
    List<Integer> cutoffs = new ArrayList<>(List.of(Math.max(set, longest)));
    if (answers.stream().anyMatch(each -> each.moves == Answer.NO_PATH)) {
      cutoffs.addAll(List.of(set - 1, set - 2));
      cutoffs.removeIf(cutoff -> cutoff < Math.max(longest, 0));
    }
    if (answers.stream().anyMatch(each -> each.moves == Answer.TIMED_OUT)) {
      cutoffs.add(Problem.ANY_DEPTH);
    }
    return cutoffs;
  }

  /** A timeout may have any reason, so it counts only if the other answers leave many flaws. */
  private static List<Likeness> under(int cutoff, Lineup lineup, List<Answer> all) {
    List<Answer> given = all.stream().filter(each -> each.moves != Answer.TIMED_OUT).toList();
    boolean isAllRight = given.stream().allMatch(each -> each.isRight(cutoff));
    List<Likeness> like = isAllRight ? List.of() : lineup.flaws(given, cutoff);
    boolean isOpen = isAllRight ? given.size() >= LEAST_PATHS : like.size() >= MOST_NAMED;
    if (!isOpen || given.size() == all.size()) {
      return like;
    }
    // With a cutoff, every wrong search answers.
    return cutoff == Problem.ANY_DEPTH ? lineup.flaws(all, cutoff) : List.of();
  }

  /** Whether a right {@code dfs} gives these answers under some successor order. */
  public static boolean fitsDepthFirst(List<Answer> answers) {
    WrongSearch dfs = WrongSearch.depthFirst(answers.get(0).problem.goal());
    Trials trials = new Trials(Trials.MOST_WORK);
    return Trials.ORDERS.stream()
        .anyMatch(
            order ->
                answers.stream()
                    .allMatch(
                        each -> trials.moves(dfs, order, each.problem, each.fewest) == each.moves));
  }
}
