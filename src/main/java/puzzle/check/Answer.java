package puzzle.check;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.search.Problem;

/** What a program printed. It is read a line at a time, and the text itself is not kept. */
final class Answer {
  private static final Pattern COLOR_CODE = Pattern.compile("\\e\\[[0-9;?]*+[A-Za-z]");

  private final Board start;
  private final Board goal;
  private final BoardScanner scanner;
  private final Crash crash = new Crash();
  private final Claims claims;
  private final MoveCount moveCount = new MoveCount();
  private @Nullable Long enqueued;

  private Sentence previous = Sentence.of("", 0);
  private int lines;
  private boolean isEmpty = true;

  Answer(Problem problem) {
    start = problem.start();
    goal = problem.goal();
    scanner = new BoardScanner(start, goal);
    claims = new Claims(problem.maxDepth());
  }

  void read(String printed) {
    lines++;
    String line =
        printed.indexOf('\033') < 0 ? printed : COLOR_CODE.matcher(printed).replaceAll("");
    line = line.replace("\uFEFF", "");
    if (line.isBlank()) {
      return;
    }
    isEmpty = false;
    Sentence sentence = Sentence.of(line, lines).after(previous);
    previous = sentence;
    if (crash.read(line, sentence)) {
      return;
    }
    scanner.read(line, lines);
    if (sentence.hasWords()) {
      claims.read(sentence);
      moveCount.read(sentence);
      enqueued = EnqueuedCount.in(sentence).orElse(enqueued);
    }
  }

  boolean isEmpty() {
    return isEmpty;
  }

  Crash crash() {
    return crash;
  }

  Claims claims() {
    return claims;
  }

  MoveCount moveCount() {
    return moveCount;
  }

  @Nullable Long enqueued() {
    return enqueued;
  }

  /** The line that calls the start solved, unless moves are then counted all the same. */
  Optional<Integer> alreadySolved() {
    return claims.alreadySolved().filter(line -> !moveCount.isPositiveAfter(line));
  }

  /** The boards that are meant as the path, once every line is read. There may be none. */
  Steps path() {
    List<Printed> boards = scanner.boards();
    if (boards.isEmpty()) {
      return steps(unprintedPath());
    }
    Steps path = steps(Echo.pathIn(boards, start, goal));
    if (path.mayBeEcho()) {
      boolean isTakenBack =
          claims.failure().filter(failure -> failure.line() > path.line(0)).isPresent()
              && !claims.succeeds();
      return isTakenBack ? steps(List.of()) : path;
    }
    // A program that aims at another goal echoes that one.
    Board last = boards.get(boards.size() - 1).board();
    if (last == null || last.equals(goal) || boards.stream().anyMatch(board -> board.is(goal))) {
      return path;
    }
    Steps toOwnGoal = steps(Echo.pathIn(boards, start, last));
    return !path.endsElsewhere() && toOwnGoal.endsElsewhere() ? toOwnGoal : path;
  }

  /** The path of a solved board needs no grid, if words say that it has no moves. */
  private List<Printed> unprintedPath() {
    if (!start.equals(goal)
        || claims.failure().isPresent()
        || claims.hasTrouble()
        || scanner.strayBetween(0, Integer.MAX_VALUE).isPresent()) {
      return List.of();
    }
    return claims.alreadySolved().or(moveCount::lineOfZero).stream()
        .map(line -> new Printed(start, line))
        .toList();
  }

  private Steps steps(List<Printed> path) {
    return new Steps(path, start, goal, scanner);
  }
}
