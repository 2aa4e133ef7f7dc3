package puzzle.grade.ruling;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import puzzle.grade.csv.Csv;
import puzzle.grade.csv.CsvRow;
import puzzle.grade.csv.Heading;
import puzzle.input.InputException;
import puzzle.input.LineReader;
import puzzle.input.UserText;

/** Reads a rulings file, as a person types it or a spreadsheet saves it. */
final class RulingsReader {
  private final LineReader lines;
  private final Parts parts;
  private final Heading heading;

  /** Finds a student by the name itself, or by the name as the gradebook prints it. */
  private final Map<String, String> exact = new HashMap<>();

  /** Finds students however their accents are stored. Two students may then have one name. */
  private final Map<String, Set<String>> composed = new HashMap<>();

  private final Map<String, List<Ruling>> rulings = new HashMap<>();
  private final List<String> doubts = new ArrayList<>();

  RulingsReader(LineReader lines, List<String> students, Parts parts, Heading heading) {
    this.lines = lines;
    this.parts = parts;
    this.heading = heading;
    students.forEach(name -> exact.put(name, name));
    students.forEach(name -> exact.putIfAbsent(Csv.shown(name).strip(), name));
    exact.forEach(
        (written, name) ->
            composed.computeIfAbsent(compose(written), key -> new HashSet<>()).add(name));
  }

  private static String compose(String name) {
    return UserText.composed(name);
  }

  Rulings read() {
    for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
      int number = lines.number();
      try {
        readRow(line.get());
      } catch (InputException e) {
        throw e.orAt(number);
      }
    }
    heading.end();
    return new Rulings(rulings, parts.writeup, doubts);
  }

  private void readRow(String line) {
    Optional<CsvRow> row = rowOfStudent(line);
    // A spreadsheet quotes a comment that holds its separator.
    boolean isComment = line.stripLeading().startsWith("#") || line.startsWith("\"#");
    if ((isComment && row.isEmpty())
        || CsvRow.readings(line).anyMatch(each -> each.cells().isEmpty())) {
      return;
    } else if (!heading.isOver() && CsvRow.readings(line).noneMatch(this::holdsStudentOrPart)) {
      heading.add(line, lines.number(), isHeader(line), unknownStudent(line));
      return;
    }
    heading.end();
    String whole = row.filter(CsvRow::isOpen).isPresent() ? toClosingQuote(line) : line;
    if (whole.contains("\uFFFD")) {
      throw notUtf8();
    }
    add(rowOfStudent(whole).orElseThrow(() -> unknownStudent(line)));
  }

  private static InputException notUtf8() {
    return new InputException(
        "some letters here are not in UTF-8; save the file as UTF-8, or as CSV UTF-8");
  }

  /** If two separators each give a student, the longer name is meant. */
  private Optional<CsvRow> rowOfStudent(String line) {
    return CsvRow.readings(line)
        .filter(row -> composed.containsKey(compose(row.text(0))))
        .max(Comparator.comparingInt(row -> row.text(0).length()));
  }

  private boolean holdsStudentOrPart(CsvRow row) {
    return IntStream.range(0, row.cells().size())
        .anyMatch(at -> parts.isPart(row, at) || composed.containsKey(compose(row.text(at))));
  }

  /**
   * A header has three cells or more, and no number. Below a title, its second cell must be filled
   * too. Otherwise {@code adda,,,Yes, fine}, with its mistyped name, would pass for a header.
   */
  private boolean isHeader(String line) {
    return CsvRow.readings(line)
            .anyMatch(
                row -> texts(row).count() >= 3 && (heading.isEmpty() || !row.text(1).isEmpty()))
        && CsvRow.readings(line).flatMap(RulingsReader::texts).noneMatch(Parts::isNumber);
  }

  private static Stream<String> texts(CsvRow row) {
    return IntStream.range(0, row.cells().size())
        .mapToObj(row::text)
        .filter(text -> !text.isEmpty());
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
    if (line.contains("\uFFFD")) {
      return notUtf8();
    }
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
    return new InputException("no student is called " + UserText.quote(name) + "; " + advice);
  }

  private void add(CsvRow row) {
    String name = row.text(0);
    Set<String> students =
        exact.containsKey(name)
            ? Set.of(exact.get(name))
            : composed.getOrDefault(compose(name), Set.of());
    if (students.size() > 1) {
      throw new InputException(
          "two rows look like " + UserText.quote(name) + "; copy the name from the gradebook");
    }
    Ruling ruling = parts.rulingIn(row);
    if (ruling.part().isEmpty() && parts.isPart(row, row.filledFrom(1))) {
      doubts.add(
          "line "
              + lines.number()
              + " accepts the row of "
              + name
              + " as it is, with the reason "
              + UserText.quote(ruling.reason())
              + "; to change the score, leave no empty cell after the name");
    }
    List<Ruling> own =
        rulings.computeIfAbsent(students.iterator().next(), key -> new ArrayList<>());
    if (own.stream().anyMatch(other -> other.part().equals(ruling.part()))) {
      throw new InputException(
          "a second ruling on " + (name + " " + ruling.part()).strip() + "; keep one");
    }
    own.add(ruling);
  }
}
