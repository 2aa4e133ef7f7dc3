package puzzle.grade.bugs;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.grade.bugs.Estimate.Distance;
import puzzle.search.SuccessorOrder;

/**
 * A small, <b>wrong</b> search, put together from parts as real submissions are. {@link Trials}
 * runs it.
 *
 * @param flaw its one wrong part, in a student's words
 */
record WrongSearch(
    Likeness flaw,
    Estimate h,
    Rank rank,
    Frontier frontier,
    Memory memory,
    Ties ties,
    Limits limits) {
  /** What the frontier is ordered by. */
  enum Rank {
    G_PLUS_H,
    H_ALONE,
    HIGHEST_FIRST,
    H_DOUBLED,
    F_AS_G
  }

  enum Frontier {
    HEAP,
    /** A list that is popped as a heap, but only appended to. */
    APPENDED,
    STACK,
    SORTED_STACK,
    BEST_CHILD
  }

  /** Which boards it will not come back to. */
  enum Memory {
    ON_THE_PATH,
    /** Those taken off the frontier, even at the limit. */
    TAKEN,
    EXPANDED,
    ENQUEUED,
    REACHED_AS_SOON
  }

  /** Which of two boards of one rank a heap gives first. */
  enum Ties {
    OLDEST,
    LOWEST_TILES,
    AS_THEY_LIE,
    NEWEST;

    /** The ties that every flaw is tried with. All four would take too long. */
    static final List<Ties> USUAL = List.of(OLDEST, LOWEST_TILES, AS_THEY_LIE);
  }

  enum Limits {
    CUTOFF,
    DEEPENING
  }

  private static final List<Memory> VISITED_SETS =
      List.of(Memory.TAKEN, Memory.EXPANDED, Memory.ENQUEUED);

  /** The ways in which a search of this family goes wrong on some boards only. */
  static List<WrongSearch> of(Family family, Board goal) {
    Catalogue all = new Catalogue(goal);
    switch (family) {
      case BREADTH_FIRST ->
          all.addStacks(Likeness.NO_QUEUE, Limits.CUTOFF, List.of(Memory.values()));
      case DEPTH_FIRST -> all.addStacks(Likeness.VISITED_SET, Limits.CUTOFF, VISITED_SETS);
      case DEEPENING -> {
        all.addStacks(Likeness.VISITED_SET_AN_ITERATION, Limits.DEEPENING, VISITED_SETS);
        all.addStacks(Likeness.ONE_ITERATION_WITH_VISITED_SET, Limits.CUTOFF, VISITED_SETS);
      }
      case GREEDY ->
          all.add(Likeness.NEVER_REOPENS, all.manhattan, Rank.H_ALONE, Frontier.HEAP, VISITED_SETS);
      case BEST_FIRST -> Stream.of(Distance.values()).forEach(all::addAStars);
    }
    if (family.goesDepthFirst()) {
      all.searches.add(depthFirst(goal));
    }
    return all.searches;
  }

  /** A plain depth-first search. It is right as a {@code dfs}, and wrong as an {@code ids}. */
  static WrongSearch depthFirst(Board goal) {
    return new Catalogue(goal).stack(Likeness.ONE_ITERATION, Limits.CUTOFF, Memory.ON_THE_PATH);
  }

  /**
   * The successor orders to try. One is enough if the tiles break every tie. They do not if a board
   * can be on the frontier at two depths with one rank.
   */
  List<SuccessorOrder> orders() {
    boolean isSame =
        ties == Ties.LOWEST_TILES
            && frontier != Frontier.APPENDED
            && rank != Rank.H_ALONE
            && rank != Rank.F_AS_G;
    return isSame ? List.of(SuccessorOrder.USUAL) : Trials.ORDERS;
  }

  private static final class Catalogue {
    private static final List<Memory> OF_A_STAR =
        List.of(Memory.ON_THE_PATH, Memory.EXPANDED, Memory.ENQUEUED, Memory.REACHED_AS_SOON);

    final List<WrongSearch> searches = new ArrayList<>();
    final Board goal;
    final Estimate manhattan;

    Catalogue(Board goal) {
      this.goal = goal;
      manhattan = new Estimate(Distance.MANHATTAN, goal, false);
    }

    WrongSearch stack(Likeness flaw, Limits limits, Memory memory) {
      return new WrongSearch(
          flaw, manhattan, Rank.G_PLUS_H, Frontier.STACK, memory, Ties.OLDEST, limits);
    }

    void addStacks(Likeness flaw, Limits limits, List<Memory> memories) {
      memories.forEach(memory -> searches.add(stack(flaw, limits, memory)));
    }

    /**
     * A wrong distance is the only flaw of its searches. A right one is paired with each other
     * flaw.
     */
    void addAStars(Distance distance) {
      Estimate h = new Estimate(distance, goal, false);
      if (distance.flaw != null) {
        add(distance.flaw, h, Rank.G_PLUS_H, Frontier.HEAP, OF_A_STAR);
        return;
      }
      add(
          Likeness.BLANK_COUNTED,
          new Estimate(distance, goal, true),
          Rank.G_PLUS_H,
          Frontier.HEAP,
          OF_A_STAR);
      for (Board other : UsualGoals.besides(goal)) {
        add(
            Likeness.OTHER_GOAL,
            new Estimate(distance, other, false),
            Rank.G_PLUS_H,
            Frontier.HEAP,
            OF_A_STAR);
      }
      add(Likeness.H_ALONE, h, Rank.H_ALONE, Frontier.HEAP, OF_A_STAR);
      add(Likeness.HIGHEST_FIRST, h, Rank.HIGHEST_FIRST, Frontier.HEAP, OF_A_STAR);
      add(Likeness.H_DOUBLED, h, Rank.H_DOUBLED, Frontier.HEAP, OF_A_STAR);
      add(Likeness.F_AS_G, h, Rank.F_AS_G, Frontier.HEAP, OF_A_STAR);
      add(Likeness.SEEN_ONCE, h, Rank.G_PLUS_H, Frontier.HEAP, List.of(Memory.ENQUEUED));
      add(Likeness.APPENDS, h, Rank.G_PLUS_H, Frontier.APPENDED, OF_A_STAR);
      add(Likeness.SORTED_STACK, h, Rank.G_PLUS_H, Frontier.SORTED_STACK, OF_A_STAR);
      add(Likeness.HILL_CLIMBING, h, Rank.G_PLUS_H, Frontier.BEST_CHILD, OF_A_STAR);
    }

    void add(Likeness flaw, Estimate h, Rank rank, Frontier frontier, List<Memory> memories) {
      for (Memory memory : memories) {
        for (Ties ties : flaw == Likeness.SEEN_ONCE ? List.of(Ties.values()) : Ties.USUAL) {
          searches.add(new WrongSearch(flaw, h, rank, frontier, memory, ties, Limits.CUTOFF));
        }
      }
    }
  }
}
