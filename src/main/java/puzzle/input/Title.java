package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/**
 * Tells a title from a board. A title is a first line with a word and at most one number. But
 * {@code easy,413726580} fits that rule too, and is a board. So the lines below it decide. If a
 * title has enough digits for a board, the user gets a warning.
 */
final class Title {
  private Title() {}

  /** Whether the text of one puzzle begins with a title. */
  static boolean heads(Block text, @Nullable Shape size) {
    if (text.height() < 2 || !mayBe(text.line(0)) || isRow(text.line(0), text.line(1))) {
      return false;
    }
    Block withIt = Seam.split(text).get(0);
    if ((withIt.height() > 1 || withIt.isGoal()) && withIt.isBoard(size)) {
      return false;
    }
    List<Block> below = Seam.split(text.from(1));
    return below.size() > 1 || !isBoardAbove(text.line(0), below.get(0), size);
  }

  /** Whether the line is a second board like the one below it, or the start of the goal below. */
  private static boolean isBoardAbove(Line first, Block below, @Nullable Shape size) {
    String cells = packedCells(first);
    int surplus = cells.length() - below.layout().width();
    if (Block.of(first).isBoard(size)) {
      return below.isGoal() || surplus == 0 || isSameForm(first, below.line(0));
    }
    return below.isGoal() && Math.abs(surplus) <= 1 && Symbols.isNearlyABoard(cells);
  }

  /**
   * Whether a batch's first line must wait for the next. One that is surely a board must not: a
   * script that holds the batch open wants its answer first.
   *
   * @param isHeaded whether a heading or a fence is above it, so that {@code Start: 5} is no title
   */
  static boolean mayHeadBatch(Line first, boolean isHeaded, @Nullable Shape size) {
    return mayBe(first)
        && (!isHeaded || first.hasWords())
        && !Block.of(first).isBoard(size)
        && !isNameBeforeCells(first);
  }

  /**
   * Wide commas make {@code easy，1，2，3，4，5，0} look like a title with a list, but a list has no
   * blank.
   */
  private static boolean isNameBeforeCells(Line line) {
    List<Token> cells = new ArrayList<>();
    for (Token symbol : line.symbols()) {
      if (symbol.value() != Symbols.UNKNOWN) {
        cells.add(symbol);
      }
    }
    return line.hasWideComma()
        && cells.size() >= Layout.CELLS_OF_A_FLAT_BOARD
        && Cells.hasBlank(List.of(cells), false);
  }

  /**
   * Whether a line that {@linkplain #mayHeadBatch may} be a batch's title is one.
   *
   * @param isSetOff whether an empty line lies between the two
   */
  static boolean headsBatch(Line first, Line below, boolean isSetOff, @Nullable Shape size) {
    if (!isSetOff && isRow(first, below)) {
      return false;
    }
    String cells = packedCells(first);
    Layout next = Block.of(below).layout();
    int surplus = cells.length() - next.width();
    boolean isItsLike =
        surplus == 0
            || surplus == 1
            || (surplus == -1 && ShapeFinder.isUsual(cells.length()))
            || isSameForm(first, below);
    boolean isDamagedBoard = Symbols.isNearlyABoard(cells) && hasLabelBefore(first, cells);
    if (!isDamagedBoard || !next.isOneLineBoard(size) || !isItsLike) {
      return true;
    }
    // Above bare boards, Student ID: 115620964 is a title, and easy,413726580 is not.
    Block unlabelled = Block.of(Line.read(cells, first.number(), Line.NONE).get(0));
    return !isNamed(below) && !unlabelled.isBoardOfSomeShape();
  }

  /** Whether the line has a label, or a name in place of one, as in {@code hard,123405786}. */
  private static boolean isNamed(Line line) {
    List<Token> symbols = line.symbols();
    return line.label() != null
        || (symbols.size() > 1
            && symbols.get(0).value() == Symbols.UNKNOWN
            && Symbols.isLetter(symbols.get(0).text().charAt(0)));
  }

  /** What to tell the user, if the title could have been a board. */
  static @Nullable String warning(Line title) {
    if (!title.hasDigitsForABoard()) {
      return null;
    }
    String quoted = UserText.quote(title.raw().strip());
    return new InputException(title.number(), quoted + " was taken for a title, not a board")
        .getMessage();
  }

  /** Whether a typist who stops after this line has meant it as a board. */
  static boolean mayStandAlone(Line first) {
    boolean isCells = !first.hasWords() && first.symbols().size() >= Symbols.FEWEST_CELLS;
    return (isCells && first.hasWideComma())
        || first.isGoal()
        || packedCells(first).length() >= Layout.CELLS_OF_A_FLAT_BOARD;
  }

  /**
   * A label before several cells is no title, and nor is {@code start 413726580}. But a list such
   * as {@code Exercises: 1、2} may be one.
   */
  private static boolean mayBe(Line first) {
    return first.kind() == Line.Kind.PHRASE
        && (first.hasWords() || first.symbols().size() == 1 || first.hasWideComma())
        && !(words(first).hasRole() && Symbols.isNearlyABoard(packedCells(first)));
  }

  /** Whether it is {@code Start: 123} or {@code Start: 1，2，3}, with its like below. */
  private static boolean isRow(Line first, Line below) {
    if (!first.hasWords() && first.hasWideComma()) {
      return below.hasWideComma();
    }
    if (first.hasWords() || below.symbols().size() != 1) {
      return false;
    }
    int length = first.symbols().get(0).text().length();
    return length < Layout.CELLS_OF_A_FLAT_BOARD
        && length == below.symbols().get(0).text().length();
  }

  private static boolean isSameForm(Line first, Line below) {
    return below.hasWords() || words(first).words().equals(words(below).words());
  }

  /** Whether a colon, a comma or {@code =} sets the cells off, and they are no name themselves. */
  private static boolean hasLabelBefore(Line line, String cells) {
    boolean isSetOff = line.label() != null;
    for (Token token : line.tokens()) {
      if (token.isRun()) {
        break;
      }
      isSetOff |= token.kind() == Token.Kind.COMMA;
    }
    return isSetOff && !Symbols.isWord(cells);
  }

  /** The longest run of cells without separators, with the rows that slashes join to it. */
  private static String packedCells(Line line) {
    if (line.hasWideComma()) {
      return ""; // as in a name and a student's number
    }
    String longest = "";
    String run = "";
    boolean afterSlash = false;
    for (Token token : line.tokens()) {
      if (token.isRun() || (afterSlash && Symbols.isPacked(token.text()))) {
        run = afterSlash && run.length() < Symbols.MOST_PACKED ? run + token.text() : token.text();
        longest = run.length() > longest.length() ? run : longest;
      }
      afterSlash = token.kind() == Token.Kind.SLASH;
    }
    return longest;
  }

  /** The line's label, or the words that it holds in place of one. */
  private static Label words(Line line) {
    Label label = line.label();
    List<Token> symbols = line.symbols();
    return label != null ? label : Label.of(symbols.isEmpty() ? "" : symbols.get(0).text());
  }
}
