package puzzle.output;

import java.util.List;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.search.Outcome;

/** The ways to print the answer for one board. Each gives one <i>record</i> of whole lines. */
public enum Format {
  TEXT,
  COUNT,
  MOVES,
  JSON,
  UDLR,

  /** Only the closing lines of a trace. Its events are printed while the search runs. */
  TRACE,

  /** A whole page and no record. The package {@code page} writes it. */
  HTML;

  /** Whether a program reads it, and so may not notice that a board was cut short. */
  public boolean isForScripts() {
    return this != TEXT && this != TRACE && this != HTML;
  }

  /** The record for a board that was searched. */
  public String answer(String algorithm, Board start, Outcome outcome) {
    return switch (this) {
      case TEXT -> text(outcome);
      case COUNT -> Words.count(outcome) + "\n";
      case MOVES -> moves(outcome) + "\n";
      case JSON -> json(algorithm, start, outcome) + "\n";
      case UDLR -> udlr(outcome) + "\n";
      case TRACE -> closingLines(outcome);
      case HTML -> throw new IllegalStateException("a page is no record");
    };
  }

  /** The record for a board of a batch that could not be read. */
  public String error(String algorithm, String message) {
    if (this == JSON) {
      return new Json().put("algorithm", algorithm).put("status", "error").put("message", message)
          + "\n";
    }
    return "error: " + message + "\n";
  }

  /** What stands between two records. */
  public String separator() {
    return this == TEXT || this == TRACE ? "---\n" : "";
  }

  private static String text(Outcome outcome) {
    StringBuilder text = new StringBuilder();
    if (outcome instanceof Outcome.Solved solved) {
      List<Board> path = solved.solution().path();
      int moves = solved.solution().length();
      for (int step = 0; step <= moves; step++) {
        String label =
            (step == 0 ? " (Initial input state)" : "") + (step == moves ? " (Goal state)" : "");
        text.append(Grid.of(path.get(step), label)).append('\n');
      }
    }
    return text.append(closingLines(outcome)).toString();
  }

  private static String closingLines(Outcome outcome) {
    if (!(outcome instanceof Outcome.Solved solved)) {
      return Words.failure(outcome) + "\n";
    }
    return ("Number of moves = " + solved.solution().length() + "\n")
        + ("Number of states enqueued = " + outcome.counts().enqueued() + "\n");
  }

  private static String udlr(Outcome outcome) {
    if (!(outcome instanceof Outcome.Solved solved)) {
      return Words.failure(outcome);
    }
    StringBuilder letters = new StringBuilder();
    for (Move move : solved.solution().moves()) {
      letters.append(move.letter());
    }
    return letters.toString();
  }

  private static String moves(Outcome outcome) {
    return outcome instanceof Outcome.Solved solved
        ? String.join(", ", Words.slides(solved.solution()))
        : Words.failure(outcome);
  }

  /** The object that the {@code json} format prints. */
  public static Json json(String algorithm, Board start, Outcome outcome) {
    Json json = new Json().put("algorithm", algorithm).put("board", start);
    json.put("status", Words.status(outcome));
    if (outcome instanceof Outcome.Solved solved) {
      json.put("moves", solved.solution().length());
    }
    json.put("enqueued", outcome.counts().enqueued()).put("expanded", outcome.counts().expanded());
    if (outcome instanceof Outcome.Solved solved) {
      json.put("slides", Words.slides(solved.solution())).put("path", solved.solution().path());
    }
    if (outcome instanceof Outcome.GaveUp gaveUp) {
      json.put("message", Words.reason(gaveUp));
    }
    return json;
  }
}
