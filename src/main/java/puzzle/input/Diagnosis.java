package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/**
 * Says why lines are no board. If their layout is the cause, the first fault is only a symptom.
 * Such a cause is found by trying the lines without it.
 */
final class Diagnosis {
  private static final String NAME_OR_TITLE = "put a colon after a name, or # before a title";

  private Diagnosis() {}

  static InputException of(List<Line> all, @Nullable Shape size) {
    InputException cause = ofLayout(all, size);
    Parsed text = Parsed.of(all, size);
    Parsed own = Parsed.of(all, null);
    if (cause != null) {
      return cause;
    } else if (own.isBoard()) {
      return new InputException("--size says " + size + ", but the board is " + own.shape());
    } else if (text.tiles().length < 3 && text.indexOf(Symbols.UNKNOWN, 0) < 0) {
      Line last = all.stream().filter(l -> !l.raw().isBlank()).reduce((a, b) -> b).orElse(null);
      String fault = "holds too few tiles for a board; write a board, or put # before a note";
      return last == null ? new InputException("no board: the input is empty") : last.remark(fault);
    }
    // In 5 3/1 6 8/* 2 4, the first line is more likely a row with a typo than a size.
    boolean isRow = text.rows().firstRagged() == 0 && !text.rows().fit(text.shape());
    return firstFault(isRow ? Parsed.of(Line.withCells(all), false, size) : text);
  }

  private static InputException firstFault(Parsed text) {
    Rows rows = text.rows();
    int unknown = text.indexOf(Symbols.UNKNOWN, 0);
    int blank = text.indexOf(Board.BLANK, 0);
    int second = text.indexOf(Board.BLANK, blank + 1);
    int ragged = rows.firstRagged();
    if (unknown >= 0) {
      boolean isName = unknown == 0 && Words.areIn(rows.cells().get(0));
      String advice = isName ? NAME_OR_TITLE : "a cell is a number, or * for the blank";
      return at(text, unknown, "unknown symbol " + name(text, unknown) + "; " + advice);
    } else if (rows.openBrackets() != 0) {
      return at(text, 0, "a bracket has no partner");
    } else if (ragged > 0) {
      int width = rows.rows().get(0).size();
      String fault = "ragged rows: row 1 has " + Rows.cells(width) + " but row " + (ragged + 1);
      String advice = blank < 0 ? "; a blank drawn as spaces or # is not read; write * or 0" : "";
      return at(text, ragged * width, fault + " has " + rows.rows().get(ragged).size() + advice);
    } else if (blank < 0) {
      return new InputException("no blank; write the empty cell as * or 0");
    } else if (second >= 0) {
      return at(text, second, "two blanks, of which the second is " + name(text, second));
    }
    return rows.fit(text.shape()) ? ofTile(text) : new InputException(ofSize(rows, text.shape()));
  }

  private static String ofSize(Rows rows, @Nullable Shape size) {
    if (size == null && rows.shape(false) != null) {
      return rows + " make neither a square nor 2x3; if none is missing, give --size RxC";
    }
    String rule = size != null ? "--size says " + size : "a board has 2 to 16 rows and columns";
    return rule + ", but this one has " + rows;
  }

  private static InputException ofTile(Parsed text) {
    int missing = 1;
    while (text.indexOf(missing, 0) >= 0) {
      missing++;
    }
    int cell = text.wrong();
    boolean isRepeated = text.tiles()[cell] < text.tiles().length;
    String fault = isRepeated ? " is repeated" : " is too large for a " + text.shape() + " board";
    String tile = name(text, cell).replace("'", "");
    return at(text, cell, "tile " + tile + fault + ", and tile " + missing + " is missing");
  }

  private static String name(Parsed text, int cell) {
    String symbol = text.rows().cells().get(cell);
    return symbol.isEmpty() ? "an empty cell" : UserText.quote(symbol);
  }

  /** A message on the line of that cell, which is found by counting the symbols' characters. */
  private static InputException at(Parsed text, int cell, String problem) {
    List<String> cells = text.rows().cells();
    boolean endsRow = cells.get(cell).isEmpty() && cell % text.rows().rows().get(0).size() > 0;
    int left = String.join("", cells.subList(0, cell)).length() + (endsRow ? 0 : 1);
    int line = 0;
    while (left > String.join("", text.lines().get(line).symbols()).length()) {
      left -= String.join("", text.lines().get(line++).symbols()).length();
    }
    return new InputException(text.lines().get(line).number(), problem);
  }

  /** The cause, if the first lines would be a board with another layout. */
  static @Nullable InputException ofLayout(List<Line> all, @Nullable Shape size) {
    List<Line> text = new ArrayList<>(all.subList(0, Math.min(all.size(), Parsed.MOST_LINES)));
    for (int i = 0; i < text.size() && Line.joined(text).length() < Parsed.MOST_TEXT; i++) {
      Line line = text.set(i, text.get(i).withHashAsBlank());
      if (line.raw().chars().anyMatch(c -> LineReader.isBinary((char) c))) {
        return LineReader.binary(line.number());
      } else if (line.raw().contains("#") && Parsed.of(text, size).isBoard()) {
        return line.unreadComment().adding("if it is the blank, write * or 0");
      }
      text.set(i, line);
    }
    List<Line> lines = Line.withCells(text);
    InputException cause = lines.isEmpty() ? null : inOneLine(lines.get(0), lines.size() == 1);
    return cause != null ? cause : inOtherLines(lines, size);
  }

  private static @Nullable InputException inOneLine(Line line, boolean isAlone) {
    List<String> cells = line.symbols();
    int count = cells.size();
    for (int n = 1; n <= Math.min(count / 2, Symbols.MOST_CELLS); n++) {
      if (count % n == 0 && isWhole(cells.subList(0, n)) && isWhole(cells.subList(n, 2 * n))) {
        return line.remark("holds several boards; write one board on each line");
      }
    }
    // Korf's 15-puzzles have an index before the tiles, and their length after them.
    boolean hasIndex = count > 1 && isWhole(cells.subList(1, count == 18 ? 17 : count));
    if (hasIndex && (isAlone || Symbols.tile(cells.get(0)) < 0)) {
      String other = Parsed.areABoard(cells) ? ", or give --size RxC if it is a tile" : "";
      String advice = Words.areIn(cells.get(0)) ? NAME_OR_TITLE : "remove an index" + other;
      String fault = UserText.quote(cells.get(0)) + " stands before a whole board; " + advice;
      return new InputException(line.number(), fault);
    } else if (line.cells().strip().matches("\\S{3,5}( \\S{3,5}){1,2}") && isWhole(cells)) {
      return line.remark("has rows for cells; put / between the rows, as in 123/405/786");
    }
    return cells.contains(":") ? line.remark("has other keys; keep only the key \"board\"") : null;
  }

  private static @Nullable InputException inOtherLines(List<Line> lines, @Nullable Shape size) {
    int end = Parsed.end(lines, 0);
    boolean hasMore = end < lines.size() && Parsed.of(lines.subList(0, end), size).isBoard();
    if (hasMore && isNoRow(lines.get(end), lines.get(end - 1))) {
      return lines.get(end).remark("stands below a whole board; remove it, or put # before it");
    }
    for (int n = 1; end == 0 && n < Math.min(lines.size(), 4); n++) {
      Line first = lines.get(0);
      boolean isOdd = first.isLabel() || first.statedSize() != null || isNoRow(first, lines.get(n));
      if (isOdd && first.width() > 0 && Parsed.end(lines, n) > 0) {
        String advice = "if it is a title or counts the boards, put # before it";
        return first.remark("stands above a board, but is not its size; " + advice);
      }
    }
    return null;
  }

  /** Whether the symbols are a board that people would write on one line. */
  private static boolean isWhole(List<String> symbols) {
    return String.join("", symbols).length() >= Rows.FEWEST_FLAT && Parsed.areABoard(symbols);
  }

  /** Whether the line is a note or a count, and not a row with a typo beside the given row. */
  private static boolean isNoRow(Line line, Line row) {
    boolean isNote = line.symbols().size() <= 2 && Words.areIn(line.text());
    return isNote || line.width() < row.width() - 1;
  }
}
