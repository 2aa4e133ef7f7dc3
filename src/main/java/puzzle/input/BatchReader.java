package puzzle.input;

import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.input.Line.Kind;
import puzzle.input.Run.Grid;

/** Reads one file of a batch. A one-line board is handed on at once, a {@link Run} at its end. */
public final class BatchReader {
  /** Takes what a batch holds, in input order. */
  public interface Sink {
    void board(Board board, int line);

    void error(InputException error);

    /** The reader is about to wait for input: the time to answer what was asked so far. */
    void waiting();

    default void labelledAsGoal(int line) {}

    /** Something may not have been read as it was meant. The sentence names its line. */
    default void warn(String sentence) {}
  }

  private static final int MOST_ROWS = 5_000_000;
  private static final String ADVICE = "put an empty line between the boards";

  private final @Nullable Shape size;
  private final Sink sink;
  private final Lines lines = new Lines();
  private Run run;
  private @Nullable Shape lastShape;
  private boolean hasWarnedOfShape;

  public BatchReader(@Nullable Shape size, Sink sink) {
    this.size = size;
    this.sink = sink;
    run = new Run(size);
  }

  public void read(InputStream stream) {
    LineReader in = new LineReader(stream, BoardReader.MAX_MEBIBYTES);
    in.beforeWaiting(sink::waiting);
    for (String raw = next(in); raw != null; raw = next(in)) {
      Board plain = run.isEmpty() && lastShape != null ? PlainLine.read(raw, lastShape) : null;
      if (plain != null) {
        sink.board(plain, in.number());
      } else {
        lines.add(raw, in.number());
      }
      if (!lines.isUndecided()) {
        takeLines();
        in.resetLimit();
      }
      // With a size, a script that holds the pipe open gets its answer at once.
      if (size != null && !in.isPending() && run.isEven()) {
        endRun();
      }
    }
    takeLines();
    endRun();
  }

  /** A huge line counts as a gap. Binary data or a failed read ends the file. */
  private @Nullable String next(LineReader in) {
    try {
      return in.next().orElse(null);
    } catch (InputException fault) {
      takeLines();
      endRun();
      sink.error(fault);
      if (in.isOverLimit()) {
        in.skipRestOfLine();
      }
      return in.isOverLimit() ? "" : null;
    }
  }

  private void takeLines() {
    lines.warnings.forEach(sink::warn);
    for (Line line : lines.list) {
      if (line.kind() == Kind.GAP || (line.isLabel() && (run.size() > 1 || !endsInSizeLine()))) {
        endRun(); // but a size line may stand above its board's label
      }
      if (line.kind() == Kind.GOAL) {
        sink.labelledAsGoal(line.number());
      }
      take(line);
    }
    lines.clear();
  }

  private void take(Line line) {
    Parsed alone = oneLineBoard(line);
    boolean isSized = alone != null && endsInSizeLine();
    // A bad board below other rows joins them, since it may be two rows that lost their line end.
    if (alone != null && !isSized && (alone.isBoard() || run.isEmpty())) {
      endRun();
      handOn(new Grid(List.of(line), alone.board(), null));
      return;
    }
    run.append(line);
    if (isSized) {
      endRun();
    } else if (run.size() > MOST_ROWS) {
      String fault = "over five million rows follow with no gap, so nothing from here on is read; ";
      throw new InputException(run.get(0).number(), fault + ADVICE);
    }
  }

  /** The line as a board, good or bad, or null if it is only a row. */
  private @Nullable Parsed oneLineBoard(Line line) {
    int fewest = Math.min(size == null ? Rows.FEWEST_FLAT : size.cells(), Rows.FEWEST_FLAT);
    boolean hasMarks = Symbols.count(line.cells(), "/;[({") > 0;
    if (!hasMarks && Math.max(line.width(), Symbols.count(line.cells(), ",\t") + 1) < fewest) {
      return null; // as for most rows, without the cost of parsing them
    }
    Parsed alone = Parsed.of(List.of(line), false, size);
    int cells = alone.tiles().length > 2 ? alone.tiles().length : line.width();
    // A size may show that a long line is a row, give or take a typo.
    Shape above = stated(run.size() - 1);
    Shape shape = size != null ? size : above != null ? above : stated(0);
    int off = shape != null && line.symbols().size() > 2 ? Math.abs(cells - shape.columns()) : 2;
    boolean isLong = cells >= fewest && off > (alone.isBoard() ? 0 : 1);
    boolean goesOn = alone.rows().openBrackets() > 0 && line.cells().strip().endsWith(",");
    return (isLong || alone.rows().height() > 1) && !goesOn ? alone : null;
  }

  private boolean endsInSizeLine() {
    return stated(run.size() - 1) != null && !run.isEven();
  }

  /** The size that this row of the run gives, if it is a size line. */
  private @Nullable Shape stated(int row) {
    return run.isEmpty() ? null : run.get(row).statedSize();
  }

  private void endRun() {
    if (!run.isEmpty()) {
      run.grids().forEach(this::handOn);
      run = new Run(size);
    }
  }

  private void handOn(Grid grid) {
    int line = grid.lines().get(0).number();
    Board board = grid.board();
    if (board == null) {
      sink.error(cause(grid.lines(), grid.misfit()).orAt(line));
      return;
    }
    Shape shape = board.shape();
    Shape last = lastShape != null ? lastShape : shape;
    // A 3x3 that lost its last row can be a valid 2x3.
    boolean hasBareRows = grid.lines().size() == shape.rows() && shape.rows() != shape.columns();
    if (hasBareRows && shape.columns() == last.columns() && shape.rows() < last.rows()) {
      String fault = "a row of this %s may be missing; if it is a %s, put %2$s above it";
      sink.error(new InputException(line, fault.formatted(last, shape)));
      return;
    }
    sink.board(board, line);
    if (!shape.equals(last) && !hasWarnedOfShape) {
      hasWarnedOfShape = true;
      sink.warn("line " + line + ": this board is " + shape + ", but the one before it is " + last);
    }
    lastShape = shape;
  }

  private InputException cause(List<Line> rows, @Nullable Line misfit) {
    if (misfit != null) {
      String all = "lines " + rows.get(0).number() + " to " + rows.get(rows.size() - 1).number();
      String fault = "the rows stop making whole boards here, so " + all + " get no answer; ";
      InputException cause = Diagnosis.ofLayout(rows, size);
      return cause != null ? cause : new InputException(misfit.number(), fault + ADVICE);
    }
    InputException cause = Diagnosis.of(rows, size);
    Line first = rows.get(0);
    int cells = rows.size() == 1 && size == null ? first.symbols().size() : 0;
    if (cells > 5 && first.symbols().stream().anyMatch(cell -> Symbols.tile(cell) >= cells)) {
      return cause.adding("if this line is one row of a grid, give --size RxC");
    }
    boolean mayBeTitle = first.number() == 1 && first.kind() == Kind.LABEL;
    return mayBeTitle ? cause.adding("if it is a title, put # before it") : cause;
  }
}
