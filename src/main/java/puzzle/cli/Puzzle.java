package puzzle.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.input.BoardText;
import puzzle.input.InputException;

/**
 * A start and its goal.
 *
 * @param goalAssumed whether the goal is the default, because the user named none
 */
public record Puzzle(Board start, Board goal, boolean goalAssumed) {
  static Puzzle of(Board start, GoalOption option) {
    return new Puzzle(start, option.of(start.shape()), !option.isGiven());
  }

  /** The start in this text. A goal beside it acts as the option, and must agree with it. */
  static Puzzle of(BoardText text, @Nullable Shape size, GoalOption option) {
    List<BoardText> boards = text.boards();
    if (boards.size() == 1) {
      return of(text.toBoard(size), option);
    }
    int goalIndex = boards.get(0).isGoal() ? 0 : 1;
    Board start = boards.get(1 - goalIndex).toBoard(size);
    BoardText goalText = boards.get(goalIndex);
    try {
      goalText.validate();
    } catch (InputException e) {
      throw e.in("the goal");
    }
    Board goal = goalText.toGoal(start.shape());
    if (option.isGiven() && !goal.equals(option.of(start.shape()))) {
      throw new InputException(
          "the input's goal is " + goal + ", but --goal says " + option.of(start.shape()));
    }
    return new Puzzle(start, goal, false);
  }
}
