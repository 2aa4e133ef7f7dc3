package puzzle.grade.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.grade.check.TileScanner.Run;

/** Reads grids whose blank is drawn as spaces. The columns of the other rows show where it is. */
final class UnmarkedBlanks {
  private static final Pattern NUMBER = Pattern.compile("\\d++");
  private static final int TAB = 8;

  private record Row(Run run, String text, int line) {}

  private final Shape shape;

  /** The latest rows, none of which has a blank. There are fewer than a grid has. */
  private final List<Row> rows = new ArrayList<>();

  private boolean hasGrid;

  /** Whether any row has had a gap before one of its tiles. */
  private boolean hasGap;

  private boolean hasUnplacedBlank;

  UnmarkedBlanks(Shape shape) {
    this.shape = shape;
  }

  /**
   * The board that this line ends, if it ends one. With two columns, a step's number would look
   * like a row, so no such board is read.
   *
   * @param run the first tiles of the line
   */
  Optional<Printed> read(Run run, String text, int line) {
    int lacking = shape.columns() - run.size();
    boolean isRow =
        shape.columns() > 2
            && (lacking == 0 || lacking == 1)
            && !run.isPacked()
            && IntStream.range(0, run.size())
                .map(run.tiles()::get)
                .allMatch(tile -> tile != Board.BLANK && tile < shape.cells());
    if (!isRow) {
      rows.clear();
      return Optional.empty();
    }
    rows.add(new Row(run, text, line));
    if (rows.size() < shape.rows()) {
      return Optional.empty();
    }
    Optional<Printed> grid = grid();
    rows.subList(0, grid.isPresent() ? rows.size() : 1).clear();
    return grid;
  }

  /** The rows of a grid are evenly spaced. Faulty rows are a grid only if they stand together. */
  private Optional<Printed> grid() {
    List<Row> shortRows = rows.stream().filter(row -> row.run.size() < shape.columns()).toList();
    boolean isEvenlySpaced =
        IntStream.range(1, rows.size())
                .map(i -> rows.get(i).line - rows.get(i - 1).line)
                .distinct()
                .count()
            == 1;
    if (shortRows.size() != 1 || !isEvenlySpaced) {
      return Optional.empty();
    }
    Row withBlank = shortRows.get(0);
    OptionalInt column =
        IntStream.range(0, shape.columns()).filter(blank -> fits(withBlank, blank)).findFirst();
    List<Run> runs =
        rows.stream()
            .map(row -> row.equals(withBlank) ? row.run.withBlankAt(column.orElse(0)) : row.run)
            .toList();
    Printed grid = Printed.of(shape, runs, rows.get(0).line);
    if (!grid.isBoard() && rows.get(rows.size() - 1).line - grid.line() >= shape.rows()) {
      return Optional.empty();
    }
    hasGrid |= column.isPresent();
    hasGap |= column.orElse(shape.columns()) < shape.columns() - 1;
    hasUnplacedBlank |= column.isEmpty() && grid.isBoard();
    return Optional.of(grid).filter(any -> column.isPresent());
  }

  /**
   * Whether each tile lines up with its column, on the left or on the right, if the blank is there.
   */
  private boolean fits(Row withBlank, int blank) {
    List<MatchResult> tiles = numbersOf(withBlank);
    return rows.stream()
        .filter(row -> !row.equals(withBlank))
        .map(UnmarkedBlanks::numbersOf)
        .allMatch(
            full ->
                IntStream.range(0, tiles.size())
                    .allMatch(i -> areInLine(tiles.get(i), full.get(i < blank ? i : i + 1))));
  }

  private static boolean areInLine(MatchResult one, MatchResult other) {
    return one.start() == other.start() || one.end() == other.end();
  }

  private static List<MatchResult> numbersOf(Row row) {
    StringBuilder shown = new StringBuilder();
    for (String piece : row.text.split("\t", -1)) {
      shown.append(piece).append(" ".repeat(TAB - piece.length() % TAB));
    }
    return NUMBER.matcher(shown).results().limit(row.run.size()).toList();
  }

  /**
   * Whether the program may leave its blank out. Each blank would then be read in the last column,
   * wherever it belongs.
   */
  boolean mayBeLeftOut() {
    return hasGrid && !hasGap;
  }

  /** Whether a printed blank would make the answer clearer. */
  boolean areInDoubt() {
    return hasUnplacedBlank || mayBeLeftOut();
  }
}
