package puzzle.grade.bugs;

import java.util.ArrayList;
import java.util.List;
import puzzle.board.Board;
import puzzle.board.Shape;

/** The goals that handouts set. A program, or only its heuristic, may aim at the wrong one. */
public final class UsualGoals {
  static final Shape THREE_BY_THREE = Shape.of(3, 3);

  private UsualGoals() {}

  /** The other usual goals of this goal's shape. */
  public static List<Board> besides(Board goal) {
    Shape shape = goal.shape();
    List<Board> usual =
        new ArrayList<>(
            List.of(Board.blankLast(shape), Board.blankFirst(shape), Board.snail(shape)));
    if (shape.equals(THREE_BY_THREE)) {
      usual.add(Board.of(shape, 1, 2, 3, 4, 0, 5, 6, 7, 8));
      usual.add(Board.of(shape, 7, 8, 1, 6, 0, 2, 5, 4, 3));
    }
    return usual.stream().filter(other -> !other.equals(goal)).toList();
  }
}
