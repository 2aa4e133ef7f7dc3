package puzzle.grade;

/** Where a student should look for the bug behind each fault. */
final class Advice {
  private Advice() {}

  static String on(Fault fault, Family family) {
    return switch (fault) {
      case BACKWARDS ->
          "Following the parents gives the goal first: reverse the list, then print it.";
      case END_MISSING -> "Look at where the loop that collects the path begins and ends.";
      case EXTRA_BOARDS -> "Print only the path. Debugging output belongs on standard error.";
      case WRONG_COUNT -> "The number of moves is one less than the number of boards in the path.";
      case NO_COUNT -> "After the path, print the number of moves and of states enqueued.";
      case BAD_ENDING -> "End after the answer: nobody is there to press Enter.";
      case SOLVED_BOARD ->
          "Test the start itself for the goal, and allow for a path with no moves.";
      case CUTOFF_EARLY ->
          "The start is at depth 0, and a goal at exactly the cutoff counts: look for < in place of <=.";
      case CUTOFF_LATE -> "A board at the cutoff is tested for the goal, but is not expanded.";
      case NO_END -> "Expand no board at the cutoff, and print a message when the search is over.";
      case MISSES -> onMisses(family);
      case TOO_LONG -> onLongPaths(family);
      case CRASHES -> "Repeat the run, and read the error from its last line up.";
      case SLOW ->
          "Look for a loop that never ends, or a list that is searched where a set would do.";
      case UNREADABLE -> "Print each board of the path as a grid, or else \"No solution found\".";
      case ILLEGAL ->
          "Check the goal, that no move wraps around an edge, and that each successor is a copy.";
      case MOSTLY_WRONG, NOTHING_SOLVED -> "Begin with the shortest board of the other faults.";
    };
  }

  private static String onMisses(Family family) {
    return switch (family) {
      case BREADTH_FIRST -> "Check that every legal move is made, and how depths are counted.";
      case DEPTH_FIRST, DEEPENING ->
          "Check that every legal move is made, and that a failed branch does not end the search.";
      case BEST_FIRST ->
          "Check that the cutoff is on g, and that a board is admitted again by a shorter path.";
    };
  }

  private static String onLongPaths(Family family) {
    return switch (family) {
      case BREADTH_FIRST, DEPTH_FIRST ->
          "Check that the frontier is first in, first out, and that no board's parent is overwritten.";
      case DEEPENING ->
          "Check that the limit grows by one from 0, and that each iteration starts afresh.";
      case BEST_FIRST ->
          "Check that h leaves out the blank, that the order is by g + h, and that the goal is tested"
              + " when it is taken off the frontier.";
    };
  }
}
