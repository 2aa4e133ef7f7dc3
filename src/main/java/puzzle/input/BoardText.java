package puzzle.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/**
 * The text of one board, or of a start and its goal, read but not yet checked. A flat board can
 * still take several shapes.
 */
public final class BoardText {
  private final List<Line> lines;
  private final Layout layout;

  /** Whether the input held nothing at all, not even a comment. */
  private final boolean isBlank;

  BoardText(List<Line> lines) {
    this(lines, false);
  }

  BoardText(List<Line> lines, boolean isBlank) {
    this.lines = lines;
    this.layout = Layout.of(lines);
    this.isBlank = isBlank;
  }

  /** Text from the command line, where there are no titles and no line numbers. */
  public static BoardText of(String argument) {
    return BoardReader.readArgument(
        new LineReader(
            new ByteArrayInputStream(argument.getBytes(UTF_8)), BoardReader.MAX_MEBIBYTES));
  }

  /**
   * The boards in the text's order: two if exactly one of two is labelled as the goal, else one.
   */
  public List<BoardText> boards() {
    for (Line line : lines) {
      if (line.isGoal()) {
        return isValidInSomeShape() ? List.of(this) : TwoBoards.split(lines);
      }
    }
    return List.of(this);
  }

  /** The one board that the text must be, which must have the given size if there is one. */
  public Board toBoard(@Nullable Shape size) {
    if (isBlank) {
      throw new InputException("no board: the input is empty");
    }
    try {
      return layout.toBoard(size);
    } catch (InputException e) {
      throw Diagnosis.alone(e, lines, size);
    }
  }

  /** Checks all that can be checked before the shape is known. */
  public void validate() {
    toBoard(someShape());
  }

  /** The board as the goal for boards of this shape. */
  public Board toGoal(Shape shape) {
    if (!ShapeFinder.fits(layout, shape)) {
      throw new InputException(
          "the board is " + shape + ", but the goal has " + ShapeFinder.describe(layout));
    }
    return toBoard(shape);
  }

  /** Whether the text begins with a board that is labelled as the goal. */
  public boolean isGoal() {
    Draft first = new Draft();
    for (Line line : lines) {
      first.add(line);
    }
    return first.isGoal();
  }

  boolean isValid(@Nullable Shape size) {
    try {
      layout.toBoard(size);
      return true;
    } catch (InputException e) {
      return false;
    }
  }

  boolean isValidInSomeShape() {
    return isValid(someShape());
  }

  /** A shape for a flat board, or null where the text has or needs none. */
  private @Nullable Shape someShape() {
    boolean isOpen = layout.isFlat() && layout.sizeLine().isEmpty();
    return isOpen ? ShapeFinder.anyWith(layout.cells().size()) : null;
  }
}
