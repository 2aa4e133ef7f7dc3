package puzzle.input;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import puzzle.board.Board;
import puzzle.board.Shape;

/** What stands between separators: a tile's number, a name of the blank, or something unknown. */
public final class Symbols {
  /** The value of a symbol that is no cell. */
  public static final int UNKNOWN = -1;

  static final int MOST_CELLS = Shape.MAX_SIDE * Shape.MAX_SIDE;
  static final String SEPARATORS = " \t\n,;/[](){}";
  static final String BLANK_CHARACTERS = "*-_.xXbB";

  /** Stands for every number that is too large to be a tile. */
  private static final int HUGE = 1_000_000;

  private Symbols() {}

  /** The tile that the symbol names, 0 for the blank, or {@link #UNKNOWN}. */
  public static int value(String symbol) {
    if (isNumber(symbol)) {
      int value = 0;
      for (int i = 0; i < symbol.length(); i++) {
        value = Math.min(10 * value + symbol.charAt(i) - '0', HUGE);
      }
      return value;
    }
    boolean blank =
        (symbol.length() == 1 && BLANK_CHARACTERS.contains(symbol))
            || symbol.equals("__")
            || symbol.equalsIgnoreCase("none")
            || symbol.equalsIgnoreCase("null");
    return blank ? Board.BLANK : UNKNOWN;
  }

  /** The same for a cell of a board, which may also be empty, or say 1., 1.0 or 1.00E+00. */
  static int tile(String cell) {
    int value = cell.isEmpty() ? Board.BLANK : value(cell);
    boolean mayBeDecimal = value < 0 && cell.length() < 40 && isNumber(cell.substring(0, 1));
    try {
      return mayBeDecimal && count(cell, ".+") > 0 ? new BigDecimal(cell).intValueExact() : value;
    } catch (NumberFormatException | ArithmeticException e) {
      return UNKNOWN;
    }
  }

  /** Whether the cell can be on a board of that many cells. */
  static boolean fits(String cell, int cells) {
    int tile = tile(cell);
    return tile != UNKNOWN && tile < cells;
  }

  /** Whether the text could be cells of one character each with no separators, as {@code *13}. */
  public static boolean isPacked(String text) {
    return !text.isEmpty() && digits(text) + count(text, BLANK_CHARACTERS) == text.length();
  }

  static boolean isNumber(String text) {
    return !text.isEmpty() && digits(text) == text.length();
  }

  /** The symbols of the text. */
  static List<String> in(String text) {
    List<String> symbols = new ArrayList<>();
    for (int start = 0, end = 0; start < text.length(); start = end + 1) {
      end = end(text, start);
      if (end > start) {
        symbols.add(text.substring(start, end));
      }
    }
    return symbols;
  }

  /** Where the symbol ends that begins there. */
  static int end(String text, int start) {
    int end = start;
    while (end < text.length()
        && (isDigit(text.charAt(end)) || SEPARATORS.indexOf(text.charAt(end)) < 0)) {
      end++;
    }
    return end;
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  static int digits(String text) {
    int digits = 0;
    for (int i = 0; i < text.length(); i++) {
      digits += isDigit(text.charAt(i)) ? 1 : 0;
    }
    return digits;
  }

  /** How many of the text's characters are among these, which are no digits. */
  static int count(String text, String characters) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      count += !isDigit(text.charAt(i)) && characters.indexOf(text.charAt(i)) >= 0 ? 1 : 0;
    }
    return count;
  }
}
