package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/** The text of a board as rows of cells, and as all its cells. A cell may be the empty text. */
record Rows(List<List<String>> rows, List<String> cells, int openBrackets) {
  /** A line with this many cells is a whole board: 2x3 is the smallest that people write flat. */
  static final int FEWEST_FLAT = 6;

  /** With more cells than this, tiles have two digits and need separators. */
  static final int MOST_PACKED = 10;

  private static final List<String> EMPTY_CELL = List.of("");
  private static final char NONE = '#'; // no separator, so it ends no cell

  static Rows of(List<Line> lines) {
    String text = Line.joined(lines);
    // A brace may close without having opened, as it does after the label {"board":
    int braces = Math.max(Symbols.count(text, "{") - Symbols.count(text, "}"), 0);
    int open = Symbols.count(text, "[(") - Symbols.count(text, "])") + braces;
    boolean isNested = Symbols.count(text, "[({") > 1 && longRows(text, "[](){}") > 1;
    String rowEnds = isNested ? "/[](){}" : "/\n";
    if (text.contains(";")) { // it ends a row if the cells have another separator
      text = text.replace(';', longRows(text, rowEnds + ";") > 0 ? '/' : ',');
    }
    char cellEnd = text.contains(",") ? ',' : text.contains("\t") ? '\t' : NONE;
    List<List<String>> rows = split(text, rowEnds, cellEnd);
    List<String> cells = flat(rows);
    if (cells.contains("") || rows.size() == cells.size()) {
      rows = unpacked(settled(rows, cellEnd != ','));
      cells = flat(rows);
    }
    return new Rows(rows, cells, open);
  }

  /** The rows that hold a symbol. No cell is empty if only spaces part two cells somewhere. */
  private static List<List<String>> split(String text, String rowEnds, char cellEnd) {
    List<List<String>> rows = new ArrayList<>();
    List<String> row = new ArrayList<>();
    int symbolsInCell = 0;
    for (int start = 0, end = 0; start < text.length(); start = end + 1) {
      end = Symbols.end(text, start);
      boolean endsRow = end + 1 == text.length() || rowEnds.indexOf(text.charAt(end)) >= 0;
      boolean endsCell = endsRow || text.charAt(end) == cellEnd;
      if (end > start && ++symbolsInCell > 1 && cellEnd != NONE) {
        return split(text, rowEnds, NONE);
      } else if (end > start || (endsCell && symbolsInCell == 0)) {
        row.add(text.substring(start, end));
      }
      symbolsInCell = endsCell ? 0 : symbolsInCell;
      if (endsRow) {
        rows.addAll(EMPTY_CELL.containsAll(row) ? List.of() : List.of(row));
        row = new ArrayList<>();
      }
    }
    return rows;
  }

  private static int longRows(String text, String rowEnds) {
    int rows = 0;
    for (List<String> row : split(text, rowEnds, NONE)) {
      rows += row.size() > 1 ? 1 : 0;
    }
    return rows;
  }

  private static List<String> flat(List<List<String>> rows) {
    List<String> cells = new ArrayList<>();
    for (List<String> row : rows) {
      cells.addAll(row);
    }
    return cells;
  }

  /** If the blank is written, only two commas inside a row enclose an empty cell. */
  private static List<List<String>> settled(List<List<String>> rows, boolean hasTabs) {
    boolean hasBlank = false;
    for (String cell : flat(rows)) {
      hasBlank |= !cell.isEmpty() && Symbols.tile(cell) == Board.BLANK;
    }
    for (int i = 0; hasBlank && i < rows.size(); i++) {
      rows.get(i).removeAll(hasTabs ? EMPTY_CELL : List.of());
      rows.set(i, withoutMargins(List.of(rows.get(i))).get(0));
    }
    return withoutMargins(rows);
  }

  /** Drops the empty columns at either edge. */
  private static List<List<String>> withoutMargins(List<List<String>> rows) {
    int left = Integer.MAX_VALUE;
    int right = 0;
    for (List<String> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        left = row.get(i).isEmpty() ? left : Math.min(left, i);
        right = row.get(i).isEmpty() ? right : Math.max(right, i + 1);
      }
    }
    List<List<String>> trimmed = new ArrayList<>();
    for (List<String> row : rows) {
      trimmed.add(row.subList(left, Math.min(right, row.size())));
    }
    return trimmed;
  }

  /** Splits rows such as {@code *13} into cells, unless they are a board with one tile a row. */
  private static List<List<String>> unpacked(List<List<String>> rows) {
    List<List<String>> unpacked = new ArrayList<>();
    boolean isColumn = rows.size() >= 4;
    int cells = 0;
    for (List<String> row : rows) {
      String text = row.get(0);
      cells += text.length();
      if (row.size() > 1 || cells > MOST_PACKED || !Symbols.isPacked(text) || text.contains(".0")) {
        return rows;
      }
      isColumn &= Symbols.fits(text, rows.size());
      unpacked.add(Symbols.in(text.replace("", " ")));
    }
    return isColumn ? rows : unpacked;
  }

  int height() {
    return rows.size();
  }

  /** The first row that differs in length from row 0, or else 0. */
  int firstRagged() {
    for (int row = 1; row < rows.size(); row++) {
      if (rows.get(row).size() != rows.get(0).size()) {
        return row;
      }
    }
    return 0;
  }

  /** Whether the text does not show the rows: it is one line, or one tile a line. */
  boolean isFlat() {
    return rows.size() == 1 || rows.size() == cells.size();
  }

  boolean fit(@Nullable Shape shape) {
    return shape != null && cells.size() == shape.cells() && (isFlat() || height() == shape.rows());
  }

  /** The shape that the rows show, or null. Flat cells usually make a square or a 2x3. */
  @Nullable Shape shape(boolean mustBeUsual) {
    int count = cells.size();
    int height = isFlat() ? (int) Math.sqrt(count) : height();
    boolean isUsual = !isFlat() || height * height == count || count == FEWEST_FLAT;
    while (!isUsual && count % height > 0) {
      height--;
    }
    boolean hasShape = height > 0 && Shape.isSupported(height, count / height);
    return hasShape && (isUsual || !mustBeUsual) ? Shape.of(height, count / height) : null;
  }

  @Override
  public String toString() {
    return isFlat() ? cells(cells.size()) : height() + " rows of " + cells(rows.get(0).size());
  }

  static String cells(int count) {
    return count + (count == 1 ? " cell" : " cells");
  }
}
