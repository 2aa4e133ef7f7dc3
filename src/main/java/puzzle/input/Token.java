package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import puzzle.board.Board;

/** A symbol or a separator. Spaces and quotes only keep symbols apart, and make no token. */
record Token(Kind kind, String text, int line) {
  enum Kind {
    SYMBOL,
    /** A comma or a bar. */
    COMMA,
    SEMICOLON,
    TAB,
    SLASH,
    OPEN,
    CLOSE,
    SPACE,
    LINE_END
  }

  /** The tokens of one line, the last of which is its end. */
  static List<Token> scan(String text, int line) {
    List<Token> tokens = new ArrayList<>();
    int symbolStart = 0;
    for (int i = 0; i <= text.length(); i++) {
      Kind kind = i < text.length() ? kindOf(text.charAt(i)) : Kind.LINE_END;
      if (kind == Kind.SYMBOL) {
        continue;
      }
      if (symbolStart < i) {
        tokens.add(new Token(Kind.SYMBOL, text.substring(symbolStart, i), line));
      }
      if (kind != Kind.SPACE) {
        tokens.add(new Token(kind, "", line));
      }
      symbolStart = i + 1;
    }
    return tokens;
  }

  static Kind kindOf(char c) {
    return switch (c) {
      case ',', '|', '│' -> Kind.COMMA;
      case ';' -> Kind.SEMICOLON;
      case '\t' -> Kind.TAB;
      case '/' -> Kind.SLASH;
      case '[', '(', '{' -> Kind.OPEN;
      case ']', ')', '}' -> Kind.CLOSE;
      case ' ', '"', '\'', '‘', '’', '“', '”' -> Kind.SPACE;
      case '\f', 0x1A -> Kind.SPACE; // form feed, Ctrl-Z
      default -> c > 0x7F && Character.isSpaceChar(c) ? Kind.SPACE : Kind.SYMBOL;
    };
  }

  /** In a row, a separator stands for the empty cell beside it. */
  boolean isEmptyCell() {
    return kind != Kind.SYMBOL;
  }

  /** The tile in this cell: see {@link Symbols#value}. */
  int value() {
    return isEmptyCell() ? Board.BLANK : Symbols.value(text);
  }
}
