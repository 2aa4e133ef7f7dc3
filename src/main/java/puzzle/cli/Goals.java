package puzzle.cli;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.input.BoardText;
import puzzle.input.InputException;

/** The {@code --goal} option: the goal for a board of any shape. */
final class Goals {
  private static final String BLANK_FIRST = "blank-first";

  private final boolean blankFirst;

  /** The goal as it was written, or null for one of the two that exist in every shape. */
  private final @Nullable BoardText written;

  private final Map<Shape, Board> byShape = new HashMap<>();

  Goals(Arguments arguments) {
    String value = arguments.text(Option.GOAL, "");
    blankFirst = value.equalsIgnoreCase(BLANK_FIRST);
    written = arguments.has(Option.GOAL) && !blankFirst ? read(value) : null;
  }

  private static BoardText read(String value) {
    if (Sources.meansFile(value) && !Sources.isFile(value)) {
      throw new UsageException(
          "--goal takes a board, a file or blank-first; no such file: " + value);
    }
    try {
      BoardText text = Sources.text(value, null);
      text.validate();
      return text;
    } catch (InputException e) {
      throw e.in(Option.GOAL.toString());
    }
  }

  Board of(Shape shape) {
    Board goal = byShape.get(shape);
    if (goal == null) {
      if (written != null) {
        goal = written.toGoal(shape);
      } else {
        goal = blankFirst ? Board.blankFirst(shape) : Board.blankLast(shape);
      }
      byShape.put(shape, goal);
    }
    return goal;
  }

  /** The goal where no board gives the shape: {@code --size} does, or the goal itself, or 3x3. */
  Board withoutBoard(@Nullable Shape size) {
    if (size == null && written != null) {
      return written.toBoard(null);
    }
    return of(size == null ? Shape.of(3, 3) : size);
  }
}
