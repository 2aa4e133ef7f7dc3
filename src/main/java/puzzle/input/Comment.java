package puzzle.input;

import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/** A {@code #} always begins a comment. This tells when its writer may have meant the blank. */
final class Comment {
  private Comment() {}

  /** Whether the comment takes away part of a one-line board, as in {@code 1234#5786}. */
  static boolean cutsABoard(Line line, @Nullable Shape size) {
    if (!line.hasDoubtfulComment()) {
      return false;
    }
    Block meant = withBlank(line);
    return (meant.layout().isOneLineBoard(size) && meant.isBoard(size))
        || (line.hasWords() && line.hasDigitsForABoard());
  }

  /** What to say of a doubtful comment, if it may hide a board and no error will say so. */
  static @Nullable String warning(Line line, @Nullable Shape size) {
    Block meant = withBlank(line);
    boolean isSuspect;
    if (line.hasContent()) {
      isSuspect = meant.isBoard(size) && Block.of(line).isBoard(size);
    } else {
      isSuspect =
          meant.layout().isOneLineBoard(size)
              && meant.layout().cells().size() >= Symbols.FEWEST_CELLS
              && Tiles.notOneBlank(meant.layout().cells()) == null;
    }
    return isSuspect ? notRead(line).getMessage() : null;
  }

  /** The cause of the block's fault, if it lacks a blank that a comment may have taken. */
  static @Nullable InputException fault(Block block) {
    Line line = block.doubtfulLine();
    if (line == null) {
      return null;
    }
    Layout layout = block.layout();
    boolean isCause =
        line.hasContent()
            ? line.hasWords() || !Cells.hasBlank(layout.rows(), false)
            : Tiles.unknownSymbol(layout.cells()) == null && !Cells.hasBlank(layout.rows(), true);
    return isCause ? notRead(line) : null;
  }

  private static Block withBlank(Line line) {
    int at = line.raw().indexOf('#');
    String meant = line.raw().substring(0, at) + '*' + line.raw().substring(at + 1);
    if (line.hasContent() && !line.hasWideComma()) {
      meant = Token.joined(meant); // the cells have no wide commas, so the comment's are prose
    }
    return Block.of(Line.read(meant, line.number(), Line.NONE).get(0));
  }

  private static InputException notRead(Line line) {
    return new InputException(
        line.number(),
        "# begins a comment, so "
            + UserText.quote(line.raw().substring(line.raw().indexOf('#')).strip())
            + " is not read; if it is the blank, write * or 0");
  }
}
