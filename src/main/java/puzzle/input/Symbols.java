package puzzle.input;

import puzzle.board.Board;

/** What a cell may say: a tile's number, or one of the names of the blank. */
public final class Symbols {
  /** The value of a symbol that is neither. */
  public static final int UNKNOWN = -1;

  /** The smallest board has as many cells. */
  static final int FEWEST_CELLS = 4;

  /** With more cells than this, tiles have two digits and need separators. */
  static final int MOST_PACKED = 10;

  /** Stands for every number that is too large to be a tile. */
  private static final int HUGE = 1_000_000;

  private static final String BLANK_CHARACTERS = "*-_.xXbB";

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

  /** Whether the text could be cells of one character each with no separators, as {@code *13}. */
  public static boolean isPacked(String text) {
    return consistsOfDigitsAnd(BLANK_CHARACTERS, text);
  }

  /** A board's cells all differ, and a typo or two leave most so. The digits of a date do not. */
  static boolean isNearlyABoard(String packed) {
    int distinct = 0;
    for (int i = 0; i < packed.length(); i++) {
      distinct += packed.indexOf(packed.charAt(i)) == i ? 1 : 0;
    }
    return distinct >= Math.max(FEWEST_CELLS, packed.length() - 2);
  }

  static int digits(String text) {
    int digits = 0;
    for (int i = 0; i < text.length(); i++) {
      digits += Character.isDigit(text.charAt(i)) ? 1 : 0;
    }
    return digits;
  }

  static boolean isNumber(String text) {
    return consistsOfDigitsAnd("", text);
  }

  /** Whether the text holds two letters in a row and is no name of the blank. */
  static boolean isWord(String text) {
    boolean afterLetter = false;
    for (int i = 0; i < text.length(); i++) {
      boolean letter = isLetter(text.charAt(i));
      if (letter && afterLetter) {
        return value(text) == UNKNOWN;
      }
      afterLetter = letter;
    }
    return false;
  }

  /** Whether the first two characters are letters, and neither of them a blank. */
  static boolean startsWithAWord(String text) {
    return isWord(text.substring(0, 2))
        && !isPacked(text.substring(0, 1))
        && !isPacked(text.substring(1, 2));
  }

  /** A letter of Windows-1252 that UTF-8 lacks has become U+FFFD. */
  static boolean isLetter(char c) {
    return Character.isLetter(c) || c == 0xFFFD;
  }

  static boolean consistsOfDigitsAnd(String others, String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c < '0' || c > '9') && others.indexOf(c) < 0) {
        return false;
      }
    }
    return !text.isEmpty();
  }
}
