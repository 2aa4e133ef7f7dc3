package puzzle.input;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import puzzle.board.Board;
import puzzle.board.Shape;

/** A symbol or a separator. Spaces and quotes only keep symbols apart, and make no token. */
record Token(Kind kind, String text, int line) {
  enum Kind {
    SYMBOL,
    /** A comma or a bar. The commas of a Chinese or Japanese keyboard are called wide. */
    COMMA,
    SEMICOLON,
    TAB,
    SLASH,
    OPEN,
    CLOSE,
    SPACE,
    LINE_END
  }

  private static final String BRACE = "{}";

  /** NumPy's longest number has 24 characters. */
  private static final int LONGEST_DECIMAL = 40;

  /** The tokens of one line, the last of which is its end. */
  static List<Token> scan(String text, int line) {
    List<Token> tokens = new ArrayList<>();
    int symbolStart = 0;
    for (int i = 0; i <= text.length(); i++) {
      Kind kind = i < text.length() ? kindOf(text.charAt(i)) : Kind.LINE_END;
      // In "| / | 2 | 3 |" the slash ends no row. To skip it would move the blank.
      boolean fillsACell =
          kind == Kind.SLASH && tokens.size() == 1 && text.stripLeading().startsWith("|");
      if (kind == Kind.SYMBOL || (fillsACell && symbolStart == i)) {
        continue;
      }
      if (symbolStart < i) {
        tokens.add(new Token(Kind.SYMBOL, text.substring(symbolStart, i), line));
      }
      if (kind != Kind.SPACE) {
        tokens.add(new Token(kind, isBrace(text, i) ? BRACE : "", line));
      }
      symbolStart = i + 1;
    }
    return tokens;
  }

  /** The text with a dot for each wide comma, so that {@code Homework 1、2} has two symbols. */
  static String joined(String text) {
    return text.replace('，', '·').replace('、', '·');
  }

  static boolean hasWideComma(String text) {
    return !joined(text).equals(text);
  }

  private static boolean isBrace(String text, int at) {
    return at < text.length() && BRACE.indexOf(text.charAt(at)) >= 0;
  }

  static List<Token> symbols(List<Token> tokens) {
    List<Token> symbols = new ArrayList<>();
    for (Token token : tokens) {
      if (token.kind == Kind.SYMBOL) {
        symbols.add(token);
      }
    }
    return symbols;
  }

  static Kind kindOf(char c) {
    return switch (c) {
      case ',', '，', '、', '|', '│' -> Kind.COMMA;
      case ';' -> Kind.SEMICOLON;
      case '\t' -> Kind.TAB;
      case '/' -> Kind.SLASH;
      case '[', '(', '{' -> Kind.OPEN;
      case ']', ')', '}' -> Kind.CLOSE;
      case ' ', '"', '\'', '`', '‘', '’', '“', '”' -> Kind.SPACE;
      case '\f', 0x1A -> Kind.SPACE; // form feed, Ctrl-Z
      default -> c > 0x7F && Character.isSpaceChar(c) ? Kind.SPACE : Kind.SYMBOL;
    };
  }

  /** In a row, a separator stands for the empty cell beside it. */
  boolean isEmptyCell() {
    return kind != Kind.SYMBOL;
  }

  boolean isBracket() {
    return kind == Kind.OPEN || kind == Kind.CLOSE;
  }

  boolean isBrace() {
    return isBracket() && text.equals(BRACE);
  }

  /** The tile in this cell: see {@link Symbols#value}. It may also be written as a decimal. */
  int value() {
    int value = isEmptyCell() ? Board.BLANK : Symbols.value(text);
    return value == Symbols.UNKNOWN ? decimalValue() : value;
  }

  /** Whether it is a whole number as a spreadsheet or NumPy writes one: 1., 1.0 or 1.00E+00. */
  boolean isDecimal() {
    return decimalValue() != Symbols.UNKNOWN;
  }

  private int decimalValue() {
    boolean mayBeDecimal =
        (text.contains(".") || hasExponent())
            && text.length() <= LONGEST_DECIMAL
            && Symbols.isNumber(text.substring(0, 1))
            && Symbols.consistsOfDigitsAnd(".eE+-", text);
    if (!mayBeDecimal) {
      return Symbols.UNKNOWN;
    }
    try {
      return new BigDecimal(text).intValueExact();
    } catch (NumberFormatException | ArithmeticException e) {
      return Symbols.UNKNOWN;
    }
  }

  /**
   * Whether it looks like cells that lack separators, typos and all. It is mostly digits, and no
   * tile, no number with an exponent, and no name such as {@code CS4365}.
   */
  boolean isRun() {
    if (text.length() < 3) {
      return false;
    }
    int digits = Symbols.digits(text);
    int value = value();
    boolean isTile = value != Symbols.UNKNOWN && value < Shape.MAX_SIDE * Shape.MAX_SIDE;
    boolean isName = digits < Symbols.MOST_PACKED && Symbols.startsWithAWord(text);
    return 2 * digits > text.length() && !isTile && !isName && !hasExponent();
  }

  private boolean hasExponent() {
    return text.contains("e+") || text.contains("E+");
  }
}
