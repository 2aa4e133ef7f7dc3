package puzzle.check;

import java.util.List;
import puzzle.board.Board;

/**
 * A verdict, with what a grader needs to know besides about the answer.
 *
 * @param kind what the answer holds, whether or not it is right
 * @param path the printed path if it is legal from the start, and otherwise empty; unmodifiable
 * @param statesMoves whether a move count was found
 */
public record Assessment(Verdict verdict, Kind kind, List<Board> path, boolean statesMoves) {
  /** What an answer holds. */
  public enum Kind {
    /** Boards, right or wrong, or the claim that the start is solved already. */
    PATH,
    /** The claim that there is no solution, right or wrong. */
    FAILURE_REPORT,
    /** A legal path from the start that ends at another board than the goal. */
    OTHER_GOAL,
    /** An answer with a path that would pass, had the program not crashed after it. */
    RIGHT_PATH_THEN_CRASH,
    /** Any other crash, or a program that did not start. */
    CRASH,
    /** It is empty or cannot be read. */
    NOTHING
  }
}
