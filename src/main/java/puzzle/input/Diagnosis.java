package puzzle.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/**
 * Names the cause where text is no board because of how it is laid out. The first fault that a
 * check meets, such as two blanks, is then only a symptom.
 */
final class Diagnosis {
  /** A number after the tiles is told from a tile only on a board at least this large. */
  private static final int CELLS_OF_A_4X4 = 16;

  private Diagnosis() {}

  /** The fault of text that should have been one board. */
  static InputException alone(InputException fault, List<Line> lines, @Nullable Shape size) {
    int second = TwoBoards.startOfSecond(lines);
    if (second == 0) {
      return ofOneBoard(fault, lines, size);
    }
    return new InputException(
        lines.get(second).number(),
        "a second board starts here; use --batch for several, or put Goal: before the one goal");
  }

  /** The fault of one board of a batch, where a wide grid's rows are taken for boards. */
  static InputException inBatch(InputException fault, List<Line> lines, @Nullable Shape size) {
    InputException cause = ofOneBoard(fault, lines, size);
    List<Token> cells = lines.get(0).symbols();
    boolean isWideRow = false;
    for (Token cell : cells) {
      isWideRow |= cell.value() >= cells.size() && !cell.isRun();
    }
    isWideRow &= cells.size() >= Layout.CELLS_OF_A_FLAT_BOARD && cells.size() <= Shape.MAX_SIDE;
    return size == null && isWideRow && Layout.of(lines).isFlat()
        ? cause.adding("if this line is one row of a grid, give --size RxC")
        : cause;
  }

  private static InputException ofOneBoard(
      InputException fault, List<Line> lines, @Nullable Shape size) {
    if (lines.isEmpty()) {
      return fault;
    }
    Line first = lines.get(0);
    if (new BoardText(lines).isValidInSomeShape()) {
      return hasIndex(first, size) ? fault.adding("if the first is an index, remove it") : fault;
    }
    List<Token> symbols = first.symbols();
    if (symbols.size() == 1 && isCountLine(symbols.get(0), lines)) {
      return new InputException(
          first.number(),
          "the lone "
              + symbols.get(0).text()
              + " is neither a board nor its size; if it counts or numbers the boards, remove it");
    }
    if (hasIndex(first, size)) {
      return new InputException(
          first.number(),
          InputException.quote(symbols.get(0).text())
              + " stands before a whole board; remove an index, or put a colon after a name");
    }
    return fault;
  }

  private static boolean isCountLine(Token symbol, List<Line> lines) {
    List<Line> rest = lines.subList(1, lines.size());
    if (!Symbols.isNumber(symbol.text())
        || symbol.text().length() >= Layout.CELLS_OF_A_FLAT_BOARD) {
      return false;
    }
    if (rest.isEmpty()) {
      return !symbol.isRun();
    }
    boolean isSizeLine = Layout.of(lines).sizeLine().isPresent();
    return (isSizeLine ? TwoBoards.startOfSecond(rest) : TwoBoards.endOfFirst(rest)) > 0;
  }

  /** Whether the line is a board but for its first symbol, and perhaps its length at the end. */
  private static boolean hasIndex(Line line, @Nullable Shape size) {
    int symbols = line.symbols().size();
    Line rest = line.slice(1, symbols);
    return (Layout.of(rest).isOneLineBoard(size) && isValid(rest, size))
        || (symbols >= CELLS_OF_A_4X4 + 2 && isValid(line.slice(1, symbols - 1), size));
  }

  private static boolean isValid(Line line, @Nullable Shape size) {
    return new BoardText(List.of(line)).isValid(size);
  }
}
