package puzzle.input;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;
import puzzle.input.Line.Kind;

/** Reads the text of one puzzle, and knows when a typist has finished. */
public final class BoardReader {
  /** The most input that one board may take. */
  public static final int MAX_MEBIBYTES = 1;

  private final LineReader in;
  private final @Nullable Shape size;
  private final Lines lines = new Lines();
  private final BoardText text = new BoardText(lines.list, lines.warnings);

  public BoardReader(LineReader in, @Nullable Shape size) {
    this.in = in;
    this.size = size;
  }

  /** Reads to the end, or until the input is silent and the text looks finished. */
  public BoardText read(@Nullable BooleanSupplier isSilent) {
    for (String raw = in.next().orElse(null); raw != null; raw = in.next().orElse(null)) {
      lines.add(raw, in.number());
      if (isSilent != null && isSilent.getAsBoolean() && isFinished()) {
        break;
      }
    }
    return text;
  }

  /** Reads until the text looks finished and no other board is pending, and leaves the rest. */
  public BoardText readFirst() {
    return read(() -> isFinished() && !isBoardPending());
  }

  /** Whether the pending input goes on with a start or a goal, or with the first cells. */
  private boolean isBoardPending() {
    Stream<Line> pending = in.peek().lines().map(raw -> Line.read(raw, 0).get(0));
    Line next = pending.filter(line -> line.hasCells() || line.isLabel()).findFirst().orElse(null);
    return next != null && (next.hasRole() || Line.withCells(lines.list).isEmpty());
  }

  /** Goes by shape where it can, so that a typo gets its error and not a wait. */
  private boolean isFinished() {
    List<Line> all = lines.list;
    int end = all.size() > 2 * Parsed.MOST_LINES ? 0 : all.size(); // nobody types as much
    int gaps = 0;
    while (end > 0 && !all.get(end - 1).hasCells() && !all.get(end - 1).isLabel()) {
      gaps += all.get(--end).kind() == Kind.GAP ? 1 : 0;
    }
    if (gaps >= 2 || end == 0 || !all.get(end - 1).hasCells() || lines.isUndecided()) {
      return gaps >= 2 && end > 0;
    }
    return isComplete(all.get(end - 1), gaps == 1, end > 1 && all.get(end - 2).kind() == Kind.GAP);
  }

  /** If every row is followed by an empty line, it takes two to end the board. */
  private boolean isComplete(Line last, boolean hasGapBelow, boolean hasGapAbove) {
    List<Line> all = lines.list;
    Parsed board = Parsed.of(all.subList(text.isGoal() ? text.seam() : 0, all.size()), size);
    boolean mayGoOn = board.lines().size() > 1 ? hasGapAbove : last.symbols().size() == 4;
    boolean isSetOff = hasGapBelow && !mayGoOn && board.isBoard();
    boolean hasTypo = Parsed.of(List.of(last), null).indexOf(Symbols.UNKNOWN, 0) >= 0;
    String typed = String.join("", all.stream().map(Line::text).toList());
    boolean isOpen = Symbols.count(typed, "[({") > Symbols.count(typed, "])}");
    return (hasTypo && last.statedSize() == null) || (!isOpen && (isSetOff || looksWhole(board)));
  }

  /** Whether all the cells are there, or the rows are so ragged that no further line can help. */
  private boolean looksWhole(Parsed board) {
    Shape expected = board.sized() ? board.shape() : size;
    Rows rows = board.rows();
    if (!board.isBoard() && board.lines().stream().allMatch(Line::isOneTile)) {
      return size != null && board.lines().size() >= size.cells();
    } else if (rows.firstRagged() > 0 && !rows.cells().contains("")) {
      return true; // an empty cell could still turn out to be a margin
    } else if (expected != null) {
      return rows.cells().size() >= expected.cells();
    }
    int side = (int) Math.sqrt(rows.cells().size());
    boolean isSquare = side >= 3 && side * side == rows.cells().size();
    return (isSquare && (rows.height() == 1 || rows.height() == side))
        || (board.lines().size() == 1 && rows.height() > 1);
  }
}
