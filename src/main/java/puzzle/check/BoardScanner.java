package puzzle.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import puzzle.board.Shape;

/** Finds the boards of a known shape in an answer, whether they are grids or one to a line. */
final class BoardScanner {
  private static final Pattern STEP_WORD =
      Pattern.compile("\\b(?:step|move|state|depth|level|node)\\b", Pattern.CASE_INSENSITIVE);

  private record Row(List<Integer> tiles, int line, boolean isProse) {}

  private final Shape shape;
  private final List<Printed> boards = new ArrayList<>();

  /** Lines with tiles that make no board. A fault beside one may be ours, not the answer's. */
  private final TreeSet<Integer> strayLines = new TreeSet<>();

  /** The rows seen since the last one-line board. */
  private final List<Row> rows = new ArrayList<>();

  BoardScanner(List<String> lines, Shape shape) {
    this.shape = shape;
    for (int i = 0; i < lines.size(); i++) {
      scan(lines.get(i), i + 1);
    }
    assembleRows();
  }

  List<Printed> boards() {
    return boards;
  }

  /** The first line strictly between these two that holds tiles but no board. */
  Optional<Integer> strayBetween(int after, int before) {
    return Optional.ofNullable(strayLines.higher(after)).filter(line -> line < before);
  }

  private void scan(String text, int line) {
    Runs found = Runs.in(text, shape);
    List<List<Integer>> rowRuns = new ArrayList<>();
    for (List<Integer> numbered : found.runs()) {
      List<Integer> run = withoutStepNumber(numbered, text);
      if (run.size() % shape.cells() == 0) {
        assembleRows();
        addFlat(run, line, found.isProse());
      } else if (run.size() == shape.columns()) {
        rowRuns.add(run);
      } else if (run.size() > (found.isProse() ? shape.columns() : 1)) {
        strayLines.add(line);
      }
    }
    if (rowRuns.size() == 1) {
      rows.add(new Row(rowRuns.get(0), line, found.isProse()));
    } else if (!rowRuns.isEmpty()) {
      strayLines.add(line); // grids side by side, perhaps
    }
  }

  private List<Integer> withoutStepNumber(List<Integer> run, String text) {
    boolean numbered =
        run.size() == shape.cells() + 1
            || (run.size() == shape.columns() + 1 && STEP_WORD.matcher(text).find());
    return numbered ? run.subList(1, run.size()) : run;
  }

  private void addFlat(List<Integer> run, int line, boolean isProse) {
    for (int start = 0; start < run.size(); start += shape.cells()) {
      Printed board = Printed.of(shape, run.subList(start, start + shape.cells()), line);
      if (board.isBoard() || !isProse) {
        boards.add(board);
      } else {
        strayLines.add(line);
      }
    }
  }

  private void assembleRows() {
    int next = 0;
    while (next < rows.size()) {
      if (isGrid(next)) {
        boards.add(grid(next));
        next += shape.rows();
      } else {
        if (!rows.get(next).isProse) {
          strayLines.add(rows.get(next).line);
        }
        next++;
      }
    }
    rows.clear();
  }

  /** Rows that make a board are a grid. So are faulty ones that stand together as nothing else. */
  private boolean isGrid(int first) {
    int end = first + shape.rows();
    if (end > rows.size()
        || strayBetween(rows.get(first).line, rows.get(end - 1).line).isPresent()) {
      return false;
    }
    if (grid(first).isBoard()) {
      return true;
    }
    boolean together = rows.get(end - 1).line - rows.get(first).line == shape.rows() - 1;
    boolean bare = rows.subList(first + 1, end).stream().noneMatch(Row::isProse);
    boolean offByOne =
        end < rows.size()
            && rows.get(end).line == rows.get(end - 1).line + 1
            && rows.get(first).isProse
            && grid(first + 1).isBoard();
    return together && bare && !offByOne;
  }

  private Printed grid(int first) {
    List<Integer> tiles = new ArrayList<>();
    rows.subList(first, first + shape.rows()).forEach(row -> tiles.addAll(row.tiles));
    return Printed.of(shape, tiles, rows.get(first).line);
  }
}
