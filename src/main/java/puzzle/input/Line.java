package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of input, less what may stand around a board.
 *
 * @param number its place in the input, from 1
 * @param raw all that it held
 * @param tokens what is left without a comment, a rule, labels and a wrapper's name
 * @param label its prefix, or the heading above it
 */
record Line(int number, String raw, Kind kind, List<Token> tokens, @Nullable Label label) {
  enum Kind {
    /** Separators at most, as in an empty row of a spreadsheet. */
    EMPTY,
    /** Markdown's fence, which sets a board off as an empty line does. */
    FENCE,
    /** A ruled line, which may part two boards. */
    RULE,
    /** A word and at most one number, as in a title. */
    PHRASE,
    /** No text. Its one symbol is the whole line. */
    BINARY,
    OTHER
  }

  /** What stands above the first line. */
  static final Line NONE = new Line(InputException.NO_LINE, "", Kind.EMPTY, List.of(), null);

  /** The smallest board that people write on one line has as many. */
  private static final int DIGITS_OF_A_BOARD = 6;

  private static final List<String> OUR_LABELS = List.of("(Initial input state)", "(Goal state)");
  private static final String STROKES = "-=_~*+:";
  private static final String FENCE = "```";

  /** The line, or its two halves if it holds a start and a goal. */
  static List<Line> read(String raw, int number, Line above) {
    if (isBinary(raw)) {
      List<Token> all = List.of(new Token(Token.Kind.SYMBOL, raw, number));
      return List.of(new Line(number, raw, Kind.BINARY, all, null));
    }
    Label heading = above.hasContent() ? null : above.label;
    if (isFence(raw.strip())) {
      return List.of(new Line(number, raw, Kind.FENCE, List.of(), heading));
    }
    String text = withoutOurLabels(withoutComment(raw));
    if (isRuled(text)) {
      Kind kind = isInsideATable(text.strip()) ? Kind.OTHER : Kind.RULE;
      return List.of(new Line(number, raw, kind, List.of(), heading));
    }
    if (!hasLetter(text)) {
      List<Token> tokens = Token.scan(text, number);
      Kind kind = text.equals(raw) && !hasContent(tokens) ? Kind.EMPTY : Kind.OTHER;
      return List.of(new Line(number, raw, kind, tokens, heading));
    }
    int end = Label.endOfPrefix(text);
    int seam = firstWord(text, end);
    if (seam > end && Label.endOfPrefix(text.substring(seam)) > 0) {
      Line first = labelled(text.substring(0, seam), number, raw, heading);
      Line second = labelled(text.substring(seam), number, raw, null);
      if ((first.isGoal() || second.hasRole()) && first.hasContent() && !second.hasWords()) {
        return List.of(first, second);
      }
    }
    return List.of(labelled(text, number, raw, heading));
  }

  private static Line labelled(String text, int number, String raw, @Nullable Label heading) {
    int end = Label.endOfPrefix(text);
    Label own = end > 0 ? Label.prefix(text, end) : Label.heading(text);
    String rest = end == 0 && own != null ? "" : Label.withoutWrapper(text.substring(end));
    Label label = heading == null || (own != null && own.hasRole()) ? own : heading;
    if (label != null && own != null && own.isWrapped()) {
      label = new Label(label.words(), true);
    }
    List<Token> symbols = Token.symbols(Token.scan(Token.joined(text), number));
    Kind kind = Label.isPhrase(symbols) ? Kind.PHRASE : Kind.OTHER;
    return new Line(number, raw, kind, Token.scan(rest, number), label);
  }

  /** Where the first word from there on begins, or -1. A wrapper is no word. */
  private static int firstWord(String text, int from) {
    int start = from;
    for (int i = from; i < text.length(); i++) {
      if (Token.kindOf(text.charAt(i)) != Token.Kind.SYMBOL) {
        String symbol = text.substring(start, i);
        if (Symbols.isWord(symbol) && text.charAt(i) != '(' && !symbol.startsWith("dtype=")) {
          return start;
        }
        start = i + 1;
      }
    }
    return Symbols.isWord(text.substring(start)) ? start : -1;
  }

  boolean isEmpty() {
    return kind == Kind.EMPTY || kind == Kind.FENCE;
  }

  boolean isRule() {
    return kind == Kind.RULE;
  }

  /** Whether its comment says nothing in words, and so may have been meant as cells. */
  boolean hasDoubtfulComment() {
    int start = raw.indexOf('#') + 1;
    return start > 0
        && kind != Kind.BINARY
        && !raw.startsWith("#", start)
        && !hasLetter(withoutOurLabels(withoutComment(raw.substring(start))));
  }

  /** Whether it could hold a board, counting its label and comment too. */
  boolean hasDigitsForABoard() {
    return Symbols.digits(raw) >= DIGITS_OF_A_BOARD;
  }

  /** Whether anything of a board is left. */
  boolean hasContent() {
    return hasContent(tokens);
  }

  private static boolean hasContent(List<Token> tokens) {
    for (Token token : tokens) {
      if (token.kind() == Token.Kind.SYMBOL || token.isBracket()) {
        return true;
      }
    }
    return false;
  }

  List<Token> symbols() {
    return Token.symbols(tokens);
  }

  /** Whether a symbol is neither a cell nor cells without separators. */
  boolean hasWords() {
    for (Token symbol : symbols()) {
      if (symbol.value() == Symbols.UNKNOWN && !Symbols.isPacked(symbol.text())) {
        return true;
      }
    }
    return false;
  }

  /** Whether it has a wide comma outside its prefix and its comment. */
  boolean hasWideComma() {
    String text = withoutComment(raw);
    return Token.hasWideComma(text.substring(Label.endOfPrefix(text)));
  }

  boolean isGoal() {
    return label != null && label.namesGoal();
  }

  /** Whether it is labelled as the start or as the goal. */
  boolean hasRole() {
    return label != null && label.hasRole();
  }

  /** The symbols from the one index up to the other, with their separators but no brackets. */
  Line slice(int from, int to) {
    List<Token> kept = new ArrayList<>();
    int index = -1;
    for (Token token : tokens) {
      index += token.kind() == Token.Kind.SYMBOL ? 1 : 0;
      if (!token.isBracket() && index >= from && index < to) {
        kept.add(token);
      }
    }
    return new Line(number, raw, Kind.OTHER, kept, label);
  }

  private static boolean hasLetter(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Symbols.isLetter(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  static boolean isBinary(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (LineReader.isBinary(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  /** A fence may name a language. */
  private static boolean isFence(String text) {
    if (!text.startsWith(FENCE)) {
      return false;
    }
    List<Token> rest = Token.symbols(Token.scan(Token.joined(text), 0));
    return rest.size() == 1 && Symbols.isWord(rest.get(0).text()) && !rest.get(0).isRun();
  }

  private static String withoutComment(String text) {
    int start = text.indexOf('#');
    return start < 0 ? text : text.substring(0, start);
  }

  private static String withoutOurLabels(String text) {
    String rest = text;
    for (String label : OUR_LABELS) {
      rest = rest.replace(label, "");
    }
    return rest;
  }

  /**
   * A rule is three strokes or more, some of them touching, or Markdown's {@code |-|-|}. A lone
   * {@code -} is a blank.
   */
  private static boolean isRuled(String text) {
    int strokes = 0;
    boolean touching = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (isStroke(c)) {
        strokes++;
        touching |= i > 0 && isStroke(text.charAt(i - 1));
      } else if (Token.kindOf(c) == Token.Kind.SYMBOL) {
        return false;
      }
    }
    return (strokes >= 3 && touching) || text.replace(" ", "").contains("-|-");
  }

  /** Whether a rule is Markdown's {@code |---|---|}, or crosses columns as {@code ---+---} does. */
  private static boolean isInsideATable(String rule) {
    return rule.contains("|") || (rule.startsWith("-") && rule.contains("-+-"));
  }

  private static boolean isStroke(char c) {
    return STROKES.indexOf(c) >= 0 || (c >= '─' && c <= '╿' && c != '│');
  }
}
