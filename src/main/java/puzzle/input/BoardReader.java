package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/** Reads the text of one board from a file or a stream, and knows when a typist has finished. */
public final class BoardReader {
  /** The most input that one board may take. */
  public static final int MAX_MEBIBYTES = 1;

  /** No board needs this many lines, so later ones are counted against the limit but not kept. */
  static final int MOST_LINES_KEPT = 1000;

  private BoardReader() {}

  /** Reads to the end, or until the text looks whole and no more input is pending. */
  public static BoardText read(LineReader in, @Nullable Shape size) {
    return read(in, size, true);
  }

  /** Reads until the text looks whole, and leaves what follows to the caller. */
  public static BoardText readFirst(LineReader in, @Nullable Shape size) {
    return read(in, size, false);
  }

  private static BoardText read(LineReader in, @Nullable Shape size, boolean takePending) {
    List<Line> lines = new ArrayList<>();
    int emptyLines = 0;
    for (Optional<String> raw = in.next(); raw.isPresent(); raw = in.next()) {
      Line line = Line.of(raw.get(), in.number());
      emptyLines = line.isEmpty() ? emptyLines + 1 : 0;
      if (line.hasContent() && lines.size() < MOST_LINES_KEPT) {
        lines.add(line);
      }
      if (!(takePending && in.isPending()) && looksWhole(lines, emptyLines, size)) {
        break;
      }
    }
    return new BoardText(Line.withoutTitle(lines));
  }

  /** Goes by shape alone where it can, so that a typo gets its error and not a wait. */
  private static boolean looksWhole(List<Line> read, int emptyLines, @Nullable Shape size) {
    if (emptyLines >= 2) {
      return true;
    }
    List<Line> lines = Line.withoutTitle(read);
    BoardText text = new BoardText(lines);
    Layout layout = text.layout();
    if (size != null || layout.sizeLine().isPresent()) {
      return layout.fills(size);
    }
    if (layout.unpairedBracket().isPresent()) {
      return false;
    }
    boolean marksItsRows = lines.size() == 1 && layout.rows().size() > 1;
    return marksItsRows || isSquare(layout) || (emptyLines == 1 && text.isValid(null));
  }

  /** N rows of N cells or one line of N * N. Not for N = 2: that could begin a larger board. */
  private static boolean isSquare(Layout layout) {
    int cells = layout.cells().size();
    int side = (int) Math.sqrt(cells);
    int rows = layout.rows().size();
    return side >= 3 && side * side == cells && (rows == 1 || rows == side);
  }
}
