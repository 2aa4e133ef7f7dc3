package puzzle.grade.check;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import puzzle.board.Board;
import puzzle.grade.check.Fault.Kind;
import puzzle.search.Problem;

/** What a program printed. It is read a line at a time, and the text itself is not kept. */
final class Answer {
  /** A control character that is no space, with the rest of a colour code if it begins one. */
  private static final Pattern CONTROL =
      Pattern.compile("[\0-\b\16-\37\177-\237\uFEFF](?:(?<=\\e)(?:c|\\[[0-9;?]*+[A-Za-z]))?");

  private static final Pattern OPEN_LABEL = Pattern.compile("(?i)(?:of moves|enqueued)[ :=]*+$");

  /** The middle of a line much longer than this holds boards, not words. */
  private static final int END = 1000;

  final Problem problem;
  final Crash crash = new Crash();
  final Claims claims = new Claims();
  final Counts counts = new Counts();

  private final BoardScanner scanner;
  private Optional<Fault> notText = Optional.empty();
  private int lines;
  private String previous = "";
  private boolean isEmpty = true;

  Answer(Problem problem) {
    this.problem = problem;
    scanner = new BoardScanner(problem.start(), problem.goal());
  }

  void read(String printed) {
    lines++;
    String line = CONTROL.matcher(printed).replaceAll("");
    int tail = line.length() - END;
    String words = tail <= END ? line : line.substring(0, END) + " ; " + line.substring(tail);
    isEmpty &= line.isBlank();
    if (printed.indexOf(0) >= 0) {
      refuse("this is binary data, not text");
    }
    boolean hasLetters = line.chars().anyMatch(Character::isLetter);
    if (!line.isBlank() && !(hasLetters && crash.read(words, lines, claims))) {
      scanner.read(line, lines);
      if (hasLetters || (OPEN_LABEL.matcher(previous).find() && line.strip().matches("\\d+"))) {
        readWords(hasLetters ? words : previous + " " + words);
      }
      previous = hasLetters ? words : "";
    }
  }

  /** No words are trusted after this, though a path still is. */
  void refuse(String why) {
    notText = Optional.of(Kind.NOT_TEXT.at(null, why));
    claims.add(Statement.COMPLAINT, lines);
  }

  private void readWords(String text) {
    for (Clauses.Clause clause : Clauses.in(text, problem.maxDepth())) {
      Statement statement = Statement.TABLE.classify(clause);
      if (statement != Statement.DENIAL || !isSolved()) { // "nothing to do"
        claims.add(statement, lines);
      }
      if (counts.read(clause, lines)) {
        claims.add(Statement.SOME_MOVES, lines);
      }
    }
  }

  boolean hidesBlank() {
    return scanner.unmarked.areInDoubt();
  }

  /** Why there is neither a path nor a report of failure. */
  Fault lackOfAnswer() {
    boolean answers = claims.succeeds() || claims.line(Statement.FAILURE, Statement.HEDGED) > 0;
    if (notText.isPresent() || (crash.notStarted.isPresent() && !answers)) {
      return notText.or(() -> crash.notStarted).orElseThrow();
    } else if (claims.line(Statement.COMPLAINT) > 0) {
      return Kind.COMPLAINT.at(claims.line(Statement.COMPLAINT));
    } else if (claims.line(Statement.AT_GOAL) > claims.line(Statement.SOME_MOVES) && !isSolved()) {
      return Kind.CALLED_SOLVED.at(claims.line(Statement.AT_GOAL));
    }
    Kind lack = claims.succeeds() ? Kind.BOARDS_NEEDED : Kind.NO_ANSWER;
    return (isEmpty ? Kind.EMPTY : lack).at(null);
  }

  /** The boards that are meant as the path, once every line is read. There may be none. */
  Steps path() {
    List<Printed> boards = scanner.boards();
    Board goal = problem.goal();
    Steps path =
        new Steps(Echo.pathIn(boards, problem.start(), goal), problem.start(), goal, scanner);
    if (path.isEmpty()) {
      boolean fails = claims.failure() > 0 || claims.line(Statement.COMPLAINT) > 0;
      return fails ? path : path.with(shortPath(boards));
    } else if (path.mayBeEcho()) {
      return claims.failsAfter(path.first().line()) ? path.with(List.of()) : path;
    }
    // A program that aims at another goal echoes that one.
    Board last = boards.get(boards.size() - 1).board();
    if (last == null || boards.stream().anyMatch(board -> board.is(goal))) {
      return path;
    }
    Steps toOwnGoal = path.with(Echo.pathIn(boards, path.start(), last));
    return !path.endsElsewhere() && toOwnGoal.endsElsewhere() ? toOwnGoal : path;
  }

  /** A path of one move may lack an end, and words may stand for a path of none. */
  private List<Printed> shortPath(List<Printed> boards) {
    if (problem.start().isNextTo(problem.goal()) && !boards.isEmpty()) {
      Printed lone = boards.get(boards.size() - 1);
      return lone.is(problem.goal()) || claims.succeeds() ? List.of(lone) : List.of();
    }
    int line = Math.max(claims.line(Statement.AT_GOAL), counts.lineOf(0));
    boolean isSaid = isSolved() && line > 0 && scanner.strayBetween(0, lines + 1).isEmpty();
    return isSaid ? List.of(new Printed(problem.start(), line)) : List.of();
  }

  private boolean isSolved() {
    return problem.isGoal(problem.start());
  }
}
