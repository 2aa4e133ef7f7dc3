package puzzle.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/** Finds a board's shape from its rows, its size line and {@code --size}, which must all agree. */
final class ShapeFinder {
  private ShapeFinder() {}

  static @Nullable InputException raggedRow(Layout layout) {
    List<List<Token>> rows = layout.rows();
    int width = rows.get(0).size();
    for (int i = 1; i < rows.size(); i++) {
      List<Token> row = rows.get(i);
      if (row.size() != width) {
        InputException ragged =
            new InputException(
                row.get(0).line(),
                "ragged rows: row 1 has "
                    + cells(width)
                    + " but row "
                    + (i + 1)
                    + " has "
                    + row.size());
        return Math.abs(row.size() - width) == 1 && !Cells.hasBlank(rows, true)
            ? ragged.adding("a blank drawn as spaces cannot be read, so write it as * or 0")
            : ragged;
      }
    }
    return null;
  }

  /** The shape of a layout that has no {@link #misfit}. */
  static Shape of(Layout layout, @Nullable Shape size) {
    SizeLine stated = layout.sizeLine();
    int rows = stated != null ? stated.rows() : size != null ? size.rows() : usualRows(layout);
    return Shape.of(rows, layout.cells().size() / rows);
  }

  /** Why even rows have no shape, if they have none. */
  static @Nullable InputException misfit(Layout layout, @Nullable Shape size) {
    SizeLine stated = layout.sizeLine();
    if (stated != null) {
      return misfitOfSizeLine(layout, stated, size);
    }
    if (size != null) {
      return disagreement(layout, size, "--size", InputException.NO_LINE);
    }
    int cells = layout.cells().size();
    if (layout.isFlat() && !isUsual(cells)) {
      return new InputException(
          cells(cells)
              + (anyFor(layout) == null
                  ? " make no board; is a tile missing, or does an index stand before them?"
                  : " make neither a square nor 2x3; if none is missing, give --size RxC"));
    }
    return unsupported(usualRows(layout), cells / usualRows(layout), InputException.NO_LINE);
  }

  private static @Nullable InputException misfitOfSizeLine(
      Layout layout, SizeLine stated, @Nullable Shape size) {
    InputException fault = unsupported(stated.rows(), stated.columns(), stated.line());
    if (fault == null) {
      Shape shape = Shape.of(stated.rows(), stated.columns());
      fault = disagreement(layout, shape, "the size line", stated.line());
      if (fault == null && size != null && !size.equals(shape)) {
        return new InputException(
            stated.line(), "--size says " + size + ", but the size line says " + shape);
      }
    }
    return fault != null && stated.isLone()
        ? fault.adding("if that line counts or numbers the boards, remove it")
        : fault;
  }

  private static int usualRows(Layout layout) {
    return layout.isFlat() ? (int) Math.sqrt(layout.cells().size()) : layout.rows().size();
  }

  /** The squarest shape for a flat board, or null where the text has its own or can have none. */
  static @Nullable Shape anyFor(Layout layout) {
    int cells = layout.isFlat() && layout.sizeLine() == null ? layout.cells().size() : 0;
    for (int rows = (int) Math.sqrt(cells); rows >= Shape.MIN_SIDE; rows--) {
      if (cells % rows == 0 && Shape.isSupported(rows, cells / rows)) {
        return Shape.of(rows, cells / rows);
      }
    }
    return null;
  }

  /** Whether a flat board of this many cells needs no {@code --size}. */
  static boolean isUsual(int cells) {
    int side = (int) Math.sqrt(cells);
    return side * side == cells || cells == 6;
  }

  /** Whether the text can be read as a board of this shape. */
  static boolean fits(Layout layout, Shape shape) {
    return layout.cells().size() == shape.cells()
        && (layout.isFlat() || layout.rows().size() == shape.rows());
  }

  /** What the text shows of its shape. */
  static String describe(Layout layout) {
    int cells = layout.cells().size();
    int rows = layout.rows().size();
    return layout.isFlat() ? cells(cells) : rows + " rows of " + cells(cells / rows);
  }

  private static @Nullable InputException disagreement(
      Layout layout, Shape shape, String source, int line) {
    return fits(layout, shape)
        ? null
        : new InputException(
            line, source + " says " + shape + ", but the board has " + describe(layout));
  }

  private static @Nullable InputException unsupported(int rows, int columns, int line) {
    return Shape.isSupported(rows, columns)
        ? null
        : new InputException(
            line, "a board has 2 to 16 rows and 2 to 16 columns, not " + rows + "x" + columns);
  }

  private static String cells(int count) {
    return count + (count == 1 ? " cell" : " cells");
  }
}
