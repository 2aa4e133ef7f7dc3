package puzzle.search;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Boards.board;

import java.util.ArrayList;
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

class ReachedTest {
  private final Reached reached = new Reached();

  @ParameterizedTest
  @CsvSource({"2,3", "4,4", "5,5"})
  void agreesWithAPlainMapOfDepths(int rows, int columns) {
    Random random = new Random(1);
    Map<String, Integer> depths = new HashMap<>();
    List<Node> admitted = new ArrayList<>();
    for (int walk = 0; walk < 2000; walk++) {
      Node node = Node.root(Board.blankLast(Shape.of(rows, columns)));
      while (node.depth() < 60) {
        boolean better = node.depth() < depths.getOrDefault(node.board().toString(), 99);
        assertThat(reached.admit(node)).isEqualTo(better);
        if (better) {
          depths.put(node.board().toString(), node.depth());
          admitted.add(node);
        }
        List<Move> moves = node.board().moves();
        node = node.child(moves.get(random.nextInt(moves.size())));
      }
    }
    assertThat(admitted)
        .anyMatch(reached::isOutdated)
        .allMatch(n -> reached.isOutdated(n) == depths.get(n.board().toString()) < n.depth());
  }

  @Test
  void tellsApartBoardsThatShareAHashCode() {
    Board one = board("1 3 17 2 4 5/6 7 8 9 10 11/12 13 14 15 16 *");
    Board other = board("17 2 1 3 4 5/6 7 8 9 10 11/12 13 14 15 16 *");
    assertThat(one).hasSameHashCodeAs(other).isNotEqualTo(other);
    assertThat(reached.admit(Node.root(one))).isTrue();
    assertThat(reached.admit(Node.root(other))).isTrue();
    assertThat(reached.admit(Node.root(other))).isFalse();
  }
}
