package puzzle.testing;

import java.util.Arrays;
import java.util.List;
import puzzle.board.Move;
import puzzle.board.Shape;
import puzzle.search.SuccessorOrder;

/** The 24 successor orders. */
public final class Orders {
  private Orders() {}

  /** Each arrangement of a 2x2 board is an order of four things. */
  public static List<List<Move>> ofMoves() {
    return Boards.all(Shape.of(2, 2)).stream()
        .map(board -> Arrays.stream(board.tilesByCell()).mapToObj(i -> Move.values()[i]).toList())
        .toList();
  }

  public static List<SuccessorOrder> all() {
    return ofMoves().stream().map(SuccessorOrder::new).toList();
  }
}
