package puzzle.deep;

import java.util.ArrayList;
import java.util.List;
import puzzle.board.Move;
import puzzle.board.Shape;
import puzzle.search.SuccessorOrder;

/** A shape's neighbor tables, sorted into one successor order. */
final class Routes {
  /** For each cell, the cells that a blank there can go to, and the moves that take it to them. */
  final int[][] targets;

  final Move[][] moves;

  Routes(Shape shape, SuccessorOrder order) {
    targets = new int[shape.cells()][];
    moves = new Move[shape.cells()][];
    for (int cell = 0; cell < shape.cells(); cell++) {
      List<Move> legal = new ArrayList<>(order.moves());
      legal.retainAll(shape.movesFrom(cell));
      moves[cell] = legal.toArray(new Move[0]);
      targets[cell] = new int[legal.size()];
      for (int i = 0; i < legal.size(); i++) {
        targets[cell][i] = shape.neighbor(cell, shape.movesFrom(cell).indexOf(legal.get(i)));
      }
    }
  }
}
