package puzzle.input;

import java.util.Arrays;
import java.util.Optional;
import puzzle.board.Board;
import puzzle.board.Shape;

/**
 * A short cut past the pipeline for the lines that programs write by the million: a valid board of
 * numbers and {@code *}, with single spaces or commas, and {@code /} between rows unless it is a
 * square. It gives what the pipeline would, and leaves every other line, and all errors, to it.
 */
final class PlainLine {
  private static final int MOST_CELLS = Shape.MAX_SIDE * Shape.MAX_SIDE;

  private final int[] tiles = new int[MOST_CELLS];

  Optional<Board> read(String line) {
    int cells = 0;
    int columns = 0;
    int rowStart = 0;
    for (int start = 0; start <= line.length(); ) {
      int end = endOfCell(line, start);
      if (end == start || cells == MOST_CELLS) {
        return Optional.empty();
      }
      tiles[cells++] = tile(line, start, end);
      char separator = end < line.length() ? line.charAt(end) : '/';
      if (separator == '/' && (columns == 0 || cells - rowStart == columns)) {
        columns = cells - rowStart;
        rowStart = cells;
      } else if (separator != ' ' && separator != ',') {
        return Optional.empty();
      }
      start = end + 1;
    }
    int side = (int) Math.sqrt(cells);
    boolean flatSquare = columns == cells && side * side == cells && side > 2;
    return flatSquare ? board(side, side) : board(cells / columns, columns);
  }

  private static int endOfCell(String line, int start) {
    int end = start;
    while (end < line.length() && end - start < 3 && isDigit(line.charAt(end))) {
      end++;
    }
    return end == start && line.startsWith("*", start) ? start + 1 : end;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static int tile(String line, int start, int end) {
    int tile = Board.BLANK;
    for (int i = start; i < end && isDigit(line.charAt(i)); i++) {
      tile = 10 * tile + line.charAt(i) - '0';
    }
    return tile;
  }

  private Optional<Board> board(int rows, int columns) {
    if (!Shape.isSupported(rows, columns)) {
      return Optional.empty();
    }
    try {
      return Optional.of(Board.of(Shape.of(rows, columns), Arrays.copyOf(tiles, rows * columns)));
    } catch (IllegalArgumentException e) {
      return Optional.empty(); // a tile is repeated or too large
    }
  }
}
