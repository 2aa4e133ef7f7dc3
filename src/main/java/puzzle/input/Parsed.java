package puzzle.input;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/**
 * Says whether lines are a board.
 *
 * @param lines those that hold the cells, less the size line if it is {@code sized}
 * @param shape what the size line or the caller says, or else what the rows show
 * @param wrong the first cell whose tile is unknown, repeated or too large, or -1
 */
@SuppressWarnings("ArrayRecordComponent") // nothing compares two of these
record Parsed(
    List<Line> lines, boolean sized, Rows rows, int[] tiles, @Nullable Shape shape, int wrong) {
  // No board needs more lines or characters, so no more are tried in a search for one.
  static final int MOST_LINES = Symbols.MOST_CELLS + 3 * Shape.MAX_SIDE;
  static final int MOST_TEXT = 10_000;

  /** The first line may be a size line. The two readings can never both be boards. */
  static Parsed of(List<Line> text, @Nullable Shape size) {
    List<Line> lines = Line.withCells(text);
    Shape stated = lines.size() > 1 ? lines.get(0).statedSize() : null;
    if (stated == null) {
      return of(lines, false, size);
    }
    Parsed below = of(lines.subList(1, lines.size()), true, size != null ? size : stated);
    boolean agrees = stated.equals(below.shape);
    Parsed whole = agrees && below.isBoard() ? below : of(lines, false, size);
    // If neither is a board, the choice changes only the message, and when a typist has finished.
    int width = lines.get(1).width();
    boolean looksPacked = lines.get(0).cells().strip().equalsIgnoreCase("3x3");
    boolean isNoRow = whole.rows.firstRagged() == 1 || looksPacked;
    boolean suits = isNoRow && (width == 1 || width == stated.columns());
    boolean isSized = agrees && (suits || below.tiles.length == stated.cells());
    return isSized && (whole.wrong >= 0 || isNoRow) ? below : whole;
  }

  static Parsed of(List<Line> lines, boolean sized, @Nullable Shape size) {
    Rows rows = Rows.of(lines);
    int[] tiles = new int[rows.cells().size()];
    boolean[] seen = new boolean[tiles.length];
    int wrong = -1;
    for (int cell = 0; cell < tiles.length; cell++) {
      int tile = Symbols.tile(rows.cells().get(cell));
      tiles[cell] = tile;
      if (tile >= 0 && tile < seen.length && !seen[tile]) {
        seen[tile] = true;
      } else if (wrong < 0) {
        wrong = cell;
      }
    }
    return new Parsed(lines, sized, rows, tiles, size != null ? size : rows.shape(true), wrong);
  }

  /** The same, but flat cells get a shape even if they would need {@code --size}. */
  static Parsed ofAnyShape(List<Line> lines) {
    Parsed parsed = of(lines, null);
    return parsed.shape != null ? parsed : of(lines, parsed.rows.shape(false));
  }

  /** Whether the symbols are the tiles of a board, or its rows without separators. */
  static boolean areABoard(List<String> symbols) {
    Line line = new Line(InputException.NO_LINE, "", Line.Kind.CELLS, String.join("/", symbols));
    return ofAnyShape(List.of(line)).isBoard();
  }

  /** Where the longest board ends that begins at the start, or 0 if there is none. */
  static int end(List<Line> lines, int start) {
    int found = 0;
    for (int end = start + 1, text = 0; end <= lines.size() && text < MOST_TEXT; end++) {
      if (lines.get(end - 1).hasCells()) {
        text += Math.max(lines.get(end - 1).cells().length(), MOST_TEXT / MOST_LINES);
        found = ofAnyShape(lines.subList(start, end)).isBoard() ? end : found;
      }
    }
    return found;
  }

  boolean isBoard() {
    return wrong < 0 && rows.openBrackets() == 0 && rows.firstRagged() == 0 && rows.fit(shape);
  }

  @Nullable Board board() {
    return shape != null && isBoard() ? Board.of(shape, tiles) : null;
  }

  /** The first cell from there on that holds the tile, or -1. */
  int indexOf(int tile, int from) {
    return IntStream.range(from, tiles.length).filter(i -> tiles[i] == tile).findFirst().orElse(-1);
  }
}
