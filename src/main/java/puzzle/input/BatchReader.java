package puzzle.input;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/** Cuts a stream into boards and hands each on as soon as its text is complete. */
public final class BatchReader {
  /** A line with this many cells is a whole board: 2x3 is the smallest that people write flat. */
  private static final int CELLS_OF_A_FLAT_BOARD = 6;

  /** Takes what a batch holds, in input order. */
  public interface Sink {
    void board(Board board, int line);

    void error(InputException error);

    /** The reader is about to wait for input: the time to answer what was asked so far. */
    void waiting();
  }

  private final LineReader in;
  private final @Nullable Shape size;
  private final Sink sink;
  private final PlainLine plainLine = new PlainLine();

  /** The lines of the grid that is being gathered. */
  private final List<Line> grid = new ArrayList<>();

  /** Why that grid is no board, if one of its lines could not be read. */
  private @Nullable InputException gridError;

  /** Whether nothing has been handed on yet, so that a title may still come. */
  private boolean atStart = true;

  private BatchReader(LineReader in, @Nullable Shape size, Sink sink) {
    this.in = in;
    this.size = size;
    this.sink = sink;
  }

  public static void read(InputStream stream, @Nullable Shape size, Sink sink) {
    LineReader in = new LineReader(stream, BoardReader.MAX_MEBIBYTES);
    in.beforeWaiting(sink::waiting);
    new BatchReader(in, size, sink).readAll();
  }

  private void readAll() {
    while (true) {
      if (grid.isEmpty()) {
        in.resetLimit();
      }
      try {
        Optional<String> raw = in.next();
        if (raw.isEmpty()) {
          endGrid();
          return;
        }
        accept(raw.get());
      } catch (InputException e) {
        // One huge line is passed over. A binary file, a failed read or an endless grid ends it
        // all.
        boolean hugeLine = in.isOverLimit() && grid.size() < BoardReader.MOST_LINES_KEPT;
        if (hugeLine) {
          endGrid();
        }
        sink.error(e);
        if (!hugeLine) {
          return;
        }
        in.skipRestOfLine();
      }
    }
  }

  private void accept(String raw) {
    Optional<Board> plain = grid.isEmpty() && size == null ? plainLine.read(raw) : Optional.empty();
    if (plain.isPresent()) {
      atStart = false;
      sink.board(plain.get(), in.number());
    } else {
      acceptAnyForm(raw);
    }
  }

  private void acceptAnyForm(String raw) {
    Line line;
    try {
      line = Line.of(raw, in.number());
    } catch (InputException e) {
      gridError = e;
      if (grid.isEmpty()) {
        endGrid();
      }
      return;
    }
    if (line.isEmpty()) {
      endGrid();
    } else if (line.hasContent()) {
      accept(line);
    }
  }

  private void accept(Line line) {
    Layout layout = Layout.of(List.of(line));
    boolean mayBeTitle = atStart && grid.isEmpty() && line.couldBeTitle();
    if (mayBeTitle && !new BoardText(List.of(line)).isValid(size)) {
      grid.add(line);
    } else if (!isWholeBoard(layout) || suitsSizeLine(layout)) {
      addToGrid(line);
    } else {
      endGrid();
      handOn(layout, line.number());
    }
  }

  private boolean isWholeBoard(Layout line) {
    if (line.rows().size() > 1) {
      return true;
    }
    int cells = line.cells().size();
    if (size != null && cells == size.cells()) {
      return true;
    }
    return cells >= CELLS_OF_A_FLAT_BOARD && (size == null || cells != size.columns());
  }

  /** Whether the grid so far starts with a lone N, and this line holds N cells or all N * N. */
  private boolean suitsSizeLine(Layout line) {
    List<Line> lines = gridLines();
    if (lines.isEmpty()) {
      return false;
    }
    List<String> first = lines.get(0).symbols();
    int side = first.size() == 1 ? Symbols.value(first.get(0)) : 0;
    int cells = line.cells().size();
    return Shape.isSupported(side, side)
        && (cells == side || (lines.size() == 1 && cells == side * side));
  }

  private void addToGrid(Line line) {
    if (grid.size() < BoardReader.MOST_LINES_KEPT) {
      grid.add(line);
      if (Layout.of(gridLines()).fills(size)) {
        endGrid();
      }
    }
  }

  private List<Line> gridLines() {
    if (!atStart) {
      return grid;
    }
    return grid.size() == 1 && grid.get(0).couldBeTitle() ? List.of() : Line.withoutTitle(grid);
  }

  private void endGrid() {
    List<Line> lines = gridLines();
    if (gridError != null) {
      sink.error(gridError);
    } else if (!lines.isEmpty()) {
      handOn(Layout.of(lines), lines.get(0).number());
    }
    atStart &= grid.isEmpty();
    gridError = null;
    grid.clear();
  }

  private void handOn(Layout layout, int line) {
    atStart = false;
    Board board;
    try {
      board = layout.toBoard(size);
    } catch (InputException e) {
      sink.error(e.orAt(line));
      return;
    }
    sink.board(board, line);
  }
}
