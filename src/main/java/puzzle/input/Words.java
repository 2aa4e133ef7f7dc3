package puzzle.input;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import puzzle.input.Line.Kind;

/** The part of {@link Line} that plain numbers never need. In its patterns, @ is any letter. */
final class Words {
  /** Two letters, but no name of the blank or of a spreadsheet's lost cell. */
  private static final String WORD = "(?<!@)(?!(?i:none|null|nan?)\\b)@{2}";

  /** Text with no colon, and with digits only in its words, as in {@code hw1}. */
  private static final String PROSE = "(?:[^:=\\d]++|(?<=@)\\d++){0,20}+";

  /** {@code 8-puzzle} has no number, and {@code 3x3}, {@code 1.0} and {@code 1、2} are one each. */
  private static final String NAME =
      "(?: *+\\d[\\dx]{0,2}[ -]?)?(?=[^:=\\d]*?@)" + PROSE + "(?:\\d[\\d.x、，-]*+" + PROSE + ")?";

  private static final Pattern ANY_WORD = of(WORD);
  private static final Pattern FENCE = of("\\s*+```@[^\\d\\s#]*+\\d?\\s*");
  private static final Pattern LABEL = of(NAME + "[:=](?:[^:=\\d]*+[:=]){0,9}");
  private static final Pattern LAST_LABEL = of("(?<=[ \t,])" + WORD + "[^\\d:=]{0,40}[:=][^:=]*+$");
  private static final Pattern HEADING = of("(?i)\\W*+(the |enter |goal|start|initial)[^\\d:]*+");
  private static final Pattern ROLE_WORD = of("(?i)goal|start|initial");
  private static final Pattern WORD_END = of("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
  private static final Pattern NUMBER = of("(?<![^\\s,;/\\[({])\\d[\\d、，]*+(?![^\\s,;/\\])}])");

  /** NumPy's type, and a name such as {@code np.array} before a list. */
  private static final Pattern CALL = of("dtype=\\w+|\\b[A-Za-z._]{2,30}+(?=\\([^)]{0,40}[,，\\[])");

  /** No title begins with "goal", or has a control character such as an arrow key leaves. */
  private static final Pattern NO_TITLE = of("(?i)^\\W*+goal|[\\p{Cntrl}&&\\S]");

  private static final Pattern DIGIT_FIRST_OR_GOAL = of("(?i)^[^@\\d]*+\\d|\\bgoal");

  private Words() {}

  /** A letter of Windows-1252 that UTF-8 lacks has become U+FFFD. */
  private static Pattern of(String pattern) {
    return Pattern.compile(pattern.replace("@", "[\\p{L}\\uFFFD]"));
  }

  static List<Line> read(Line line, String text) {
    if (line.raw().contains("`") && FENCE.matcher(line.raw()).matches()) {
      return List.of(line.as(Kind.GAP, ""));
    }
    String bare = Symbols.count(text, "()") > 0 ? CALL.matcher(text).replaceAll("") : text;
    Matcher last = LAST_LABEL.matcher(bare);
    if (bare.toLowerCase(Locale.ROOT).contains("goal") && last.find()) {
      Line first = labelled(line, bare.substring(0, last.start()));
      Line second = labelled(line, bare.substring(last.start()));
      // The number in "Test 1 goal:" is no board.
      boolean isBoard = Symbols.digits(first.cells()) > (areIn(first.cells()) ? 3 : 1);
      if (isBoard && (first.kind() == Kind.GOAL || second.kind() == Kind.GOAL)) {
        return List.of(first, second);
      }
    }
    return List.of(labelled(line, bare));
  }

  private static Line labelled(Line line, String text) {
    Matcher label = LABEL.matcher(text);
    if (Symbols.count(text, ":=") > 0 && label.lookingAt()) {
      // The bracket that opens [{"board": ... is closed among the cells.
      String cells = (text.strip().startsWith("[{") ? "[" : "") + text.substring(label.end());
      return line.as(role(label.group()), Line.isEmpty(cells) ? "" : cells);
    }
    boolean hasRole = HEADING.matcher(text).matches() && role(text) != Kind.LABEL;
    return hasRole ? line.as(role(text), "") : line.as(Kind.CELLS, text);
  }

  private static Kind role(String label) {
    String spaced = ROLE_WORD.matcher(label).find() ? WORD_END.matcher(label).replaceAll(" ") : "";
    List<String> words = Symbols.in(spaced.toLowerCase(Locale.ROOT));
    boolean isGoal = words.contains("goal");
    boolean isStart = words.contains("start") || words.contains("initial");
    boolean isSentence = words.size() > 5 && !words.contains("enter"); // with "goal" in passing
    return isGoal == isStart || isSentence ? Kind.LABEL : isGoal ? Kind.GOAL : Kind.START;
  }

  static boolean areIn(String text) {
    return ANY_WORD.matcher(text).find();
  }

  /** Whether it is words with at most one whole number. A later heading must be plainer still. */
  static boolean isHeading(Line line, boolean isFirst) {
    Matcher numbers = NUMBER.matcher(line.text());
    return areIn(line.cells())
        && !line.hasRole()
        && !(numbers.find() && numbers.find(numbers.end()))
        && !NO_TITLE.matcher(line.cells()).find()
        && (isFirst || (!line.isLabel() && !DIGIT_FIRST_OR_GOAL.matcher(line.raw()).find()));
  }
}
