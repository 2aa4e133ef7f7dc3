package puzzle.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/** Finds a board's shape from its rows, its size line and {@code --size}, which must all agree. */
final class ShapeFinder {
  private ShapeFinder() {}

  static void requireEvenRows(Layout layout) {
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
        throw Math.abs(row.size() - width) == 1 && !Cells.hasBlank(rows, true)
            ? ragged.adding("a blank drawn as spaces cannot be read, so write it as * or 0")
            : ragged;
      }
    }
  }

  static Shape of(Layout layout, @Nullable Shape size) {
    if (layout.sizeLine().isPresent()) {
      return stated(layout, layout.sizeLine().get(), size);
    }
    if (size != null) {
      requireFit(layout, size, "--size", InputException.NO_LINE);
      return size;
    }
    if (layout.isFlat()) {
      return usualShape(layout.cells().size());
    }
    return supported(layout.rows().size(), layout.rows().get(0).size(), InputException.NO_LINE);
  }

  private static Shape stated(Layout layout, SizeLine sizeLine, @Nullable Shape size) {
    Shape stated;
    try {
      stated = supported(sizeLine.rows(), sizeLine.columns(), sizeLine.line());
      requireFit(layout, stated, "the size line", sizeLine.line());
    } catch (InputException e) {
      throw sizeLine.isLone()
          ? e.adding("if that line counts or numbers the boards, remove it")
          : e;
    }
    if (size != null && !size.equals(stated)) {
      throw new InputException(
          sizeLine.line(), "--size says " + size + ", but the size line says " + stated);
    }
    return stated;
  }

  /** The squarest shape with this many cells, if there is one. */
  static @Nullable Shape anyWith(int cells) {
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

  private static void requireFit(Layout layout, Shape shape, String source, int line) {
    if (!fits(layout, shape)) {
      throw new InputException(
          line, source + " says " + shape + ", but the board has " + describe(layout));
    }
  }

  private static Shape usualShape(int cells) {
    if (isUsual(cells)) {
      int rows = (int) Math.sqrt(cells);
      return supported(rows, cells / rows, InputException.NO_LINE);
    }
    throw new InputException(
        cells(cells)
            + (anyWith(cells) == null
                ? " make no board; is a tile missing, or does an index stand before them?"
                : " make neither a square nor 2x3; if none is missing, give --size RxC"));
  }

  private static Shape supported(int rows, int columns, int line) {
    if (!Shape.isSupported(rows, columns)) {
      throw new InputException(
          line, "a board has 2 to 16 rows and 2 to 16 columns, not " + rows + "x" + columns);
    }
    return Shape.of(rows, columns);
  }

  private static String cells(int count) {
    return count + (count == 1 ? " cell" : " cells");
  }
}
