package puzzle.grade.csv;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.input.UserText;

/** Writes cells for a spreadsheet. Whatever a student named a file, no cell starts a formula. */
public final class Csv {
  /** Where the list separator is a semicolon, a spreadsheet starts a cell after that too. */
  private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[=+@-])");

  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;]");

  private Csv() {}

  public static String line(List<String> cells, String... more) {
    return Stream.concat(cells.stream(), Stream.of(more))
        .map(text -> quotedIfNeeded(shown(text)))
        .collect(joining(",", "", "\n"));
  }

  /** The text as a spreadsheet shows its cell. */
  public static String shown(String text) {
    return FORMULA.matcher(UserText.printable(text)).replaceAll("$1'");
  }

  public static String quotedIfNeeded(String text) {
    return NEEDS_QUOTES.matcher(text).find() ? quoted(text) : text;
  }

  public static String quoted(String text) {
    return '"' + text.replace("\"", "\"\"") + '"';
  }
}
