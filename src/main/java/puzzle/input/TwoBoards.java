package puzzle.input;

import java.util.List;

/** Finds the seam in text that holds more than one board. */
final class TwoBoards {
  private TwoBoards() {}

  /** The text as two boards if exactly one is labelled as the goal, or else as one. */
  static List<BoardText> split(List<Line> lines) {
    Draft first = new Draft();
    int seam = 0;
    while (seam < lines.size() && !first.endsBefore(lines.get(seam))) {
      first.add(lines.get(seam++));
    }
    // A size line or a bracket may stand above the second label, and a start needs no label.
    int end = endOfFirst(lines);
    if (end > 0 && (seam == lines.size() || isBoard(lines.subList(end, lines.size())))) {
      seam = end;
    } else if (seam == lines.size()) {
      seam = firstBreak(lines);
    }
    BoardText upper = new BoardText(lines.subList(0, seam));
    List<Line> rest = lines.subList(seam, lines.size());
    BoardText lower = new BoardText(upper.isGoal() ? Title.strip(rest, null) : rest);
    boolean isPair = !rest.isEmpty() && upper.isGoal() != lower.isGoal();
    return isPair ? List.of(upper, lower) : List.of(new BoardText(lines));
  }

  /** The index of the line on which a second valid board begins, or 0. */
  static int startOfSecond(List<Line> lines) {
    int end = endOfFirst(lines);
    return end > 0 && endOfFirst(lines.subList(end, lines.size())) > 0 ? end : 0;
  }

  /** How many lines the longest valid board at the start takes, or 0 if there is none. */
  static int endOfFirst(List<Line> lines) {
    int firstBreak = firstBreak(lines);
    if (firstBreak > Draft.MOST_GRID_LINES && isBoard(lines.subList(0, firstBreak))) {
      return firstBreak;
    }
    int end = Math.min(lines.size(), Draft.MOST_GRID_LINES);
    while (end > 0 && !isBoard(lines.subList(0, end))) {
      end--;
    }
    return end;
  }

  /** Whether the lines are a board, and do not end in the opening bracket of the next. */
  private static boolean isBoard(List<Line> lines) {
    if (!new BoardText(lines).isValidInSomeShape()) {
      return false;
    }
    Line last = lines.get(lines.size() - 1);
    return !last.symbols().isEmpty() || last.tokens().get(0).kind() != Token.Kind.OPEN;
  }

  /** The first line, after some cells, that has a label or a gap above it; else the end. */
  private static int firstBreak(List<Line> lines) {
    boolean afterCells = false;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      if (afterCells && (line.label() != null || line.number() > lines.get(i - 1).number() + 1)) {
        return i;
      }
      afterCells |= !line.symbols().isEmpty();
    }
    return lines.size();
  }
}
