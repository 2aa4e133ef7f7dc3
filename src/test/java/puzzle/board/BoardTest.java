package puzzle.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static puzzle.testing.Boards.board;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.testing.Boards;
import puzzle.testing.Distances;
import puzzle.testing.Effort.Exhaustive;

class BoardTest {
  @ParameterizedTest
  @CsvSource({"2,2", "2,3", "3,2", "2,4"})
  void parityEqualsReachability(int rows, int columns) {
    Shape shape = Shape.of(rows, columns);
    Distances usual = Distances.of(rows, columns);
    Distances other = new Distances(Boards.random(shape, new Random(rows)), Integer.MAX_VALUE);
    assertThat(Boards.all(shape))
        .allMatch(board -> board.canReach(usual.goal()) == usual.to(board) >= 0)
        .allMatch(board -> board.canReach(other.goal()) == other.to(board) >= 0);
  }

  @Test
  @Exhaustive
  void parityEqualsReachabilityOnEvery3x3() {
    parityEqualsReachability(3, 3);
  }

  @Test
  void movesMatchPlainSwapsOnEveryShape() {
    Random random = new Random(1);
    for (int rows = 2; rows <= 16; rows++) {
      for (int columns = 2; columns <= 16; columns++) {
        Board board = Boards.random(Shape.of(rows, columns), random);
        List<Board> after = board.moves().stream().map(board::after).toList();
        assertThat(after).isEqualTo(Boards.neighbors(board));
        assertThat(after.hashCode()).isEqualTo(Boards.neighbors(board).hashCode());
        assertThat(Boards.walk(board, 99, random).canReach(board)).isTrue();
      }
    }
  }

  @Test
  void theTestTableHasThePublishedFigures() {
    Distances table = Distances.of(3, 3);
    assertThat(table.boards()).hasSize(181_440);
    assertThat(IntStream.rangeClosed(0, 10).map(d -> table.between(d, d).size()))
        .containsExactly(1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286);
    assertThat(table.between(31, 99))
        .containsExactlyInAnyOrder(board("8 6 7/2 5 4/3 * 1"), board("6 4 7/8 5 */3 2 1"));
  }

  @Test
  void sharesNoArrayWithItsCallers() {
    int[] tiles = {1, 2, 3, 0};
    Board board = Board.of(Shape.of(2, 2), tiles);
    tiles[0] = 3;
    board.tilesByCell()[1] = 3;
    board.after(Move.UP);
    assertThat(board).hasToString("1 2/3 *");
  }

  @Test
  void theSameTilesInAnotherShapeAreAnotherBoard() {
    assertThat(board("1 2 3/4 5 *")).isNotEqualTo(board("1 2/3 4/5 *"));
    assertThat(board("1 2 3/4 5 *").canReach(board("1 2/3 4/5 *"))).isFalse();
  }

  @Test
  void refusesWhatIsNoBoardOrNoMove() {
    assertThatThrownBy(() -> board("1 1/2 *")).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> Shape.of(1, 4)).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> board("1 */2 3").after(Move.RIGHT))
        .isInstanceOf(IllegalArgumentException.class);
  }
}
