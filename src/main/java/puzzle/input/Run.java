package puzzle.input;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/**
 * Rows of a batch with no gap between them. One missing row would shift all the grids below it, and
 * a shifted grid is often a valid board. So no grid is answered unless its whole run divides
 * evenly. Millions of rows may wait, so they are kept as one text, and not as an object each.
 */
final class Run extends AbstractList<Line> {
  /** The lines of one record. If they stop making whole boards, the misfit is where they do. */
  record Grid(List<Line> lines, @Nullable Board board, @Nullable Line misfit) {}

  private final @Nullable Shape size;
  private final StringBuilder text = new StringBuilder();
  private int rows;

  /** For each row, where it begins in the text and its line number; then the text's end. */
  private int[] places = new int[8];

  /** The rows that have a ruled line right above them. */
  private final BitSet rules = new BitSet();

  Run(@Nullable Shape size) {
    this.size = size;
  }

  void append(Line line) {
    if (line.hasCells()) {
      places = 2 * rows + 2 < places.length ? places : Arrays.copyOf(places, 2 * places.length);
      places[2 * rows + 1] = line.number();
      places[2 * ++rows] = text.append(line.cells()).length();
    } else if (line.kind() == Line.Kind.RULE) {
      rules.set(rows);
    }
  }

  @Override
  public Line get(int row) {
    String cells = text.substring(places[2 * row], places[2 * row + 2]);
    return new Line(places[2 * row + 1], cells, Line.Kind.CELLS, cells);
  }

  @Override
  public int size() {
    return rows;
  }

  /** The records. Ruled lines cut the run only if it does not divide into boards without them. */
  List<Grid> grids() {
    List<Grid> uncut = divide(this);
    if (uncut.stream().allMatch(grid -> grid.board != null)) {
      return uncut;
    }
    List<Grid> grids = new ArrayList<>();
    rules.set(rows);
    for (int start = 0, end = 0; start < rows; start = end) {
      end = rules.nextSetBit(start + 1);
      if (end == start + 1 || end - start == rows) {
        return sure(this, uncut);
      }
      grids.addAll(sure(subList(start, end), divide(subList(start, end))));
    }
    return grids;
  }

  /** Whether the rows make a whole number of grids, good or bad. */
  boolean isEven() {
    return divide(this).stream().allMatch(grid -> grid.misfit == null);
  }

  private List<Grid> divide(List<Line> lines) {
    Board board = board(lines, lines.size());
    if (board != null) {
      return List.of(new Grid(lines, board, null));
    }
    List<Grid> grids = new ArrayList<>();
    for (int start = 0, height = 0; start < lines.size(); start += height) {
      List<Line> rest = lines.subList(start, lines.size());
      // A grid is usually like the one before it, and that is the quickest thing to try.
      String likely = height > rest.size() ? "" : Line.joined(rest.subList(0, height)).strip();
      board = board == null ? null : PlainLine.read(likely.replace('\n', '/'), board.shape());
      height = board == null ? Math.max(height(rest), 2) : height;
      board = board == null ? board(rest, height) : board;
      Line misfit = height > rest.size() ? rest.get(0) : null;
      grids.add(new Grid(rest.subList(0, Math.min(height, rest.size())), board, misfit));
    }
    return grids;
  }

  /** The board that the first lines make, or null. */
  private @Nullable Board board(List<Line> lines, int height) {
    boolean isPossible = height > 0 && height <= Math.min(lines.size(), Parsed.MOST_LINES);
    return isPossible ? Parsed.of(lines.subList(0, height), size).board() : null;
  }

  /** The lines of the first grid. It has the size of its size line or the option, or is square. */
  private int height(List<Line> lines) {
    Line top = lines.get(0);
    Line next = lines.get(Math.min(1, lines.size() - 1));
    int first = top.width();
    int second = next.width();
    if (first == 0 || second == 0) { // indented JSON, whose last bracket is not indented
      return (int) lines.stream().takeWhile(line -> !line.cells().startsWith("]")).count() + 1;
    }
    // If two rows differ, one has a typo or an empty cell, and the third tells which.
    int side = first != second && lines.size() > 2 ? lines.get(2).width() : Math.max(first, second);
    int height = size == null ? side : top.isOneTile() ? height(size, next) : size.rows();
    Shape stated = top.statedSize();
    if (stated == null || (top.isOneTile() && second == 1)) {
      return height;
    }
    int sized = 1 + height(stated, next);
    boolean suits = second == stated.columns() && board(lines, height) == null;
    return (suits && first != second) || board(lines, sized) != null ? sized : height;
  }

  /** The lines of a board of that shape, which is flat, in rows or in a column like this line. */
  private static int height(Shape shape, Line line) {
    boolean isColumn = line.isOneTile() && (line.width() == 1 || shape.cells() > Rows.MOST_PACKED);
    return isColumn ? shape.cells() : line.width() == shape.cells() ? 1 : shape.rows();
  }

  /** The grids, if at most one among others of one shape is bad. Otherwise one record for all. */
  private static List<Grid> sure(List<Line> lines, List<Grid> grids) {
    List<Grid> bad = grids.stream().filter(grid -> grid.board == null).toList();
    if (bad.isEmpty()) {
      return grids;
    }
    Grid first = bad.get(0);
    List<Board> boards = grids.stream().map(Grid::board).filter(Objects::nonNull).toList();
    boolean areAlike = boards.stream().map(Board::shape).distinct().count() == 1;
    // A grid with no small tile has more than a typo. It is rather a part of two taller boards.
    boolean hasTypo = first.misfit == null && Line.joined(first.lines).matches("(?s).*[123].*");
    Line misfit = boards.isEmpty() && grids.size() <= 2 ? null : first.lines.get(0);
    boolean isSure = bad.size() == 1 && boards.size() > 1 && areAlike && hasTypo;
    return isSure ? grids : List.of(new Grid(lines, null, misfit));
  }
}
