package puzzle.grade.bugs;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** What a program can be said to behave like, and how to fix it. */
public enum Likeness {
  NO_QUEUE(
      "a depth-first search",
      "Take the oldest board from the frontier, not the newest. In Python, that is popleft(), not pop()."),
  VISITED_SET("a depth-first search that keeps one visited set", Likeness.FIX_VISITED),
  VISITED_SET_AN_ITERATION(
      "a search that keeps one visited set for a whole iteration", Likeness.FIX_VISITED),

  ONE_ITERATION(
      "one depth-first search with the cutoff as its limit",
      "Search with the limit 0, then 1, and so on. Stop at the first path."),
  ONE_ITERATION_WITH_VISITED_SET(
      "one depth-first search that keeps one visited set",
      "Search with the limit 0, then 1, and so on. " + Likeness.ONLY_THE_PATH),
  NEVER_REOPENS("a greedy search that never returns to a board", Likeness.REOPEN),

  SEEN_ONCE("an A* that never enqueues a board a second time", Likeness.REOPEN),
  BLANK_COUNTED(
      "an A* whose heuristic counts the blank",
      "Leave the blank out of h. With the blank, h can be too high."),
  TRUE_DIVISION(
      "an A* that finds a tile's row with / in place of //",
      "A row is a whole number, so round the division down. In Python, use index // width."),
  SQUARED(
      "an A* that squares the distances",
      "Add up the rows and the columns that each tile is from its place. Do not square them."),
  SWAPPED(
      "an A* that mixes up rows and columns",
      "Compare a row with a row, and a column with a column. The row is the index divided by the width, rounded down."),
  OTHER_GOAL(
      "an A* whose heuristic measures the distance to another goal",
      "Look up each tile's place in the goal board. Check that h is 0 for the goal."),
  H_ALONE(
      "a search that goes by h alone",
      "A* takes the board with the lowest g + h, where g is the number of moves so far."),
  HIGHEST_FIRST(
      "an A* that takes the highest f first",
      "Take the board with the lowest f. Check the direction of your sort or comparison."),
  H_DOUBLED(
      "an A* that counts h twice", "Check that f is g + h, and that h counts each tile once."),
  F_AS_G(
      "an A* that uses the parent's f as g",
      "Keep g apart from f. A board's g is its parent's g plus one."),
  APPENDS(
      "an A* that appends to its heap",
      "Push each board onto the heap with the heap's own function. Appending to its list spoils the order."),
  SORTED_STACK(
      "a depth-first search that tries the best successor first",
      "A* keeps one frontier for the whole search. It takes the lowest g + h from all of that frontier."),
  HILL_CLIMBING(
      "a search that follows only the best successor",
      "A* puts every successor on the frontier, so that it can come back to them.");

  public static final String ONLY_THE_PATH =
      "Skip a board only if it is already on the current path.";
  public static final String REOPEN =
      "When you reach a board again by a shorter path, put it on the frontier again.";
  private static final String FIX_VISITED =
      "Once a long path has visited a board, a short path can no longer use it.\n" + ONLY_THE_PATH;

  private final String search;
  private final String remedy;

  Likeness(String search, String remedy) {
    this.search = search;
    this.remedy = remedy;
  }

  /** The words that follow "behaves like". */
  public String search() {
    return search;
  }

  /** What to change, with a sentence or two on each line. */
  public String remedy() {
    return remedy;
  }

  /** Whether a grader may think it worth less than an A* with a bug. */
  public boolean isNoAStar() {
    return this == H_ALONE || this == SORTED_STACK || this == HILL_CLIMBING;
  }

  public static String inWords(List<Likeness> like) {
    return like.stream().map(each -> each.search).collect(joining(", or "));
  }
}
