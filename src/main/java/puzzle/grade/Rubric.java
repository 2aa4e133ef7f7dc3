package puzzle.grade;

import static java.util.stream.Collectors.joining;

import java.io.InputStream;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.input.InputException;
import puzzle.input.LineReader;

/** What each fault costs. */
public final class Rubric {
  public static final Rubric USUAL = new Rubric(Map.of(), false);

  /** No fault has a price: an algorithm earns its share of the boards passed. */
  public static final Rubric BOARDS = new Rubric(Map.of(), true);

  private static final int MAX_MEBIBYTES = 1;
  private static final BigDecimal ALL = BigDecimal.valueOf(100);

  /** Between a name and its cost, as typed or as a spreadsheet saves two cells. */
  private static final String BETWEEN = "[\\s\\h,;:=]+";

  private static final Pattern PERCENT = Pattern.compile("(\\d{1,3}(?:[.,]\\d\\d?)?)\\h?%[\\s,;]*");

  /** A row that holds this is no title, but a cost with a mistyped name. */
  private static final Pattern COST = Pattern.compile("\\d\\h?%");

  private final Map<Fault, BigDecimal> changed;
  final boolean countsBoards;

  private Rubric(Map<Fault, BigDecimal> changed, boolean countsBoards) {
    this.changed = changed;
    this.countsBoards = countsBoards;
  }

  /**
   * The usual costs, changed by lines such as {@code backwards 25%}.
   *
   * @throws InputException for a wrong name or figure
   */
  public static Rubric read(InputStream in) {
    return read(in, hint -> {});
  }

  /** The same, with a hint for each row that is passed over. */
  public static Rubric read(InputStream in, Consumer<String> hints) {
    Map<Fault, BigDecimal> changed = new EnumMap<>(Fault.class);
    LineReader lines = new LineReader(in, MAX_MEBIBYTES);
    Heading heading = new Heading(hints);
    for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
      String text = line.get().split("#", 2)[0].replace("\"", "").strip();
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
        "no fault is called " + InputException.quote(name) + "; see solver help grade");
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

  /** The faults with their groups and usual costs, a line each, for the help. */
  public static String table() {
    return Stream.of(Fault.values())
        .map(
            fault ->
                String.format(
                    Locale.ROOT,
                    "  %-6s  %-14s %3d%%  %s\n",
                    fault.group.name().toLowerCase(Locale.ROOT),
                    fault,
                    fault.percent,
                    fault.symptom))
        .collect(joining());
  }

  /** The number as it is printed: 7.5 and 10, not 7.50 or 1E+1. */
  static BigDecimal plain(BigDecimal number) {
    return new BigDecimal(number.stripTrailingZeros().toPlainString());
  }

  /** A cost as a report shows it after a fault's name. */
  String price(BigDecimal cost, boolean isFree) {
    if (countsBoards || cost.signum() == 0) {
      return countsBoards ? "" : isFree ? " (no cost)" : " (no further cost)";
    }
    return " (-" + inPoints(cost) + ")";
  }

  static String inPoints(BigDecimal number) {
    return plain(number) + (number.compareTo(BigDecimal.ONE) == 0 ? " point" : " points");
  }

  BigDecimal percent(Fault fault) {
    return changed.getOrDefault(fault, BigDecimal.valueOf(fault.percent));
  }

  /** The same for two rubrics that give the same scores. */
  @Override
  public String toString() {
    return countsBoards ? "boards" : changed.toString();
  }
}
