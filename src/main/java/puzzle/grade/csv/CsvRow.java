package puzzle.grade.csv;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A line of text as a row of a spreadsheet, under one separator.
 *
 * @param cells as they are written, with their spaces and quotes
 */
public record CsvRow(String separator, List<String> cells) {
  private static final Pattern QUOTED = Pattern.compile(" *+\"((?:[^\"]++|\"\")*+)\" *+");

  /** The line under each separator that people use. Empty cells at either end are left out. */
  public static Stream<CsvRow> readings(String line) {
    return Stream.of(",", ";", "\t").map(separator -> of(line, separator));
  }

  private static CsvRow of(String line, String separator) {
    List<String> cells = new ArrayList<>();
    Matcher quoted = QUOTED.matcher(line);
    for (int start = 0; start <= line.length(); ) {
      int end =
          line.indexOf(
              separator, quoted.region(start, line.length()).lookingAt() ? quoted.end() : start);
      String cell = line.substring(start, end < 0 ? line.length() : end);
      if (!cells.isEmpty() || !textOf(cell).isEmpty()) {
        cells.add(cell);
      }
      start += cell.length() + 1;
    }
    while (!cells.isEmpty() && textOf(cells.get(cells.size() - 1)).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return new CsvRow(separator, cells);
  }

  private static String textOf(String cell) {
    return unquoted(cell).replace('\u00a0', ' ').strip();
  }

  private static String unquoted(String cell) {
    Matcher quoted = QUOTED.matcher(cell);
    return quoted.matches() ? quoted.group(1).replace("\"\"", "\"") : cell;
  }

  /** The text of a cell, which is empty past the last one. */
  public String text(int index) {
    return index < cells.size() ? textOf(cells.get(index)) : "";
  }

  /** The first cell from this one on that is not empty. */
  public int filledFrom(int index) {
    return IntStream.range(index, cells.size())
        .filter(i -> !text(i).isEmpty())
        .findFirst()
        .orElse(cells.size());
  }

  /** The cells from this one on as one text, since whoever typed it may have used the separator. */
  public String textFrom(int index) {
    return cells.stream()
        .skip(filledFrom(index))
        .map(CsvRow::unquoted)
        .collect(joining(separator))
        .replace('\t', ' ')
        .strip();
  }

  /** Whether a cell opens a quote that only a later line can close. */
  public boolean isOpen() {
    return cells.stream()
        .anyMatch(
            cell -> cell.stripLeading().startsWith("\"") && !QUOTED.matcher(cell).lookingAt());
  }
}
