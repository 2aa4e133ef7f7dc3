package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.input.Line.Kind;

/**
 * The lines of a text so far, with its headings turned into labels. {@code Homework 1} is a
 * heading, but {@code easy 4125*3} may be a board, and stays. Only the first line may be a heading,
 * unless the text begins with a heading or a label.
 */
final class Lines {
  /** A line with as many digits may be a 2x3 board. */
  private static final int DIGITS_OF_A_BOARD = 5;

  /** What has been read, less what a batch has cleared away. */
  final List<Line> list = new ArrayList<>();

  /** A sentence for each line that was passed over, but may have held a board. */
  final List<String> warnings = new ArrayList<>();

  /** The first line that has a label or cells. */
  private @Nullable Line first;

  /** Where {@code Case: 7} is in the list, until the next cells show if it is a title; else -1. */
  private int undecided = -1;

  void add(String raw, int number) {
    for (Line line : Line.read(raw, number)) {
      add(raw.contains("#") && hasManyDigits(line) ? commented(line) : line);
    }
  }

  private void add(Line read) {
    // A digit right below the number may be a tile or a size line, so the next cells decide.
    if (isUndecided() && read.hasCells() && (read.width() > 1 || Line.withCells(list).size() > 1)) {
      Line above = list.get(undecided);
      list.set(undecided, mayBeRow(above, read) ? above : heading(above));
      undecided = -1;
    }
    Line line = isHeading(read) ? heading(read) : read;
    if (first == null && (line.hasCells() || line.isLabel())) {
      first = line;
      boolean isNumber = line.isLabel() && line.cells().matches("[\\s,;]*+\\d[\\d.-]*+[\\s,;]*+");
      undecided = isNumber && !line.hasRole() && !isNearlyABoard(line.symbols()) ? list.size() : -1;
    }
    list.add(line);
  }

  boolean isUndecided() {
    return undecided >= 0;
  }

  /** Forgets the lines and warnings. If the first line is still undecided, it is no title. */
  void clear() {
    list.clear();
    warnings.clear();
    undecided = -1;
  }

  /** A later heading has too few digits for a board, so it needs no warning. */
  private boolean isHeading(Line line) {
    boolean mayBe = first == null || (first.isLabel() && !hasManyDigits(line));
    if (!mayBe || Line.isPlain(line.cells()) || !Words.isHeading(line, first == null)) {
      return false;
    }
    List<String> rest = new ArrayList<>();
    for (String symbol : line.symbols()) {
      rest.add(Words.areIn(symbol) ? "" : symbol);
    }
    return !isNearlyABoard(rest) && !isNearlyABoard(line.symbols());
  }

  private Line heading(Line line) {
    if (hasManyDigits(line)) {
      warnings.add(line.remark("was taken for a title, not a board").getMessage());
    }
    return line.as(Kind.LABEL, "");
  }

  /** Whether a labelled number may be the first row, or the first tile, of the board below. */
  private static boolean mayBeRow(Line line, Line below) {
    int length = line.symbols().get(0).length();
    boolean isAsLong = below.symbols().size() == 1 && below.symbols().get(0).length() == length;
    boolean areTiles = line.isOneTile() && below.isOneTile() && below.width() <= 2;
    return areTiles || (isAsLong && length < Rows.FEWEST_FLAT);
  }

  /** Whether the symbols are a board, or are one slip away from a 2x3 or a 3x3. */
  private static boolean isNearlyABoard(List<String> symbols) {
    String packed = String.join("", symbols);
    int found = packed.contains("0") || Symbols.count(packed, Symbols.BLANK_CHARACTERS) > 0 ? 1 : 0;
    for (int tile = 1; tile < 9; tile++) {
      found += packed.indexOf('0' + tile) >= 0 ? 1 : 0;
      if ((tile == 5 || tile == 8) && Math.max(packed.length(), tile + 1) - found <= 1) {
        return true;
      }
    }
    return Parsed.areABoard(symbols);
  }

  /** Keeps the {@code #} of {@code 1,2,3/4,5,#/7,8,6} as a bad cell, or a 2x3 would be left. */
  private Line commented(Line line) {
    // A comment of its own may hide a board if it has no letter, or five tiles' numbers.
    if (line.kind() == Kind.SKIPPED && line.raw().matches("\\P{L}*+|(?>.*?\\b\\d\\d?\\b){5}.*")) {
      warnings.add(line.unreadComment().getMessage());
    }
    Line meant = line.withHashAsBlank();
    boolean mayBeCut = line.hasCells() && meant.kind() == line.kind() && !line.raw().endsWith("#");
    boolean isCut = mayBeCut && Parsed.of(List.of(meant), null).isBoard();
    return isCut ? line.as(line.kind(), meant.cells().replace('*', '#')) : line;
  }

  private static boolean hasManyDigits(Line line) {
    return Symbols.digits(line.raw()) >= DIGITS_OF_A_BOARD;
  }
}
