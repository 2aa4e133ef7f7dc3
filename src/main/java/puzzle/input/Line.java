package puzzle.input;

import java.util.ArrayList;
import java.util.List;

/**
 * One line of input, less what may stand around a board.
 *
 * @param number its place in the input, from 1
 * @param tokens what is left without a comment, a rule, labels and a prefix
 * @param isEmpty whether it held separators at most, as an empty line or spreadsheet row does
 * @param couldBeTitle whether it held a word and at most one number
 */
record Line(int number, List<Token> tokens, boolean isEmpty, boolean couldBeTitle) {
  private static final List<String> LABELS = List.of("(Initial input state)", "(Goal state)");
  private static final String STROKES = "-=_~*+";

  static Line of(String raw, int number) {
    for (int i = 0; i < raw.length(); i++) {
      if (LineReader.isBinary(raw.charAt(i))) {
        throw LineReader.binary(number);
      }
    }
    String text = withoutLabels(withoutComment(raw));
    if (isRule(text)) {
      return new Line(number, List.of(), false, false);
    }
    List<Token> whole = Token.scan(text, number);
    String rest = withoutPrefix(text);
    List<Token> tokens = rest.equals(text) ? whole : Token.scan(rest, number);
    boolean isEmpty = text.equals(raw) && symbols(whole).isEmpty() && !hasBrackets(whole);
    return new Line(number, tokens, isEmpty, isHeading(symbols(whole)));
  }

  /** Whether anything of a board is left. */
  boolean hasContent() {
    for (Token token : tokens) {
      if (token.kind() == Token.Kind.SYMBOL) {
        return true;
      }
    }
    return hasBrackets(tokens);
  }

  /** The first lines of a file or stream, less the first of them if it is a title. */
  static List<Line> withoutTitle(List<Line> lines) {
    return !lines.isEmpty() && startsWithTitle(lines) ? lines.subList(1, lines.size()) : lines;
  }

  /** {@code Start: 123} also holds a word and one number, but is a row if its like follows. */
  private static boolean startsWithTitle(List<Line> lines) {
    if (!lines.get(0).couldBeTitle) {
      return false;
    }
    List<String> first = lines.get(0).symbols();
    for (String symbol : first) {
      if (Symbols.value(symbol) == Symbols.UNKNOWN && !Symbols.isPacked(symbol)) {
        return true;
      }
    }
    if (first.size() != 1 || lines.size() == 1) {
      return false;
    }
    List<String> second = lines.get(1).symbols();
    return second.size() != 1 || second.get(0).length() != first.get(0).length();
  }

  private static String withoutComment(String text) {
    int start = text.indexOf('#');
    return start < 0 ? text : text.substring(0, start);
  }

  private static String withoutLabels(String text) {
    String rest = text;
    for (String label : LABELS) {
      rest = rest.replace(label, "");
    }
    return rest;
  }

  /** A rule is three strokes or more, some of them touching; a lone {@code -} is a blank. */
  private static boolean isRule(String text) {
    int strokes = 0;
    boolean touching = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isStroke(c)) {
        strokes++;
        touching |= i > 0 && isStroke(text.charAt(i - 1));
      } else if (c != ':' && Token.kindOf(c) == Token.Kind.SYMBOL) {
        return false;
      }
    }
    return strokes >= 3 && touching;
  }

  private static boolean isStroke(char c) {
    return STROKES.indexOf(c) >= 0 || (c >= '─' && c <= '╿' && c != '│');
  }

  /** A prefix is parts that end in a colon or an equals sign. Only the first may hold a digit. */
  private static String withoutPrefix(String text) {
    int start = 0;
    boolean digits = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      digits |= start > 0 && Character.isDigit(c);
      if (c == ':' || c == '=') {
        List<String> part = symbols(Token.scan(text.substring(start, i), 0));
        boolean isName = part.size() == 1 && Character.isLetter(part.get(0).charAt(0));
        if (digits || !(isName || isHeading(part))) {
          break;
        }
        start = i + 1;
      }
    }
    return text.substring(start);
  }

  private static boolean isHeading(List<String> symbols) {
    int numbers = 0;
    boolean word = false;
    for (String symbol : symbols) {
      if (Symbols.isNumber(symbol)) {
        numbers++;
      } else {
        word |= Symbols.isWord(symbol);
      }
    }
    return word && numbers <= 1;
  }

  List<String> symbols() {
    return symbols(tokens);
  }

  private static List<String> symbols(List<Token> tokens) {
    List<String> symbols = new ArrayList<>();
    for (Token token : tokens) {
      if (token.kind() == Token.Kind.SYMBOL) {
        symbols.add(token.text());
      }
    }
    return symbols;
  }

  private static boolean hasBrackets(List<Token> tokens) {
    for (Token token : tokens) {
      if (token.kind() == Token.Kind.OPEN || token.kind() == Token.Kind.CLOSE) {
        return true;
      }
    }
    return false;
  }
}
