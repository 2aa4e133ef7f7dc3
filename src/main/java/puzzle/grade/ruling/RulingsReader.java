package puzzle.grade.ruling;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import puzzle.grade.csv.CsvRow;
import puzzle.grade.csv.Heading;
import puzzle.grade.files.Contents;
import puzzle.input.InputException;
import puzzle.input.LineReader;
import puzzle.input.UserText;

/** Reads a rulings file, as a person types it or a spreadsheet saves it. */
final class RulingsReader {
  private final LineReader lines;
  private final ScoreParts parts;
  private final Heading heading;
  private final Students students;
  private final Map<String, List<Ruling>> rulings = new HashMap<>();
  private final IdentityHashMap<Ruling, Integer> lineOf = new IdentityHashMap<>();
  private final List<String> doubts = new ArrayList<>();
  private String separator = ",";

  RulingsReader(LineReader lines, Students students, ScoreParts parts, Heading heading) {
    this.lines = lines;
    this.parts = parts;
    this.heading = heading;
    this.students = students;
  }

  Rulings read(Contents file) {
    for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
      int number = lines.number();
      try {
        readRow(line.get());
      } catch (InputException e) {
        throw e.orAt(number);
      }
    }
    heading.end();
    return new Rulings(rulings, parts.writeup, doubts, separator, file);
  }

  private void readRow(String line) {
    Optional<CsvRow> row = rowOfStudent(line);
    // A spreadsheet quotes a comment that holds its separator.
    boolean isComment = line.stripLeading().startsWith("#") || line.startsWith("\"#");
    if ((isComment && row.isEmpty())
        || heading.isRepeatedBy(line)
        || CsvRow.readings(line).anyMatch(each -> each.cells().isEmpty())) {
      return;
    } else if (!heading.isOver() && CsvRow.readings(line).noneMatch(this::isEntry)) {
      heading.add(line, lines.number(), isHeader(line), unknownStudent(line));
      noteSeparator(
          CsvRow.readings(line)
              .max(Comparator.comparingInt(each -> each.cells().size()))
              .orElseThrow());
      return;
    }
    heading.end();
    row.ifPresent(this::noteSeparator);
    String whole = row.filter(CsvRow::isOpen).isPresent() ? toClosingQuote(line) : line;
    if (rowOfStudent(whole)
        .map(Stream::of)
        .orElse(CsvRow.readings(whole))
        .anyMatch(ScoreParts::isUndecided)) {
      return;
    } else if (whole.contains("\uFFFD")) {
      throw notUtf8();
    }
    add(rowOfStudent(whole).orElseThrow(() -> unknownStudent(line)));
  }

  private void noteSeparator(CsvRow row) {
    separator = row.cells().size() > 1 ? row.separator() : separator;
  }

  private static InputException notUtf8() {
    return new InputException(
        "some letters here are not in UTF-8; save the file as UTF-8, or as CSV UTF-8");
  }

  /** If two separators each give a student, the longer name is meant. */
  private Optional<CsvRow> rowOfStudent(String line) {
    return CsvRow.readings(line)
        .filter(row -> students.isNamedIn(row.text(0)))
        .max(Comparator.comparingInt(row -> row.text(0).length()));
  }

  /**
   * Whether a row is meant as a ruling, however mistyped. Such a row is never a title or a header.
   */
  private boolean isEntry(CsvRow row) {
    return students.meansVersion(row.text(0))
        || row.text(2).chars().anyMatch(Character::isDigit)
        || (heading.hasHeader() && ScoreParts.isOtherPart(row.text(1)))
        || IntStream.range(0, row.cells().size())
            .anyMatch(at -> parts.isPart(row, at) || students.isNamedIn(row.text(at)));
  }

  /**
   * A header has three cells or more, and no number. Below a title, its second cell must be filled
   * too. Otherwise {@code adda,,,Yes, fine}, with its mistyped name, would pass for a header.
   */
  private boolean isHeader(String line) {
    return CsvRow.readings(line)
            .anyMatch(
                row -> texts(row).count() >= 3 && (heading.isEmpty() || !row.text(1).isEmpty()))
        && CsvRow.readings(line).flatMap(RulingsReader::texts).noneMatch(ScoreParts::isNumber);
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
    return students.unknown(
        CsvRow.readings(line)
            .map(row -> row.text(0))
            .min(Comparator.comparingInt(String::length))
            .orElseThrow());
  }

  private void add(CsvRow row) {
    String name = students.namedIn(row.text(0));
    Ruling ruling = parts.rulingIn(row, Students.versionIn(row.text(0)));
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
    List<Ruling> own = rulings.computeIfAbsent(name, key -> new ArrayList<>());
    for (Ruling other : own) {
      if (ruling.clashesWith(other)) {
        String first = "; the first is in line " + lineOf.get(other) + "; keep one";
        throw new InputException(
            "a second ruling on " + (name + " " + ruling.part()).strip() + first);
      }
    }
    lineOf.put(ruling, lines.number());
    own.add(ruling);
  }
}
