package puzzle.output;

import java.util.List;
import puzzle.board.Board;
import puzzle.search.Outcome;

/** The ways to print the answer for one board. Each gives one <i>record</i> of whole lines. */
public enum Format {
  TEXT,
  COUNT,
  MOVES,
  JSON;

  /** The record for a board that was searched. */
  public String answer(String algorithm, Board start, Outcome outcome) {
    return switch (this) {
      case TEXT -> text(outcome);
      case COUNT -> Words.count(outcome) + "\n";
      case MOVES -> moves(outcome) + "\n";
      case JSON -> json(algorithm, start, outcome) + "\n";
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
    return this == TEXT ? "---\n" : "";
  }

  private static String text(Outcome outcome) {
    if (!(outcome instanceof Outcome.Solved solved)) {
      return Words.failure(outcome) + "\n";
    }
    List<Board> path = solved.solution().path();
    int moves = solved.solution().length();
    StringBuilder text = new StringBuilder();
    for (int step = 0; step <= moves; step++) {
      String label =
          (step == 0 ? " (Initial input state)" : "") + (step == moves ? " (Goal state)" : "");
      text.append(Grid.of(path.get(step), label)).append('\n');
    }
    text.append("Number of moves = ").append(moves).append('\n');
    text.append("Number of states enqueued = ").append(outcome.counts().enqueued()).append('\n');
    return text.toString();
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
