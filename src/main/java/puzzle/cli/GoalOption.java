package puzzle.cli;

import java.io.File;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.input.BoardText;
import puzzle.input.InputException;

/** The {@code --goal} option: the goal for a board of any shape. */
public final class GoalOption {
  private static final String BLANK_FIRST = "blank-first";
  private static final String SNAIL = "snail";
  static final List<String> NAMES = List.of(BLANK_FIRST, SNAIL);

  private final boolean given;
  private final boolean blankFirst;
  private final boolean snail;

  /** The goal as it was written, or null for one of those that exist in every shape. */
  private final @Nullable BoardText written;

  private final Map<Shape, Board> byShape = new HashMap<>();

  public GoalOption(Arguments arguments, Streams streams) {
    String value = arguments.text(Option.GOAL, "");
    given = arguments.has(Option.GOAL);
    blankFirst = value.equalsIgnoreCase(BLANK_FIRST);
    snail = value.equalsIgnoreCase(SNAIL) && !new File(value).isFile();
    written = given && !blankFirst && !snail ? read(value, streams) : null;
  }

  private static BoardText read(String value, Streams streams) {
    if (Sources.meansFile(value) && !Sources.isFile(value)) {
      throw new UsageException(
          "--goal takes a board, a file, blank-first or snail"
              + Spelling.advice(value, NAMES, "no such file: " + value));
    }
    try {
      BoardText text = Sources.text(value);
      text.validate();
      for (String sentence : text.warnings()) {
        Sources.warn(Option.GOAL.toString(), sentence, streams);
      }
      return text;
    } catch (InputException e) {
      throw e.in(Option.GOAL.toString());
    }
  }

  boolean isGiven() {
    return given;
  }

  public Board of(Shape shape) {
    Board goal = byShape.get(shape);
    if (goal == null) {
      if (written != null) {
        goal = written.toGoal(shape);
      } else if (snail) {
        goal = Board.snail(shape);
      } else {
        goal = blankFirst ? Board.blankFirst(shape) : Board.blankLast(shape);
      }
      byShape.put(shape, goal);
    }
    return goal;
  }

  /**
   * The goal if there is no start board. Its size is from {@code --size}, the goal itself, or 3x3.
   */
  public Board withoutBoard(@Nullable Shape size) {
    if (size == null && written != null) {
      return written.toBoard(null);
    }
    return of(size == null ? Shape.of(3, 3) : size);
  }
}
