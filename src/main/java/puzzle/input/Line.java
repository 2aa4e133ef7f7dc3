package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of input, less what may stand around a board.
 *
 * @param number its place in the input, from 1
 * @param tokens what is left without a comment, a rule, labels and a wrapper's name
 * @param label its prefix, or the heading above it
 * @param isEmpty whether it held separators at most, as an empty line or spreadsheet row does
 * @param couldBeTitle see {@link Title#couldBe}
 */
record Line(
    int number, List<Token> tokens, @Nullable Label label, boolean isEmpty, boolean couldBeTitle) {
  /** What stands above the first line. */
  static final Line NONE = new Line(InputException.NO_LINE, List.of(), null, true, false);

  private static final List<String> OUR_LABELS = List.of("(Initial input state)", "(Goal state)");
  private static final String STROKES = "-=_~*+:";
  private static final String FENCE = "```";

  /** The line, or its two halves if it holds a start and a goal. */
  static List<Line> read(String raw, int number, Line above) {
    for (int i = 0; i < raw.length(); i++) {
      if (LineReader.isBinary(raw.charAt(i))) {
        throw LineReader.binary(number);
      }
    }
    Label heading = above.hasContent() ? null : above.label;
    boolean isFence = isFence(raw.strip());
    String text = isFence ? "" : withoutOurLabels(withoutComment(raw));
    if (isRule(text)) {
      return List.of(new Line(number, List.of(), heading, false, false));
    }
    List<Token> tokens = Token.scan(text, number);
    if (!hasLetter(text)) {
      boolean isEmpty = (isFence || text.equals(raw)) && !hasContent(tokens);
      return List.of(new Line(number, tokens, heading, isEmpty, false));
    }
    return withLabels(text, number, heading);
  }

  private static List<Line> withLabels(String text, int number, @Nullable Label heading) {
    int end = Label.endOfPrefix(text);
    int seam = firstWord(text, end);
    if (seam > end && Label.endOfPrefix(text.substring(seam)) > 0) {
      Line first = labelled(text.substring(0, seam), number, heading);
      Line second = labelled(text.substring(seam), number, null);
      if ((first.isGoal() || second.hasRole()) && first.hasContent() && !second.hasWords()) {
        return List.of(first, second);
      }
    }
    return List.of(labelled(text, number, heading));
  }

  private static Line labelled(String text, int number, @Nullable Label heading) {
    int end = Label.endOfPrefix(text);
    Label own = end > 0 ? Label.prefix(text, end) : Label.heading(text);
    String rest = end == 0 && own != null ? "" : Label.withoutWrapper(text.substring(end));
    Label label = heading == null || (own != null && own.hasRole()) ? own : heading;
    return new Line(
        number,
        Token.scan(rest, number),
        label,
        false,
        Title.couldBe(Token.symbols(Token.scan(text, number))));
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
    return new Line(number, kept, label, false, false);
  }

  private static boolean hasLetter(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Symbols.isLetter(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  /** Markdown's fence, with or without a language, sets a board off as an empty line does. */
  static boolean isFence(String text) {
    if (!text.startsWith(FENCE)) {
      return false;
    }
    List<Token> rest = Token.symbols(Token.scan(text, 0));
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
  private static boolean isRule(String text) {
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

  private static boolean isStroke(char c) {
    return STROKES.indexOf(c) >= 0 || (c >= '─' && c <= '╿' && c != '│');
  }
}
