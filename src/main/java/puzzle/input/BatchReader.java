package puzzle.input;

import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/** Cuts a stream into boards and hands each on as soon as its text is complete. */
public final class BatchReader {
  /** Takes what a batch holds, in input order. */
  public interface Sink {
    void board(Board board, int line);

    void error(InputException error);

    /** The reader is about to wait for input: the time to answer what was asked so far. */
    void waiting();

    /** The board that comes next, from this line, is labelled as a goal. */
    default void labelledAsGoal(int line) {}
  }

  private final LineReader in;
  private final @Nullable Shape size;
  private final Sink sink;
  private final PlainLine plainLine = new PlainLine();

  /** The grid that is being gathered. */
  private Draft grid = new Draft();

  /** Why that grid is no board, if one of its lines could not be read. */
  private @Nullable InputException gridError;

  /** The first line, while it may be a title and the next has not come to tell. */
  private @Nullable Line possibleTitle;

  private boolean isTitleSetOff;
  private boolean atStart = true;

  /** Whether a heading or a fence has come. Below one, {@code Start: 5} begins a board. */
  private boolean isHeaded;

  private Line last = Line.NONE;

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
      if (grid.lines().isEmpty()) {
        in.resetLimit();
      }
      try {
        Optional<String> raw = in.next();
        if (raw.isEmpty()) {
          settleTitle(null);
          endGrid();
          return;
        }
        accept(raw.get());
      } catch (InputException e) {
        // One huge line is passed over. A binary file, a failed read or an endless grid ends all.
        boolean hugeLine = in.isOverLimit() && !grid.isEndless();
        settleTitle(Line.NONE);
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
    boolean isFree = size == null && grid.lines().isEmpty() && possibleTitle == null;
    Optional<Board> plain = isFree && last.label() == null ? plainLine.read(raw) : Optional.empty();
    if (plain.isPresent()) {
      atStart = false;
      sink.board(plain.get(), in.number());
      return;
    }
    List<Line> lines;
    try {
      lines = Line.read(raw, in.number(), last);
    } catch (InputException e) {
      settleTitle(Line.NONE);
      gridError = e;
      if (grid.lines().isEmpty()) {
        endGrid();
      }
      return;
    }
    for (Line line : lines) {
      accept(line);
      last = line.hasContent() ? Line.NONE : line;
      isHeaded |= last.label() != null || Line.isFence(raw.strip());
    }
  }

  private void accept(Line line) {
    if (line.isEmpty()) {
      isTitleSetOff = true;
      endGrid();
    } else if (line.hasContent()) {
      settleTitle(line);
      if (atStart
          && line.couldBeTitle()
          && (!isHeaded || line.hasWords())
          && !isSurelyABoard(line)) {
        possibleTitle = line;
        isTitleSetOff = false;
      } else {
        place(line);
      }
      atStart = false;
    }
  }

  /** A script that holds the batch open waits for this line's answer before it writes another. */
  private boolean isSurelyABoard(Line first) {
    BoardText text = new BoardText(List.of(first));
    return text.isValid(size)
        || (Title.holdsABoard(first) && Title.isBoard(first, Line.NONE, false));
  }

  /** Drops the first line if the line below shows it to be a title. Alone, it is none. */
  private void settleTitle(@Nullable Line below) {
    Line first = possibleTitle;
    possibleTitle = null;
    if (first == null) {
      return;
    }
    boolean stays =
        below == null
            || (!below.hasContent() && Title.holdsABoard(first))
            || (!isTitleSetOff && Title.isRow(first, below))
            || Title.isBoard(first, below, Layout.of(below).isOneLineBoard(size));
    if (stays) {
      place(first);
      if (isTitleSetOff) {
        endGrid();
      }
    }
  }

  private void place(Line line) {
    Layout alone = Layout.of(line);
    if (alone.isOneLineBoard(size) && !grid.awaits(line, alone)) {
      endGrid();
      handOn(List.of(line), alone, line.isGoal());
      return;
    }
    if (grid.endsBefore(line)) {
      endGrid();
    }
    grid.add(line);
    if (grid.isFull(size, true)) {
      endGrid();
    }
  }

  private void endGrid() {
    if (gridError != null) {
      sink.error(gridError);
    } else if (!isAtMostABrace(grid.lines())) {
      handOn(grid.lines(), Layout.of(grid.lines()), grid.isGoal());
    }
    gridError = null;
    grid = new Draft();
  }

  /** A JSON object's braces often have lines of their own, beside its boards. */
  private static boolean isAtMostABrace(List<Line> lines) {
    if (lines.size() != 1) {
      return lines.isEmpty();
    }
    Layout layout = Layout.of(lines);
    return layout.rows().isEmpty() && layout.unpairedBracket().filter(Token::isBrace).isPresent();
  }

  private void handOn(List<Line> lines, Layout layout, boolean isGoal) {
    int line = lines.get(0).number();
    if (isGoal) {
      sink.labelledAsGoal(line);
    }
    Board board;
    try {
      board = layout.toBoard(size);
    } catch (InputException e) {
      sink.error(Diagnosis.inBatch(e, lines, size).orAt(line));
      return;
    }
    sink.board(board, line);
  }
}
