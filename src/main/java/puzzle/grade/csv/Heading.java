package puzzle.grade.csv;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import puzzle.input.InputException;
import puzzle.input.UserText;

/**
 * The rows above the first entry of a file from a spreadsheet. A header is passed over, and so is
 * any title above it. A row with no header below it is a mistyped entry.
 */
public final class Heading {
  /** More rows than this above the first entry mean that the wrong file was given. */
  private static final int MOST_ROWS = 5;

  private final Consumer<String> warnings;
  private final List<String> passedOver = new ArrayList<>();

  /** The error for the first row that no header has followed yet. */
  private Optional<InputException> unexplained = Optional.empty();

  /** The rows of the heading as they were written. */
  private final Set<String> rows = new HashSet<>();

  private boolean hasHeader;
  private boolean isOver;

  public Heading(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  public boolean isOver() {
    return isOver;
  }

  public boolean isEmpty() {
    return passedOver.isEmpty();
  }

  public boolean hasHeader() {
    return hasHeader;
  }

  /**
   * Whether a line below the first entry is a row of the heading again, as when two files are
   * joined.
   */
  public boolean isRepeatedBy(String line) {
    return isOver && rows.contains(line);
  }

  /** Adds a row. If no header follows, the row was a mistyped entry, and the error is thrown. */
  public void add(String line, int number, boolean isHeader, InputException error) {
    rows.add(line);
    hasHeader |= isHeader;
    if (passedOver.size() == MOST_ROWS) {
      throw unexplained.orElse(error.orAt(number));
    } else if (!line.matches("(?i)\"?sep=.\"?[,;\t]*")) { // Excel's way to name the separator
      String kind = isHeader ? "a header" : "a title";
      passedOver.add(
          "line " + number + " was passed over as " + kind + ": " + UserText.quote(line));
      unexplained =
          isHeader ? Optional.empty() : unexplained.or(() -> Optional.of(error.orAt(number)));
    }
  }

  /** Call it at each entry, and at the end of the file. */
  public void end() {
    if (unexplained.isPresent()) {
      throw unexplained.get();
    }
    passedOver.forEach(warnings);
    passedOver.clear();
    isOver = true;
  }
}
