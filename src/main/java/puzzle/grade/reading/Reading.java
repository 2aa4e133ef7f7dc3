package puzzle.grade.reading;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.grade.task.TestBoard;

/**
 * What one run's output shows by itself. {@link Habits} settles it beside the other runs.
 *
 * @param symptoms what is wrong with that content
 * @param path the path as it was meant, if it is legal from the start
 * @param printedMoves one less than the boards printed, legal or not
 * @param printedHash of the lines that hold no letter, as rows of tiles do
 * @param enqueued the count that it states
 * @param lines the kinds of line that it printed before any crash
 * @param withoutFailure for a failure report below boards that may be a path, the reading as that
 *     path
 */
public record Reading(
    TestBoard board,
    Content content,
    List<Symptom> symptoms,
    @Nullable PathSummary path,
    Clue clue,
    @Nullable Integer printedMoves,
    int printedHash,
    @Nullable Long enqueued,
    LineShapes lines,
    Ending ending,
    @Nullable Reading withoutFailure) {

  /** What kind of answer the output holds. */
  public enum Content {
    /** Boards that end at the goal, legally or not. */
    PATH,
    /** A path of no move or one, with no count to tell it from an echo of the input. */
    PATH_OR_ECHO,
    FAILURE_REPORT,
    OTHER_BOARDS,
    OTHER_WORDS
  }

  /** As much of a path as the notes need. A depth-first path can be too long to keep. */
  public record PathSummary(int moves, Board last, int hash) {}

  Optional<Symptom> symptom(Predicate<Symptom> kind) {
    return symptoms.stream().filter(kind).findFirst();
  }

  /** Whether a legal path of at least one move shows that the program read the board. */
  public boolean moves() {
    return path != null && path.moves > 0;
  }
}
