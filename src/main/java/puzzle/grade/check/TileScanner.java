package puzzle.grade.check;

import java.nio.ShortBuffer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.input.Symbols;

/** Finds the tiles in one line of an answer, in a single pass. */
final class TileScanner {
  /**
   * A stretch of cells that no word or colon interrupts.
   *
   * @param isPacked whether they have no separators, so that they may as well be a number
   */
  record Run(ShortBuffer tiles, boolean isPacked) {
    int size() {
      return tiles.limit();
    }

    Run withBlankAt(int place) {
      ShortBuffer longer =
          ShortBuffer.allocate(size() + 1)
              .put(tiles.slice(0, place))
              .put((short) Board.BLANK)
              .put(tiles.slice(place, size() - place));
      return new Run(longer.flip(), isPacked);
    }

    Run part(int from, int size) {
      return new Run(tiles.slice(from, size), isPacked);
    }
  }

  /** A leading {@code 3.} or {@code 3)}, a {@code 3 x 3}, a prompt's example, and a timing. */
  private static final String NO_TILES =
      "^\\s*+\\d++[.)](?=\\s++\\S)|(?<side>\\d\\d?) x \\k<side>\\b"
          + "|(?:e\\.g\\.|for example|such as|example:|ex:):?[^:)]*+"
          + "|\\d[\\d.]*+ ?(?:[nmµ]?s|secs?|(?:nano|milli)?seconds)\\b"
          + "|(?:(?:run)?times?|timings?|elapsed)(?: taken)?(?: \\(\\w++\\))? ?[:=] *+"
          + "(?:[\\d.]++(?! \\d )|\\[[\\d., ]*+])";

  /** A blank printed as nothing: between quotes, between brackets, or between two separators. */
  private static final String EMPTY_CELL =
      "(?<=[\\[(,] ?)(?:' ?'|\" ?\")|\\[ ++]|(?<=[|│]) ++(?=[|│])|(?<=,) *+(?=,)";

  private static final String SYMBOL = "[^\\s\\h,;|/\\[\\](){}'\"─-╿:=<>→]++";

  /** What matches none of these separates cells. The first is the commonest symbol, for speed. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?i)[\\d*](?=[ /][\\d*]|$)|(?<end>[:=<>→]|%s)|(?<empty>%s)|\\[|]|%s"
              .formatted(NO_TILES, EMPTY_CELL, SYMBOL));

  /** A tile in an array of floats. */
  private static final Pattern WHOLE_FLOAT = Pattern.compile("\\d{1,3}\\.0?");

  private final Shape shape;
  private final Consumer<Run> listener;

  /** The line's tiles so far. Those from {@code runStart} on are the open run. */
  private final ShortBuffer tiles;

  private int runStart;
  private int numbersInRun;
  private boolean runIsPacked;
  private boolean inBrackets;

  private TileScanner(String line, Shape shape, Consumer<Run> listener) {
    this.shape = shape;
    this.listener = listener;
    this.tiles = ShortBuffer.allocate(line.length());
  }

  /** Gives the listener each run of the line, but for rules such as {@code - - -}. */
  static void scan(String line, Shape shape, Consumer<Run> listener) {
    TileScanner scanner = new TileScanner(line, shape, listener);
    for (Matcher token = TOKEN.matcher(line); token.find(); ) {
      if (token.start("end") >= 0) {
        scanner.endRun();
      } else if (token.start("empty") >= 0) {
        scanner.add(Board.BLANK, false);
      } else {
        scanner.read(line.substring(token.start(), endBeforeArrow(line, token)));
      }
    }
    scanner.endRun();
  }

  /** The dashes of a {@code -->} are no part of the symbol before it. */
  private static int endBeforeArrow(String line, Matcher token) {
    int end = token.end();
    if (line.startsWith(">", end)) {
      while (end > token.start() && line.charAt(end - 1) == '-') {
        end--;
      }
    }
    return end;
  }

  private void read(String symbol) {
    if (symbol.equals("[") || symbol.equals("]")) {
      inBrackets = symbol.equals("[");
    } else if (inBrackets && isFloat(symbol)) {
      add(Symbols.value(symbol.substring(0, symbol.indexOf('.'))), false);
    } else if (isPacked(symbol)) {
      symbol.chars().forEach(c -> add(Symbols.value(Character.toString(c)), true));
      if (symbol.length() == shape.cells()) {
        endRun();
      }
    } else if (symbol.length() > 1 && symbol.contains(".")) {
      if (!symbol.startsWith("np.int")) { // NumPy's lists show each tile as np.int64(3)
        endRun();
      }
    } else {
      add(Symbols.value(symbol), false);
    }
  }

  private boolean isFloat(String symbol) {
    return WHOLE_FLOAT.matcher(symbol).matches() && (symbol.charAt(1) == '.' || !isPacked(symbol));
  }

  private boolean isPacked(String symbol) {
    return shape.cells() <= 10
        && (symbol.length() == shape.columns() || symbol.length() == shape.cells())
        && Symbols.isPacked(symbol)
        && !(symbol.contains(".") && symbol.contains("0")); // a decimal, not two blanks
  }

  /** Anything but a tile ends the open run, and so does a tile written the other way. */
  private void add(int tile, boolean isPacked) {
    if (tile == Symbols.UNKNOWN || isPacked != runIsPacked) {
      endRun();
    }
    if (tile != Symbols.UNKNOWN) {
      tiles.put((short) Math.min(tile, shape.cells()));
      runIsPacked = isPacked;
      numbersInRun += tile == Board.BLANK ? 0 : 1;
    }
  }

  private void endRun() {
    int size = tiles.position() - runStart;
    boolean isRuledHeading = // as in "- 1 -"
        numbersInRun == 1
            && tiles.get(runStart) == Board.BLANK
            && tiles.get(runStart + size - 1) == Board.BLANK;
    if (numbersInRun > 0 && !isRuledHeading) {
      listener.accept(new Run(tiles.slice(runStart, size), runIsPacked));
    }
    runStart += size;
    numbersInRun = 0;
  }
}
