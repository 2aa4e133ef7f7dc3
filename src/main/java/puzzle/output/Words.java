package puzzle.output;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.search.Outcome;
import puzzle.search.Solution;

/** The phrases that several formats and commands share. */
public final class Words {
  private Words() {}

  /** The outcome as one word, for programs. */
  public static String status(Outcome outcome) {
    if (outcome instanceof Outcome.Solved) {
      return "solved";
    }
    if (outcome instanceof Outcome.Cutoff) {
      return "cutoff";
    }
    return outcome instanceof Outcome.Unsolvable ? "unsolvable" : "gave-up";
  }

  /**
   * The fewest moves, as far as the outcome tells: {@code 4}, {@code >10}, {@code -1} or {@code ?}.
   */
  public static String count(Outcome outcome) {
    if (outcome instanceof Outcome.Solved solved) {
      return Integer.toString(solved.solution().length());
    }
    if (outcome instanceof Outcome.Cutoff cutoff) {
      return ">" + cutoff.depth();
    }
    return outcome instanceof Outcome.Unsolvable ? "-1" : "?";
  }

  /** The sentence for an outcome that holds no solution. */
  public static String failure(Outcome outcome) {
    if (outcome instanceof Outcome.Cutoff cutoff) {
      return "Failure: goal state not found before or at depth " + cutoff.depth() + ".";
    }
    if (outcome instanceof Outcome.GaveUp gaveUp) {
      return "Gave up: " + reason(gaveUp) + ".";
    }
    return "Failure: this board is unsolvable.";
  }

  /** Why a search gave up. */
  public static String reason(Outcome.GaveUp gaveUp) {
    long limit = gaveUp.counts().enqueued() - 1;
    return gaveUp.outOfMemory()
        ? "out of memory after " + limit + " states"
        : "more than " + limit + " states enqueued";
  }

  /** A move as a player sees it: the tile and where it slides, as in {@code 5 left}. */
  public static String slide(Board board, Move move) {
    return board.tileMovedBy(move) + " " + move.opposite().name().toLowerCase(Locale.ROOT);
  }

  static List<String> slides(Solution solution) {
    List<String> slides = new ArrayList<>();
    Board board = solution.start();
    for (Move move : solution.moves()) {
      slides.add(slide(board, move));
      board = board.after(move);
    }
    return slides;
  }

  /** A number with its noun: {@code 1 move}, {@code 2 moves}. */
  public static String plural(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
