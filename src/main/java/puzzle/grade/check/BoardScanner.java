package puzzle.grade.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.grade.check.TileScanner.Run;

/** Finds the boards of a known shape in an answer, whether they are grids or one to a line. */
final class BoardScanner {
  /** Letters that are no name of the blank. */
  private static final Pattern WORD =
      Pattern.compile("(?i)(?<!\\p{L})(?!(?:[xb]|none|null)(?!\\p{L}))\\p{L}");

  private static final Pattern STEP_WORD =
      Pattern.compile("(?i)\\b(?:step|move|state|depth|level|node)\\b");

  /**
   * A line, with those of its runs of tiles that are as long as a row. It keeps two at most for
   * each way to write them.
   */
  private record Line(int number, boolean hasWords, List<Run> spacedRuns, List<Run> packedRuns) {}

  private record Row(Run run, int line, boolean hasWords) {
    /** Whether it could be a message or a number that only looks like a row. */
    boolean isDoubtful() {
      return hasWords || run.isPacked();
    }
  }

  final UnmarkedBlanks unmarked;
  private final Board start;
  private final Board goal;
  private final Shape shape;
  private final BoardStore boards;

  /** Lines with tiles that make no board. A fault beside one may be ours, not the answer's. */
  private final BitSet strayLines = new BitSet();

  /** The rows not yet settled: at most a grid's, and one more to show if it starts a row later. */
  private final List<Row> rows = new ArrayList<>();

  BoardScanner(Board start, Board goal) {
    this.start = start;
    this.goal = goal;
    this.shape = start.shape();
    this.boards = new BoardStore(shape);
    unmarked = new UnmarkedBlanks(shape);
  }

  void read(String text, int number) {
    if (text.length() < shape.columns() || text.chars().noneMatch(Character::isDigit)) {
      return;
    }
    boolean hasWords = WORD.matcher(text).find();
    boolean hasStepWord = hasWords && STEP_WORD.matcher(text).find();
    Line line = new Line(number, hasWords, new ArrayList<>(), new ArrayList<>());
    List<Run> first = new ArrayList<>();
    TileScanner.scan(
        text,
        shape,
        run -> {
          if (first.isEmpty()) {
            first.add(run);
          }
          sort(withoutStepNumber(run, hasStepWord), line);
        });
    Optional<Printed> grid =
        first.isEmpty() ? Optional.empty() : unmarked.read(first.get(0), text, number);
    List<Run> rowRuns = line.spacedRuns.isEmpty() ? line.packedRuns : line.spacedRuns;
    if (grid.isPresent()) {
      addInPlaceOfItsRows(grid.get(), number);
    } else if (rowRuns.size() == 1) {
      rows.add(new Row(rowRuns.get(0), number, hasWords));
      settleRows(shape.rows());
    } else if (!rowRuns.isEmpty()) {
      strayLines.set(number); // grids side by side, perhaps
    }
  }

  private void addInPlaceOfItsRows(Printed grid, int lastLine) {
    rows.removeIf(row -> row.line >= grid.line());
    settleRows(0);
    strayLines.clear(grid.line(), lastLine + 1);
    boards.add(grid);
  }

  /** All the boards, once every line is read. */
  List<Printed> boards() {
    settleRows(0);
    return boards.all();
  }

  /** The first line strictly between these two that holds tiles but no board. */
  Optional<Integer> strayBetween(int after, int before) {
    return Optional.of(strayLines.nextSetBit(after + 1)).filter(line -> line > 0 && line < before);
  }

  private Run withoutStepNumber(Run run, boolean hasStepWord) {
    boolean numbered =
        run.size() == shape.cells() + 1 || (run.size() == shape.columns() + 1 && hasStepWord);
    return numbered ? run.part(1, run.size() - 1) : run;
  }

  /** Decides whether a run of tiles holds whole boards, one row, or neither. */
  private void sort(Run run, Line line) {
    boolean isDoubtful = line.hasWords || run.isPacked();
    if (run.size() % shape.cells() == 0) {
      settleRows(0);
      for (int from = 0; from < run.size(); from += shape.cells()) {
        Printed board = Printed.of(shape, List.of(run.part(from, shape.cells())), line.number);
        if (board.isBoard() || !isDoubtful) {
          boards.add(board);
        } else {
          strayLines.set(line.number);
        }
      }
    } else if (run.size() == shape.columns()) {
      List<Run> alike = run.isPacked() ? line.packedRuns : line.spacedRuns;
      if (alike.size() < 2) {
        alike.add(run);
      }
    } else if (run.size() > (isDoubtful ? shape.columns() : 1)) {
      strayLines.set(line.number);
    }
  }

  /** Makes grids of the first rows, or drops them, until no more than this many are left. */
  private void settleRows(int left) {
    while (rows.size() > left) {
      if (beginsWithGrid()) {
        boards.add(grid(0));
        rows.subList(0, shape.rows()).clear();
      } else {
        Row dropped = rows.remove(0);
        if (!dropped.isDoubtful()) {
          strayLines.set(dropped.line);
        }
      }
    }
  }

  /**
   * Whether the first rows are a grid. They are if they make a valid board, or if they stand
   * together and can be nothing else.
   */
  private boolean beginsWithGrid() {
    if (!areAlike(0)) {
      return false;
    }
    Row first = rows.get(0);
    List<Row> others = rows.subList(1, shape.rows());
    boolean mayBeHeading = first.isDoubtful() && areAlike(1) && grid(1).isBoard();
    Printed grid = grid(0);
    if (grid.isBoard()) {
      boolean mayBeNumbers = first.run.isPacked() && others.stream().anyMatch(Row::hasWords);
      boolean mayMislead = mayBeNumbers || (mayBeHeading && isExpected(grid(1)));
      return !mayMislead || isExpected(grid);
    }
    int lastLine = rows.get(shape.rows() - 1).line;
    return lastLine - first.line == shape.rows() - 1
        && others.stream().noneMatch(Row::isDoubtful)
        && !(mayBeHeading && rows.get(shape.rows()).line == lastLine + 1);
  }

  /** Whether a grid's worth of rows from this one on are written one way, and not as statistics. */
  private boolean areAlike(int first) {
    if (first + shape.rows() > rows.size()) {
      return false;
    }
    List<Row> grid = rows.subList(first, first + shape.rows());
    boolean isPacked = grid.get(0).run.isPacked();
    return grid.stream().allMatch(row -> row.run.isPacked() == isPacked)
        && !(isPacked && grid.stream().allMatch(Row::hasWords))
        && strayBetween(grid.get(0).line, grid.get(grid.size() - 1).line).isEmpty();
  }

  /** Whether a right answer could print this board next. */
  private boolean isExpected(Printed board) {
    List<Printed> all = boards.all();
    boolean goesOn = !all.isEmpty() && board.isNextTo(all.get(all.size() - 1));
    return goesOn || board.is(start) || board.is(goal) || board.isNextTo(start);
  }

  private Printed grid(int first) {
    List<Run> runs = new View<>(shape.rows(), row -> rows.get(first + row).run);
    return Printed.of(shape, runs, rows.get(first).line);
  }
}
