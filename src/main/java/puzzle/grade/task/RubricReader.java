package puzzle.grade.task;

import java.io.InputStream;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.grade.csv.CsvRow;
import puzzle.grade.csv.Heading;
import puzzle.input.InputException;
import puzzle.input.LineReader;
import puzzle.input.UserText;

/** Reads a rubric file, as a person types it or a spreadsheet saves it. */
public final class RubricReader {
  private static final int MAX_MEBIBYTES = 1;
  private static final BigDecimal ALL = BigDecimal.valueOf(100);

  /** Between a name and its cost, as typed or as a spreadsheet saves two cells. */
  private static final String BETWEEN = "[\\s\\h,;:=]+";

  private static final Pattern PERCENT = Pattern.compile("(\\d{1,3}(?:[.,]\\d\\d?)?)\\h?%[\\s,;]*");

  /** A row that holds this is no title, but a cost with a mistyped name. */
  private static final Pattern COST = Pattern.compile("\\d\\h?%");

  private RubricReader() {}

  /**
   * The usual costs, changed by lines such as {@code backwards 25%}.
   *
   * @param warnings is told of each row that is passed over
   * @throws InputException for a wrong name or figure
   */
  public static Rubric read(InputStream in, Consumer<String> warnings) {
    Map<Fault, BigDecimal> changed = new EnumMap<>(Fault.class);
    LineReader lines = new LineReader(in, MAX_MEBIBYTES);
    Heading heading = new Heading(warnings);
    for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
      String text = textOf(line.get());
      String[] cells = text.split(BETWEEN, 2);
      if (String.join("", cells).isEmpty()) {
        continue;
      }
      Optional<Fault> fault = named(cells[0]);
      if (!heading.isOver() && fault.isEmpty() && !COST.matcher(text).find()) {
        heading.add(line.get(), lines.number(), isHeader(cells), unknown(cells[0]));
        continue;
      }
      heading.end();
      try {
        if (changed.put(fault.orElseThrow(() -> unknown(cells[0])), figureIn(cells)) != null) {
          throw new InputException("a second cost for " + cells[0]);
        }
      } catch (InputException e) {
        throw e.orAt(lines.number());
      }
    }
    heading.end();
    return new Rubric(changed, false);
  }

  /** A line without its comment, its quotes, and the empty cells at either end. */
  private static String textOf(String line) {
    return CsvRow.readings(line.split("#", 2)[0].replace("\"", ""))
        .map(row -> row.textFrom(0))
        .min(Comparator.comparingInt(String::length))
        .orElseThrow();
  }

  private static boolean isHeader(String[] cells) {
    return cells.length == 2 && cells[1].matches("\\D+") && cells[0].matches("\\D+");
  }

  private static Optional<Fault> named(String name) {
    return Stream.of(Fault.values())
        .filter(fault -> fault.toString().equalsIgnoreCase(name))
        .findFirst();
  }

  private static InputException unknown(String name) {
    return new InputException(
        "no fault is called " + UserText.quote(name) + "; see solver help grade");
  }

  private static BigDecimal figureIn(String[] cells) {
    Matcher figure = PERCENT.matcher(cells.length < 2 ? "" : cells[1]);
    BigDecimal percent =
        figure.matches() ? new BigDecimal(figure.group(1).replace(',', '.')) : null;
    if (percent == null || percent.compareTo(ALL) > 0) {
      throw new InputException("expected a cost from 0% to 100%, as in: " + cells[0] + " 25%");
    }
    return percent;
  }
}
