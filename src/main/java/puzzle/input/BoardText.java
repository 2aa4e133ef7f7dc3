package puzzle.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/** The text of one board, read but not yet checked. A flat one can still take several shapes. */
public final class BoardText {
  /** The most lines of a board that {@link #secondBoard} tries: a size line and 16 rows. */
  private static final int MOST_LINES = Shape.MAX_SIDE + 1;

  private final List<Line> lines;
  private final Layout layout;

  BoardText(List<Line> lines) {
    this.lines = lines;
    this.layout = Layout.of(lines);
  }

  /** Text from the command line, where there are no titles and no line numbers. */
  public static BoardText of(String argument) {
    List<Line> lines = new ArrayList<>();
    LineReader in =
        new LineReader(
            new ByteArrayInputStream(argument.getBytes(UTF_8)), BoardReader.MAX_MEBIBYTES);
    for (Optional<String> raw = in.next(); raw.isPresent(); raw = in.next()) {
      lines.add(Line.of(raw.get(), InputException.NO_LINE));
    }
    return new BoardText(lines);
  }

  /** The board, which must have the given size if there is one. */
  public Board toBoard(@Nullable Shape size) {
    try {
      return layout.toBoard(size);
    } catch (InputException e) {
      throw secondBoard(size).orElse(e);
    }
  }

  /** Checks all that can be checked before the shape is known. */
  public void validate() {
    int cells = layout.cells().size();
    for (int rows = Shape.MIN_SIDE; layout.isFlat() && rows <= Shape.MAX_SIDE; rows++) {
      boolean divides = cells % rows == 0 && Shape.isSupported(rows, cells / rows);
      if (divides && layout.sizeLine().isEmpty()) {
        toBoard(Shape.of(rows, cells / rows));
        return;
      }
    }
    toBoard(null);
  }

  /** The board as the goal for boards of this shape. */
  public Board toGoal(Shape shape) {
    if (!ShapeFinder.fits(layout, shape)) {
      throw new InputException(
          "the board is " + shape + ", but the goal has " + ShapeFinder.describe(layout));
    }
    return toBoard(shape);
  }

  Layout layout() {
    return layout;
  }

  boolean isValid(@Nullable Shape size) {
    try {
      layout.toBoard(size);
      return true;
    } catch (InputException e) {
      return false;
    }
  }

  /** The better message for text that is no board because it starts with two. */
  private Optional<InputException> secondBoard(@Nullable Shape size) {
    for (int split = 1; split < lines.size() && split <= MOST_LINES; split++) {
      if (!new BoardText(lines.subList(0, split)).isValid(size)) {
        continue;
      }
      for (int end = split + 1; end <= lines.size() && end <= split + MOST_LINES; end++) {
        if (new BoardText(lines.subList(split, end)).isValid(size)) {
          return Optional.of(
              new InputException(
                  lines.get(split).number(),
                  "a second board starts here; use --batch for several, or --goal for a goal"));
        }
      }
    }
    return Optional.empty();
  }
}
