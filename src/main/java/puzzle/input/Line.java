package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/** Says what one line is. Its cells are what is left for a board, and may be empty. */
record Line(int number, String raw, Kind kind, String cells) {
  enum Kind {
    /** Separators at most, or Markdown's code fence. */
    GAP,
    /** A comment, braces, or a ruled line inside a table. */
    SKIPPED,
    /** A ruled line, which may part two boards. */
    RULE,
    CELLS,
    /** A heading, or a label with no role. Cells may follow any label. */
    LABEL,
    START,
    GOAL
  }

  /** The line, or its two halves if it holds a start and a goal. */
  static List<Line> read(String raw, int number) {
    Line line = new Line(number, raw, Kind.CELLS, raw);
    if (isPlain(raw) && !isEmpty(raw)) {
      return List.of(line);
    }
    String text = line.text();
    if (isEmpty(text)) {
      return List.of(line.as(Symbols.count(raw, "#({}") > 0 ? Kind.SKIPPED : Kind.GAP, ""));
    }
    // No row has three blanks. Markdown's shortest rule is -|-.
    int strokes = Symbols.count(text, "-=_~*+:");
    boolean isDrawn = strokes + Symbols.count(text, " \t,") == text.length();
    if (isDrawn && (strokes >= 3 || text.replace(" ", "").contains("-,-"))) {
      boolean isCross = text.strip().startsWith("-") && text.contains("+-");
      return List.of(line.as(isCross || raw.contains("|") ? Kind.SKIPPED : Kind.RULE, ""));
    }
    return isPlain(text) ? List.of(line.as(Kind.CELLS, text)) : Words.read(line, text);
  }

  /** Whether it is only numbers, separators and one star at most. */
  static boolean isPlain(String text) {
    int others = text.length() - Symbols.digits(text) - Symbols.count(text, Symbols.SEPARATORS);
    return others == 0 || (others == 1 && text.contains("*"));
  }

  static boolean isEmpty(String text) {
    return Symbols.count(text, " \t,;/{}，、") == text.length();
  }

  /** The line less its comment and the solver's own labels, with plain separators and strokes. */
  String text() {
    String text = raw.contains("#") ? raw.substring(0, raw.indexOf('#')) : raw;
    text = text.replace("(Initial input state)", "").replace("(Goal state)", "").replace('│', '|');
    if (text.strip().startsWith("|") && text.strip().endsWith("|")) {
      text = text.substring(0, text.lastIndexOf('|')); // no empty cell follows a table's frame
    }
    char[] plain = text.toCharArray();
    for (int i = 0; i < plain.length; i++) { // a form feed and Ctrl-Z mean as little as a quote
      char c = plain[i];
      boolean isSpace = Character.isSpaceChar(c) || "\"'`‘’“”\f\032".indexOf(c) >= 0;
      plain[i] = isSpace ? ' ' : c == '|' ? ',' : c >= '─' && c <= '╿' ? '-' : c;
    }
    return new String(plain);
  }

  /** Wide commas become plain only here, since {@code 1、2} in a label is one number. */
  Line as(Kind newKind, String text) {
    return new Line(number, raw, newKind, text.replace('，', ',').replace('、', ','));
  }

  /** What the line would be if its {@code #} were the blank. */
  Line withHashAsBlank() {
    return read(raw.replace('#', '*'), number).get(0);
  }

  boolean hasCells() {
    return !cells.isEmpty();
  }

  boolean hasRole() {
    return kind == Kind.START || kind == Kind.GOAL;
  }

  boolean isLabel() {
    return kind == Kind.LABEL || hasRole();
  }

  List<String> symbols() {
    return Symbols.in(cells);
  }

  /** About how many cells it has. {@code *13} has three, and {@code easy,4137z6580} has nine. */
  int width() {
    List<String> all = symbols();
    boolean isPacked = all.size() == 1 || (all.size() == 2 && Symbols.tile(all.get(0)) < 0);
    String last = isPacked ? all.get(all.size() - 1) : "";
    boolean isOneCell = !Symbols.isNumber(last) && Symbols.fits(last, Symbols.MOST_CELLS);
    return isOneCell ? all.size() : last.length();
  }

  boolean isOneTile() {
    return symbols().size() == 1 && Symbols.fits(symbols().get(0), Symbols.MOST_CELLS);
  }

  /** The size that it gives if it is a size line: {@code 3}, {@code 2 3} or {@code 2x3}. */
  @Nullable Shape statedSize() {
    boolean isRow = Symbols.count(cells, "/[(") > 0 || cells.strip().startsWith("0");
    List<String> sides = isRow ? List.of() : symbols();
    if (sides.size() == 1) {
      sides = List.of(sides.get(0).replace('X', 'x').replace('×', 'x').split("x", -1));
    }
    int rows = sides.size() == 1 || sides.size() == 2 ? Symbols.value(sides.get(0)) : 0;
    int columns = sides.size() == 2 ? Symbols.value(sides.get(1)) : rows;
    return Shape.isSupported(rows, columns) ? Shape.of(rows, columns) : null;
  }

  /** A sentence that begins by quoting the line. */
  InputException remark(String rest) {
    return new InputException(number, UserText.quote(raw.strip()) + " " + rest);
  }

  InputException unreadComment() {
    String comment = UserText.quote(raw.substring(raw.indexOf('#')).strip());
    return new InputException(number, "# begins a comment, so " + comment + " is not read");
  }

  static List<Line> withCells(List<Line> lines) {
    List<Line> kept = new ArrayList<>(lines.size());
    for (Line line : lines) {
      if (line.hasCells()) {
        kept.add(line);
      }
    }
    return kept;
  }

  /** The cells of the lines, with a line end after each. */
  static String joined(List<Line> lines) {
    StringBuilder text = new StringBuilder();
    for (Line line : lines) {
      text.append(line.cells).append('\n');
    }
    return text.toString();
  }
}
