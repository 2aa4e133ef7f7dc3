package puzzle.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.input.Line.Kind;

/** The text of one board, or of a start and its goal. A flat board can still take any shape. */
public final class BoardText {
  private final List<Line> lines;
  private final List<String> warnings;

  BoardText(List<Line> lines, List<String> warnings) {
    this.lines = lines;
    this.warnings = warnings;
  }

  /** Text from the command line, where there are no line numbers. */
  public static BoardText of(String argument) {
    Lines lines = new Lines();
    for (String raw : argument.replace("\uFEFF", "").replace('\r', '\n').split("\n", -1)) {
      lines.add(raw, InputException.NO_LINE);
    }
    return new BoardText(lines.list, lines.warnings);
  }

  /** The boards in the text's order: two if one of two is labelled as the goal, else one. */
  public List<BoardText> boards() {
    int seam = seam();
    BoardText upper = new BoardText(lines.subList(0, seam), List.of());
    BoardText lower = new BoardText(lines.subList(seam, lines.size()), List.of());
    boolean isPair = upper.isGoal() != lower.isGoal() && !Line.withCells(lower.lines).isEmpty();
    Line label = null; // one with a role, whose cells have not come yet
    for (Line line : lines) {
      if (line.kind() == Kind.GOAL && isNamed(line, isPair)) {
        throw line.remark("is no board; remove it, and name the goal as in --goal snail");
      } else if (label != null && line.hasRole() && line.kind() != label.kind()) {
        break;
      }
      label = line.hasCells() ? null : line.hasRole() ? line : label;
    }
    if (label != null) {
      throw label.remark("has no board below it");
    }
    return isPair ? List.of(upper, lower) : List.of(this);
  }

  /** Whether it is like {@code Goal: snail}, or like {@code Goal is snail} above a lone board. */
  private static boolean isNamed(Line goal, boolean isPair) {
    return Symbols.digits(goal.cells()) == 0
        && (Words.areIn(goal.cells()) || (!isPair && goal.text().matches(".*(snail|blank-).*")));
  }

  /** Where the second board begins, or else the end. A start below its goal needs no label. */
  int seam() {
    int goal = indexOf(Kind.GOAL, 0);
    if (goal == lines.size() || !Line.withCells(lines.subList(0, goal)).isEmpty()) {
      return goal;
    }
    int label = indexOf(Kind.START, goal);
    int end = Parsed.end(lines.subList(0, label), 0);
    // The last line of the longest goal may rather be the start's size line.
    int earlier = Parsed.end(lines.subList(0, Math.max(end - 1, 0)), 0);
    if (isSeam(end) && isSeam(earlier) && label == lines.size()) {
      throw lines.get(end - 1).remark("fits either board; put Start: before the start");
    } else if (isSeam(end) || isSeam(earlier) || label < lines.size()) {
      return isSeam(end) ? end : isSeam(earlier) ? earlier : label;
    }
    // A board has a typo. If little follows the guess, it is rather the last row of a lone board.
    end = end > 0 ? end : Math.min(indexOf(Kind.LABEL, goal + 1), indexOf(Kind.GAP, goal + 2));
    int digitsBelow = Symbols.digits(Line.joined(lines.subList(end, lines.size())));
    return 3 * digitsBelow > Symbols.digits(Line.joined(lines)) ? end : lines.size();
  }

  private boolean isSeam(int at) {
    Parsed start = Parsed.ofAnyShape(lines.subList(at, lines.size()));
    return start.isBoard() && Parsed.of(lines.subList(0, at), start.shape()).isBoard();
  }

  /** The first line of that kind from there on, or else the end. */
  private int indexOf(Kind kind, int from) {
    int index = Math.min(from, lines.size());
    while (index < lines.size() && lines.get(index).kind() != kind) {
      index++;
    }
    return index;
  }

  /** A sentence for each line that was passed over, but may have been meant as cells. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** The one board that the text must be, which must have the given size if there is one. */
  public Board toBoard(@Nullable Shape size) {
    Board board = Parsed.of(lines, size).board();
    if (board != null) {
      return board;
    }
    List<Line> rows = Line.withCells(lines);
    int end = Parsed.end(rows, 0);
    if (end > 0 && Parsed.end(rows, end) > 0) {
      String fault = "a second board starts here; to give a goal, put Goal: before one of two";
      throw new InputException(rows.get(end).number(), fault + InputException.OR_BATCH);
    }
    throw Diagnosis.of(lines, size);
  }

  /** Checks all that can be checked before the shape is known. */
  public void validate() {
    toBoard(Parsed.ofAnyShape(lines).shape());
  }

  /** The valid text as the goal for boards of this shape. */
  public Board toGoal(Shape shape) {
    Parsed goal = Parsed.of(lines, shape);
    if (!goal.isBoard()) {
      throw new InputException("the board is " + shape + ", but the goal has " + goal.rows());
    }
    return toBoard(shape);
  }

  /** Whether the text is labelled as the goal. */
  public boolean isGoal() {
    return indexOf(Kind.GOAL, 0) < lines.size();
  }
}
