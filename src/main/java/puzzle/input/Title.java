package puzzle.input;

import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/**
 * Tells a title from a board. A title is the first line, and holds a word and at most one number.
 * So does {@code easy,413726580}, and to drop that would lose a board: the line below decides.
 */
final class Title {
  /** The smallest board has as many cells. */
  private static final int FEWEST_CELLS = 4;

  private Title() {}

  /** Whether these are a word and at most one number, and perhaps a version such as 1.0. */
  static boolean couldBe(List<Token> symbols) {
    int integers = 0;
    int decimals = 0;
    boolean word = false;
    for (Token symbol : symbols) {
      integers += Symbols.isNumber(symbol.text()) ? 1 : 0;
      decimals += symbol.isDecimal() ? 1 : 0;
      word |= Symbols.isWord(symbol.text());
    }
    return word && integers <= 1 && integers + decimals <= 2;
  }

  /** The lines of one board, or of a start and its goal, less the first if it is a title. */
  static List<Line> strip(List<Line> lines, @Nullable Shape size) {
    if (lines.size() < 2 || !lines.get(0).couldBeTitle()) {
      return lines;
    }
    Line first = lines.get(0);
    List<Line> rest = lines.subList(1, lines.size());
    BoardText below = new BoardText(rest);
    int surplus = packedCells(first).length() - Layout.of(rest).width();
    // Board: 413726580 above a 3x3 grid is a board, where ID: 123450 is a title.
    boolean isItsLike = surplus == 0 && new BoardText(List.of(first)).isValid(size);
    boolean isItsStart = below.isGoal() && Math.abs(surplus) <= 1 && isNearlyABoard(first);
    boolean isGrid = rest.size() > 1 && below.isValid(size);
    boolean stays =
        isItsLike
            || isItsStart
            || isRow(first, rest.get(0))
            || new BoardText(lines).boards().get(0).isValid(size)
            || isBoard(first, rest.get(0), !isGrid && Layout.of(rest.get(0)).isOneLineBoard(size));
    return stays ? lines : rest;
  }

  /** Whether it is {@code Start: 123}, with its like below. */
  static boolean isRow(Line first, Line below) {
    List<Token> upper = first.symbols();
    List<Token> lower = below.symbols();
    return !first.hasWords()
        && upper.size() == 1
        && lower.size() == 1
        && upper.get(0).text().length() == lower.get(0).text().length();
  }

  /** Whether it is a board or begins one, damaged or not, to judge by itself and the line below. */
  static boolean isBoard(Line first, Line below, boolean belowIsABoard) {
    if (!first.hasWords() && first.symbols().size() != 1) {
      return true;
    }
    boolean nearly = isNearlyABoard(first);
    if (nearly && words(first).hasRole()) {
      return true;
    }
    int cells = packedCells(first).length();
    int surplus = cells - Layout.of(below).width();
    boolean oneTypoApart = surplus == 1 || (surplus == -1 && ShapeFinder.isUsual(cells));
    boolean sameForm = below.hasWords() || words(first).words().equals(words(below).words());
    boolean isDate = !nearly && packedCells(first).split("-", -1).length == 3;
    return belowIsABoard && !isDate && (surplus == 0 || (nearly && (oneTypoApart || sameForm)));
  }

  /** Whether the line holds enough cells for a board, should nothing follow it. */
  static boolean holdsABoard(Line first) {
    return packedCells(first).length() >= Layout.CELLS_OF_A_FLAT_BOARD;
  }

  /** A board's cells all differ, and a typo or two leave most so. The digits of a date do not. */
  private static boolean isNearlyABoard(Line first) {
    String cells = packedCells(first);
    int distinct = 0;
    for (int i = 0; i < cells.length(); i++) {
      distinct += cells.indexOf(cells.charAt(i)) == i ? 1 : 0;
    }
    return distinct >= Math.max(FEWEST_CELLS, cells.length() - 2);
  }

  /** The longest run of cells without separators, with the rows that slashes join to it. */
  private static String packedCells(Line line) {
    String longest = "";
    String run = "";
    boolean afterSlash = false;
    for (Token token : line.tokens()) {
      if (token.isRun() || (afterSlash && Symbols.isPacked(token.text()))) {
        run = afterSlash && run.length() < Cells.MOST_PACKED ? run + token.text() : token.text();
        longest = run.length() > longest.length() ? run : longest;
      }
      afterSlash = token.kind() == Token.Kind.SLASH;
    }
    return longest;
  }

  /** The line's label, or the words that it holds in place of one. */
  private static Label words(Line line) {
    Label label = line.label();
    List<Token> symbols = line.symbols();
    return label != null ? label : Label.of(symbols.isEmpty() ? "" : symbols.get(0).text());
  }
}
