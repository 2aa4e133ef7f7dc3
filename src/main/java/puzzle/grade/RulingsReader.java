package puzzle.grade;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import puzzle.input.InputException;
import puzzle.input.LineReader;

/** Reads a rulings file, as a person types it or a spreadsheet saves it. */
final class RulingsReader {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(?:\\d{1,20}[.,]?|\\d{0,20}[.,]\\d{1,20})(?:[eE][+-]?\\d\\d?)?");

  private final LineReader lines;
  private final Map<String, BigDecimal> maxOfPart = new LinkedHashMap<>();

  /** Each name as it is, and as the gradebook prints it. */
  private final Map<String, String> exact = new HashMap<>();

  /** The same with their accents composed, which may make two students alike. */
  private final Map<String, Set<String>> composed = new HashMap<>();

  private final Map<String, List<Ruling>> rulings = new HashMap<>();
  private boolean isFirstRow = true;

  RulingsReader(LineReader lines, List<String> students, Task task) {
    this.lines = lines;
    task.subjects().forEach(each -> maxOfPart.put(each.name(), Rubric.plain(each.points())));
    maxOfPart.put(Ruling.TOTAL, task.max());
    students.forEach(name -> exact.put(name, name));
    students.forEach(name -> exact.putIfAbsent(GradeCsv.shown(name).strip(), name));
    exact.forEach(
        (written, name) ->
            composed.computeIfAbsent(compose(written), key -> new HashSet<>()).add(name));
  }

  private static String compose(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  Map<String, List<Ruling>> read() {
    for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
      int number = lines.number();
      try {
        readRow(line.get());
      } catch (InputException e) {
        throw e.orAt(number);
      }
    }
    return rulings;
  }

  private void readRow(String line) {
    if (line.stripLeading().startsWith("#")
        || CsvRow.readings(line).anyMatch(row -> row.cells().isEmpty())) {
      return;
    }
    Optional<CsvRow> row = rowOfStudent(line);
    if (row.isEmpty() && line.startsWith("\"#")) {
      return; // a spreadsheet quotes a comment that holds its separator
    }
    boolean isHeader = isFirstRow && row.isEmpty() && isHeader(line);
    isFirstRow = false;
    if (!isHeader) {
      String whole = row.filter(CsvRow::isOpen).isPresent() ? toClosingQuote(line) : line;
      if (whole.contains("\uFFFD")) {
        throw new InputException(
            "some letters here are not in UTF-8; save the file as UTF-8, or as CSV UTF-8");
      }
      add(rowOfStudent(whole).orElseThrow(() -> unknownStudent(line)));
    }
  }

  /** If two separators each give a student, the longer name is meant. */
  private Optional<CsvRow> rowOfStudent(String line) {
    return CsvRow.readings(line)
        .filter(row -> composed.containsKey(compose(row.text(0))))
        .max(Comparator.comparingInt(row -> row.text(0).length()));
  }

  private boolean isHeader(String line) {
    return CsvRow.readings(line).anyMatch(row -> texts(row).count() >= 3)
        && CsvRow.readings(line)
            .flatMap(RulingsReader::texts)
            .noneMatch(
                text ->
                    isPart(text)
                        || NUMBER.matcher(text).matches()
                        || composed.containsKey(compose(text)));
  }

  private static Stream<String> texts(CsvRow row) {
    return IntStream.range(0, row.cells().size())
        .mapToObj(row::text)
        .filter(text -> !text.isEmpty());
  }

  private boolean isPart(String text) {
    return maxOfPart.containsKey(text.toLowerCase(Locale.ROOT));
  }

  /**
   * A cell of a spreadsheet may have several lines. A forgotten quote must not swallow a ruling.
   */
  private String toClosingQuote(String first) {
    StringBuilder whole = new StringBuilder(first);
    for (boolean isOpen = true; isOpen; ) {
      String next =
          lines
              .next()
              .filter(line -> rowOfStudent(line).isEmpty())
              .orElseThrow(() -> new InputException("a quote is opened here, and never closed"));
      whole.append(' ').append(next);
      isOpen = next.chars().filter(c -> c == '"').count() % 2 == 0;
    }
    return whole.toString();
  }

  private InputException unknownStudent(String line) {
    String name =
        CsvRow.readings(line)
            .map(row -> row.text(0))
            .min(Comparator.comparingInt(String::length))
            .orElseThrow();
    String advice =
        exact.keySet().stream()
            .filter(name::equalsIgnoreCase)
            .sorted()
            .findFirst()
            .map(known -> "did you mean " + known + "?")
            .orElse("begin with a name from the gradebook and a comma, as in ada,total,20");
    return new InputException("no student is called " + InputException.quote(name) + "; " + advice);
  }

  private void add(CsvRow row) {
    String name = row.text(0);
    Set<String> students =
        exact.containsKey(name)
            ? Set.of(exact.get(name))
            : composed.getOrDefault(compose(name), Set.of());
    if (students.size() > 1) {
      throw new InputException(
          "two rows look like "
              + InputException.quote(name)
              + "; copy the name from the gradebook");
    }
    Ruling ruling = rulingIn(row);
    List<Ruling> own =
        rulings.computeIfAbsent(students.iterator().next(), key -> new ArrayList<>());
    if (own.stream().anyMatch(other -> other.part().equals(ruling.part()))) {
      throw new InputException(
          "a second ruling on " + (name + " " + ruling.part()).strip() + "; keep one");
    }
    own.add(ruling);
  }

  private Ruling rulingIn(CsvRow row) {
    int at = row.filledFrom(1);
    String part = row.text(at).toLowerCase(Locale.ROOT);
    if (part.isEmpty() || (at >= 3 && !isPart(part) && !NUMBER.matcher(part).matches())) {
      return new Ruling("", Optional.empty(), row.textFrom(at));
    }
    BigDecimal max = maxOfPart.get(part);
    if (max == null) {
      throw new InputException(
          "cannot rule on "
              + InputException.quote(row.text(at))
              + "; after the name, write one of "
              + String.join(", ", maxOfPart.keySet()));
    }
    at = row.filledFrom(at + 1);
    String text = row.text(at);
    if (row.separator().equals(",")
        && row.text(at + 1).matches("\\d+")
        && !row.cells().get(at + 1).contains("\"")) {
      throw new InputException(
          "a comma separates the cells here, so write the points with a dot, as in 3.5");
    }
    BigDecimal points =
        NUMBER.matcher(text).matches() ? new BigDecimal(text.replace(',', '.')) : null;
    if (points == null || points.signum() < 0 || points.compareTo(max) > 0) {
      throw new InputException(
          "the points for "
              + part
              + " must be a number from 0 to "
              + max
              + ", not "
              + InputException.quote(text));
    }
    return new Ruling(part, Optional.of(Rubric.plain(points)), row.textFrom(at + 1));
  }
}
