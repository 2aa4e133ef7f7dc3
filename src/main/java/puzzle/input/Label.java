package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The words that introduce a board: a prefix, a heading or a JSON key.
 *
 * @param words its words, in lower case
 * @param isWrapped whether it is a key or stands inside a bracket, which closes after the board
 */
record Label(List<String> words, boolean isWrapped) {
  /** A label needs no more, and a longer line is a sentence and no heading. */
  private static final int MOST_WORDS = 5;

  /** The words of this text. {@code goal_state} and {@code goalState} have two each. */
  static Label of(String text) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= text.length() && words.size() <= MOST_WORDS; i++) {
      boolean isLetter = i < text.length() && Character.isLetter(text.charAt(i));
      if (i > start && (!isLetter || isHump(text, i))) {
        words.add(text.substring(start, i).toLowerCase(Locale.ROOT));
        start = i;
      }
      start = isLetter ? start : i + 1;
    }
    return new Label(words, false);
  }

  /** The prefix that ends there. */
  static Label prefix(String text, int end) {
    String prefix = text.substring(0, end);
    boolean isQuoted = prefix.contains("\"") || prefix.contains("'");
    boolean beforeList = text.substring(end).stripLeading().startsWith("[");
    boolean isKey = prefix.endsWith(":") && (isQuoted || beforeList);
    boolean opens = Rows.unpairedBracket(Token.scan(prefix, 0), false) != null;
    return new Label(of(prefix).words, isKey || opens);
  }

  /** Whether these are a word and at most one number, and perhaps a version such as 1.0. */
  static boolean isPhrase(List<Token> symbols) {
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

  private static boolean isHump(String text, int at) {
    return Character.isLowerCase(text.charAt(at - 1)) && Character.isUpperCase(text.charAt(at));
  }

  /** The label, if the text is a few words such as {@code Goal state} or {@code The start}. */
  static @Nullable Label heading(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isDigit(text.charAt(i))) {
        return null;
      }
    }
    Label label = of(text);
    List<String> words = label.words;
    if (!label.hasRole() || words.size() > MOST_WORDS) {
      return null;
    }
    int lead = words.get(0).equals("the") || words.get(0).equals("enter") ? words.size() : 1;
    return new Label(words.subList(0, lead), false).hasRole() ? label : null;
  }

  /**
   * Where the prefix ends: parts that end in a colon or {@code =}, with digits in the first only.
   */
  static int endOfPrefix(String text) {
    int end = 0;
    boolean digits = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      digits |= end > 0 && Character.isDigit(c);
      if (c == ':' || c == '=') {
        List<Token> part = symbolsOfPart(text.substring(end, i));
        boolean isName = part.size() == 1 && Character.isLetter(part.get(0).text().charAt(0));
        if (digits || !(isName || isPhrase(part))) {
          break;
        }
        end = i + 1;
      }
    }
    return end;
  }

  /** Wide commas join a part's symbols, unless these may be a board that stands before a label. */
  private static List<Token> symbolsOfPart(String part) {
    List<Token> apart = Token.symbols(Token.scan(part, 0));
    boolean mayBeBoard =
        apart.size() > Symbols.FEWEST_CELLS && Cells.hasBlank(List.of(apart), false);
    return mayBeBoard ? apart : Token.symbols(Token.scan(Token.joined(part), 0));
  }

  /** The text less the name before {@code array(...)}, and the {@code dtype} that NumPy adds. */
  static String withoutWrapper(String text) {
    int open = text.indexOf('(');
    String name = text.substring(0, Math.max(open, 0)).stripLeading();
    boolean isName = Symbols.isWord(name);
    for (int i = 0; i < name.length(); i++) {
      isName &= Character.isLetter(name.charAt(i)) || "._".indexOf(name.charAt(i)) >= 0;
    }
    boolean isAside =
        open + 1 < text.length()
            && Token.kindOf(text.charAt(open + 1)) == Token.Kind.SYMBOL
            && text.indexOf(',') < 0
            && !Token.hasWideComma(text);
    String rest = isName && !isAside ? text.substring(open) : text;
    int type = rest.indexOf("dtype=");
    int close = type < 0 ? -1 : rest.indexOf(')', type);
    return close < 0 ? rest : rest.substring(0, type) + rest.substring(close);
  }

  boolean namesGoal() {
    return hasRole() && words.contains("goal");
  }

  /** Whether it names either the start or the goal. */
  boolean hasRole() {
    return words.contains("goal") != (words.contains("start") || words.contains("initial"));
  }
}
