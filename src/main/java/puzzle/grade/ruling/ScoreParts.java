package puzzle.grade.ruling;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import puzzle.grade.csv.CsvRow;
import puzzle.grade.task.Points;
import puzzle.grade.task.Task;
import puzzle.input.InputException;
import puzzle.input.UserText;

/**
 * The parts of a score that a grader can rule on. It reads the cells that follow a student's name.
 */
final class ScoreParts {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(?:\\d{1,20}[.,]?|\\d{0,20}[.,]\\d{1,20})(?:[eE][+-]?\\d\\d?)?");

  /** What a penalty may have around its number: a minus sign, and a percent sign. */
  private static final Pattern SIGNS = Pattern.compile("^[-\\u2212]|\\h?%$");

  private static final BigDecimal WHOLE = BigDecimal.valueOf(100);

  /** An empty part and empty points stand before the reason in {@code ada,,,Fine}. */
  private static final int REASON_CELL = 3;

  final Optional<BigDecimal> writeup;

  /** For each algorithm, and for the program's total. */
  private final Map<String, BigDecimal> maxOfPart = new LinkedHashMap<>();

  private final BigDecimal maxScore;

  ScoreParts(Task task, Optional<BigDecimal> writeup) {
    this.writeup = writeup;
    task.subjects().forEach(each -> maxOfPart.put(each.name(), Points.plain(each.points())));
    maxOfPart.put(Ruling.TOTAL, task.max());
    maxScore = Points.plain(task.max().add(writeup.orElse(BigDecimal.ZERO)));
  }

  static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  /** "writeup" and "penalty" are parts only if points follow, as a header may have them too. */
  boolean isPart(CsvRow row, int at) {
    String word = wordAt(row, at);

    return maxOfPart.containsKey(word)
        || (isOtherPart(word)
            && isNumber(SIGNS.matcher(row.text(row.filledFrom(at + 1))).replaceAll("")));
  }

  static boolean isOtherPart(String word) {
    return word.equalsIgnoreCase(Ruling.WRITEUP) || word.equalsIgnoreCase(Ruling.PENALTY);
  }

  private static String wordAt(CsvRow row, int at) {
    return row.text(at).toLowerCase(Locale.ROOT);
  }

  /** Whether the row has a question mark for its points, as todo.csv writes it. */
  static boolean isUndecided(CsvRow row) {
    int at = row.filledFrom(1);
    return at < REASON_CELL && row.text(row.filledFrom(at + 1)).matches("[?\\uFF1F]");
  }

  Ruling rulingIn(CsvRow row, Optional<Version> version) {
    int at = row.filledFrom(1);
    String part = wordAt(row, at);
    if (part.isEmpty() || (at >= REASON_CELL && !maxOfPart.containsKey(part) && !isNumber(part))) {
      return new Ruling(version, "", Optional.empty(), false, row.textFrom(at));
    } else if (!maxOfPart.containsKey(part) && !isOtherPart(part)) {
      throw new InputException(
          "cannot rule on "
              + UserText.quote(row.text(at))
              + "; after the name, write one of "
              + String.join(", ", maxOfPart.keySet())
              + (writeup.isPresent() ? ", writeup" : "")
              + ", penalty");
    }
    at = row.filledFrom(at + 1);
    String text = row.text(at);
    boolean isPenalty = part.equals(Ruling.PENALTY);
    boolean isPercent = isPenalty && text.endsWith("%");
    if (row.separator().equals(",")
        && !isPercent
        && row.text(at + 1).matches(isPenalty ? "\\d+\\h?%?" : "\\d+")
        && !row.cells().get(at + 1).contains("\"")) {
      throw new InputException(
          "a comma separates the cells here, so write the points with a dot, as in 3.5");
    }
    BigDecimal points = isPenalty ? penalty(text, isPercent) : points(part, text, row.text(0));
    return new Ruling(version, part, Optional.of(points), isPercent, row.textFrom(at + 1));
  }

  private BigDecimal points(String part, String text, String student) {
    BigDecimal max =
        Optional.ofNullable(maxOfPart.get(part))
            .or(() -> writeup)
            .orElseThrow(
                () ->
                    new InputException(
                        "the write-up has no maximum; give it one, as in --writeup 5"));
    String advice =
        SIGNS.matcher(text).find()
            ? "; to take something off, write a line such as "
                + Ruling.line(",", student, Optional.empty(), Ruling.PENALTY, "10%", "")
            : "";
    return numberUpTo(max, text)
        .orElseThrow(
            () ->
                wrong(
                    "the points for " + part + " must be a number from 0 to " + max, text, advice));
  }

  private BigDecimal penalty(String text, boolean isPercent) {
    return numberUpTo(isPercent ? WHOLE : maxScore, SIGNS.matcher(text).replaceAll(""))
        .orElseThrow(
            () ->
                wrong(
                    "a penalty must be from 0 to " + maxScore + " points, or from 0% to 100%",
                    text,
                    ""));
  }

  private static Optional<BigDecimal> numberUpTo(BigDecimal max, String text) {
    return Optional.of(text)
        .filter(ScoreParts::isNumber)
        .map(number -> Points.plain(new BigDecimal(number.replace(',', '.'))))
        .filter(number -> number.signum() >= 0 && number.compareTo(max) <= 0);
  }

  private static InputException wrong(String rule, String text, String advice) {
    return new InputException(rule + ", not " + UserText.quote(text) + advice);
  }
}
