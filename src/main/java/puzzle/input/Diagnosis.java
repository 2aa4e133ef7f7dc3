package puzzle.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/**
 * Names the cause where text is no board because of how it is laid out. The first fault that the
 * parse meets, such as two blanks, is then only a symptom.
 */
final class Diagnosis {
  /** A number after the tiles is told from a tile only on a board at least this large. */
  private static final int CELLS_OF_A_4X4 = 16;

  private Diagnosis() {}

  /** The fault of text that should have been one board. */
  static InputException alone(InputException fault, Block text, @Nullable Shape size) {
    int second = startOfSecond(text);
    if (second == 0) {
      return hasLineBelowItsBoard(text, size)
          ? ofLineBelow(text.line(1))
          : ofOneBoard(fault, text, size);
    }
    return new InputException(
        text.line(second).number(),
        "a second board starts here; if it is the goal, put Goal: before it"
            + InputException.OR_BATCH);
  }

  /** Whether the first line is a board such as {@code 123456708}, which no row can continue. */
  private static boolean hasLineBelowItsBoard(Block text, @Nullable Shape size) {
    if (text.height() < 2) {
      return false;
    }
    Block first = text.upTo(1);
    return first.line(0).symbols().size() == 1
        && first.layout().isOneLineBoard(size)
        && first.isBoard(size);
  }

  private static InputException ofLineBelow(Line line) {
    String advice = line.hasDigitsForABoard() ? InputException.OR_BATCH : ", or put # before it";
    return new InputException(
        line.number(),
        UserText.quote(line.raw().strip()) + " stands below a whole board; remove it" + advice);
  }

  /** Whether it is a list of boards in brackets. Such a list has several blanks and several 1s. */
  private static boolean isListOfBoards(Block block) {
    int blanks = 0;
    int ones = 0;
    for (Token cell : block.layout().cells()) {
      blanks += cell.value() == Board.BLANK ? 1 : 0;
      ones += cell.value() == 1 ? 1 : 0;
    }
    boolean endsInBrackets = false;
    for (Token token : block.lastLine().tokens()) {
      endsInBrackets |= token.kind() == Token.Kind.CLOSE;
    }
    return blanks > 1
        && ones > 1
        && block.line(0).tokens().get(0).kind() == Token.Kind.OPEN
        && endsInBrackets;
  }

  /** The fault of one board of a batch, where a wide grid's rows are taken for boards. */
  static InputException inBatch(InputException fault, Block block, @Nullable Shape size) {
    if (isListOfBoards(block)) {
      return new InputException(
          "this looks like a list of several boards; write one board on each line");
    }
    InputException cause = ofOneBoard(fault, block, size);
    List<Token> cells = block.line(0).symbols();
    boolean isWideRow = false;
    for (Token cell : cells) {
      isWideRow |= cell.value() >= cells.size() && !cell.isRun();
    }
    isWideRow &= cells.size() >= Layout.CELLS_OF_A_FLAT_BOARD && cells.size() <= Shape.MAX_SIDE;
    return size == null && isWideRow && block.layout().isFlat()
        ? cause.adding("if this line is one row of a grid, give --size RxC")
        : cause;
  }

  private static InputException ofOneBoard(
      InputException fault, Block block, @Nullable Shape size) {
    InputException ofComment = Comment.fault(block);
    if (ofComment != null || block.isEmpty()) {
      return ofComment != null ? ofComment : fault;
    }
    Line first = block.line(0);
    if (block.isBoardOfSomeShape()) {
      return hasIndex(first, size) ? fault.adding("if the first is an index, remove it") : fault;
    }
    List<Token> symbols = first.symbols();
    if (symbols.size() == 1 && isCountLine(symbols.get(0), block)) {
      return new InputException(
          first.number(),
          "the lone "
              + symbols.get(0).text()
              + " is neither a board nor its size; if it counts or numbers the boards, remove it");
    }
    if (hasNumbersAboveItsBoard(block)) {
      return new InputException(
          first.number(),
          "the numbers above the board are neither tiles nor its size; remove them");
    }
    if (hasOtherKeys(block)) {
      return new InputException(
          first.number(),
          "this object holds more than a board; keep only the key \"board\", or \"start\" and \"goal\"");
    }
    if (hasIndex(first, size)) {
      return new InputException(
          first.number(),
          UserText.quote(symbols.get(0).text())
              + " stands before a whole board; remove an index, or put a colon after a name");
    }
    Layout head = Block.of(first).layout();
    if (head.hasRowsForCells() && (block.height() == 1 || head.isOneLineBoard(size))) {
      return new InputException(
          first.number(),
          UserText.quote(head.cells().get(0).text())
              + " is read as one tile; if it is a row, put / between the rows, as in 123/405/786");
    }
    return fault;
  }

  /** The index of the line on which a second valid board begins, or 0. */
  private static int startOfSecond(Block text) {
    int end = Seam.endOfFirst(text);
    return end > 0 && Seam.endOfFirst(text.from(end)) > 0 ? end : 0;
  }

  /** Some courses begin a file with lines such as 8 and -1, for the tiles and the goal's blank. */
  private static boolean hasNumbersAboveItsBoard(Block block) {
    int count = 0;
    while (count < block.height() && block.line(count).raw().strip().matches("-?\\d\\d?")) {
      count++;
    }
    Block rest = block.from(count);
    return count > 1 && Seam.endOfFirst(rest) > 0 && rest.upTo(1).hasBegun();
  }

  /** Whether a second key of JSON stands among the cells, or has added its value to them. */
  private static boolean hasOtherKeys(Block block) {
    int keys = 0;
    for (Line line : block.lines()) {
      keys += line.label() != null && line.raw().matches(".*[\"']:.*") ? 1 : 0;
      for (Token symbol : line.symbols()) {
        keys += keys > 0 && symbol.text().startsWith(":") ? 1 : 0;
      }
    }
    return keys > 1;
  }

  private static boolean isCountLine(Token symbol, Block block) {
    if (!Symbols.isNumber(symbol.text())
        || symbol.text().length() >= Layout.CELLS_OF_A_FLAT_BOARD) {
      return false;
    }
    Block rest = block.from(1);
    if (rest.isEmpty()) {
      return !symbol.isRun();
    }
    boolean isSizeLine = block.layout().sizeLine() != null;
    return (isSizeLine ? startOfSecond(rest) : Seam.endOfFirst(rest)) > 0;
  }

  /** Whether the line is a board but for its first symbol, and perhaps its length at the end. */
  private static boolean hasIndex(Line line, @Nullable Shape size) {
    int symbols = line.symbols().size();
    Block rest = Block.of(line.slice(1, symbols));
    return (rest.layout().isOneLineBoard(size) && rest.isBoard(size))
        || (symbols >= CELLS_OF_A_4X4 + 2 && Block.of(line.slice(1, symbols - 1)).isBoard(size));
  }
}
