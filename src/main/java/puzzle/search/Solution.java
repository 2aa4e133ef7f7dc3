package puzzle.search;

import java.util.ArrayList;
import java.util.List;
import puzzle.board.Board;
import puzzle.board.Move;

/** The moves that lead from a start to the goal. */
public record Solution(Board start, List<Move> moves) {
  public Solution {
    moves = List.copyOf(moves);
  }

  public int length() {
    return moves.size();
  }

  /** Every board on the way, from the start to the goal: one more than there are moves. */
  public List<Board> path() {
    List<Board> path = new ArrayList<>(List.of(start));
    for (Move move : moves) {
      path.add(path.get(path.size() - 1).after(move));
    }
    return path;
  }
}
