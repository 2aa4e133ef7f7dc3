package puzzle.grade;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.check.Judge;
import puzzle.check.Verdict;
import puzzle.submission.Execution.End;

/**
 * What one run's output shows by itself. {@link Habits} settles it beside the other runs.
 *
 * @param symptoms what is wrong with that content
 * @param path the path as it was meant, if it is legal from the start
 * @param printedMoves one less than the boards printed, legal or not
 * @param printedHash of the lines that hold no letter, as rows of tiles do
 * @param enqueued the count that it states
 * @param lines the kinds of line that it printed before any crash
 */
record Reading(
    TestBoard board,
    Content content,
    List<Symptom> symptoms,
    @Nullable PathSummary path,
    @Nullable Integer printedMoves,
    int printedHash,
    @Nullable Long enqueued,
    LineShapes lines,
    Ending ending) {

  enum Content {
    /** Boards that end at the goal, legally or not. */
    PATH,
    /** A path of no move or one, with no count to tell it from an echo of the input. */
    PATH_OR_ECHO,
    FAILURE_REPORT,
    OTHER_BOARDS,
    OTHER_WORDS
  }

  /** As much of a path as the notes need. A depth-first path can be too long to keep. */
  record PathSummary(int moves, Board last, int hash) {}

  /** Standard error is the answer only if standard output holds no boards and no failure report. */
  static Reading of(Output output, Subject subject, TestBoard board, Task task) {
    boolean floods = output.end() == End.TOO_MUCH_OUTPUT && !output.fillsDisk();
    Judge judge = board.judge(subject);
    Judged out = Judged.of(floods ? output.out().withoutRefrain() : output.out(), judge);
    Judged err = Judged.of(floods ? output.err().withoutRefrain() : output.err(), judge);
    boolean answersOnError =
        out.content() == Content.OTHER_WORDS
            && err.content() != Content.OTHER_WORDS
            && err.content() != Content.OTHER_BOARDS;
    Judged answer = answersOnError ? err : out;
    Judged withCrash = err.crash().isPresent() ? err : out;

    List<Symptom> symptoms = answer.symptoms(board);
    if (answersOnError) { // there, a trace is no fault
      symptoms.removeIf(symptom -> symptom.fault() == Fault.EXTRA_BOARDS);
    }
    LineShapes lines = new LineShapes();
    err.addLinesTo(lines);
    out.addLinesTo(lines);
    Verdict verdict = answer.found().assessment().verdict();
    List<Board> path = answer.found().path();
    return new Reading(
        board,
        answer.content(),
        symptoms,
        path.isEmpty()
            ? null
            : new PathSummary(path.size() - 1, path.get(path.size() - 1), path.hashCode()),
        verdict.moves(),
        answer
            .text()
            .lines()
            .filter(line -> line.chars().noneMatch(Character::isLetter))
            .mapToInt(String::hashCode)
            .sum(),
        verdict.enqueued(),
        lines,
        Ending.of(output, task, withCrash.crash(), withCrash.text()));
  }

  /** Whether it ran out of time with no answer, which is what the limits on timeouts count. */
  boolean hangs() {
    return ending.end() == End.TIMEOUT && content != Content.PATH;
  }

  /** Whether a legal path of at least one move shows that the program read the board. */
  boolean moves() {
    return path != null && path.moves > 0;
  }
}
