package puzzle.search;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Boards.board;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.board.Shape;
import puzzle.testing.Effort;

class ReachedTest {
  private final Reached reached = new Reached();

  @ParameterizedTest
  @CsvSource({"2,3", "4,4", "5,5"})
  void agreesWithAPlainMapOfDepths(int rows, int columns) {
    Random random = new Random(1);
    Map<String, Integer> depths = new HashMap<>();
    for (int walk = 0; walk < Effort.either(300, 2000); walk++) {
      Board board = Board.blankLast(Shape.of(rows, columns));
      for (int g = 0; g < 60; g++) {
        int known = depths.getOrDefault(board.toString(), Integer.MAX_VALUE);
        assertThat(reached.g(board)).isEqualTo(known);
        assertThat(reached.contains(board)).isEqualTo(depths.containsKey(board.toString()));
        if (g < known) {
          depths.put(board.toString(), g);
          reached.put(board, g);
        }
        List<Move> moves = board.moves();
        board = board.after(moves.get(random.nextInt(moves.size())));
      }
    }
  }

  @Test
  void tellsApartBoardsThatShareAHashCode() {
    Board one = board("1 3 17 2 4 5/6 7 8 9 10 11/12 13 14 15 16 *");
    Board other = board("17 2 1 3 4 5/6 7 8 9 10 11/12 13 14 15 16 *");
    assertThat(one).hasSameHashCodeAs(other).isNotEqualTo(other);
    reached.put(one, 1);
    assertThat(reached.contains(other)).isFalse();
    reached.put(other, 2);
    assertThat(List.of(reached.g(one), reached.g(other))).containsExactly(1, 2);
  }
}
