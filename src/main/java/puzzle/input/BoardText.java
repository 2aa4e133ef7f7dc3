package puzzle.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/**
 * The text of one board, or of a start and its goal, read but not yet checked. A flat board can
 * still take several shapes.
 */
public final class BoardText {
  private final Block text;
  private final boolean isBlank;

  /** The start and the goal in the text's order, or nothing if it is one board. */
  private final List<BoardText> pair = new ArrayList<>();

  private final List<String> warnings = new ArrayList<>();

  private BoardText(Block board) {
    text = board;
    isBlank = false;
  }

  BoardText(Draft draft, boolean mayHaveTitle, @Nullable Shape size) {
    isBlank = draft.isBlank();
    text = mayHaveTitle ? withoutTitle(draft.text(), size) : draft.text();
    List<Block> blocks = Seam.split(text);
    if (blocks.size() > 1) {
      Block second = blocks.get(1);
      pair.add(new BoardText(blocks.get(0)));
      pair.add(new BoardText(second.isGoal() ? second : withoutTitle(second, null)));
      warn(Seam.warning(text, blocks.get(0).height()));
    }
    warnings.addAll(draft.warnings());
  }

  /** Text from the command line, where there are no titles and no line numbers. */
  public static BoardText of(String argument) {
    LineReader in =
        new LineReader(new ByteArrayInputStream(argument.getBytes(UTF_8)), Draft.MAX_MEBIBYTES);
    Draft draft = new Draft(null);
    for (Optional<String> raw = in.next(); raw.isPresent(); raw = in.next()) {
      for (Line line : Line.read(raw.get(), InputException.NO_LINE, draft.last())) {
        draft.add(line);
      }
    }
    return new BoardText(draft, false, null);
  }

  private Block withoutTitle(Block block, @Nullable Shape size) {
    if (block.isEmpty() || block.line(0).kind() != Line.Kind.PHRASE || !Title.heads(block, size)) {
      return block;
    }
    warn(Title.warning(block.line(0)));
    return block.from(1);
  }

  private void warn(@Nullable String sentence) {
    if (sentence != null) {
      warnings.add(sentence);
    }
  }

  /**
   * The boards in the text's order: two if exactly one of two is labelled as the goal, else one.
   */
  public List<BoardText> boards() {
    return pair.isEmpty() ? List.of(this) : List.copyOf(pair);
  }

  /** A sentence for each line that was passed over, but may have been meant as cells. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** The one board that the text must be, which must have the given size if there is one. */
  public Board toBoard(@Nullable Shape size) {
    if (isBlank) {
      throw new InputException("no board: the input is empty");
    }
    Parsed parsed = text.parse(size);
    InputException fault = parsed.fault();
    if (fault != null) {
      throw Diagnosis.alone(fault, text, size);
    }
    return parsed.validBoard();
  }

  /** Checks all that can be checked before the shape is known. */
  public void validate() {
    toBoard(ShapeFinder.anyFor(text.layout()));
  }

  /** The board as the goal for boards of this shape. */
  public Board toGoal(Shape shape) {
    if (!ShapeFinder.fits(text.layout(), shape)) {
      throw new InputException(
          "the board is " + shape + ", but the goal has " + ShapeFinder.describe(text.layout()));
    }
    return toBoard(shape);
  }

  /** Whether the text begins with a board that is labelled as the goal. */
  public boolean isGoal() {
    return text.isGoal();
  }
}
