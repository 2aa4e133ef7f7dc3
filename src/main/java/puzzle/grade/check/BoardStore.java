package puzzle.grade.check;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import puzzle.board.Board;
import puzzle.board.Shape;

/** Keeps an answer's boards at a byte a tile, which is about the room that they took as text. */
final class BoardStore {
  private final Shape shape;

  /** The places of the boards that do not hold each tile once. */
  private final BitSet faulty = new BitSet();

  private byte[] tiles = {};
  private int[] lines = {};
  private int size;

  BoardStore(Shape shape) {
    this.shape = shape;
  }

  void add(Printed printed) {
    if (size == lines.length) {
      lines = Arrays.copyOf(lines, size + size / 2 + 16);
      tiles = Arrays.copyOf(tiles, lines.length * shape.cells());
    }
    Board board = printed.board();
    if (board == null) {
      faulty.set(size);
    } else {
      for (int cell = 0; cell < shape.cells(); cell++) {
        tiles[size * shape.cells() + cell] = (byte) board.tileAt(cell);
      }
    }
    lines[size++] = printed.line();
  }

  List<Printed> all() {
    return new View<>(size, this::get);
  }

  private Printed get(int place) {
    int[] cells = new int[shape.cells()];
    Arrays.setAll(cells, cell -> Byte.toUnsignedInt(tiles[place * cells.length + cell]));
    return new Printed(faulty.get(place) ? null : Board.of(shape, cells), lines[place]);
  }
}
