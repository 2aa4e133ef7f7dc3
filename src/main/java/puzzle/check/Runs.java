package puzzle.check;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.input.Symbols;

/**
 * The runs of tiles in one line of an answer: stretches of cells that no word or colon interrupts.
 *
 * @param runs the runs that hold a digit, so that a dashed rule is none
 * @param isProse whether the line also holds words, or tiles without separators, either of which
 *     could be a message that only looks like part of a board
 */
record Runs(List<List<Integer>> runs, boolean isProse) {
  /** A leading {@code 3.} or {@code 3)}, a {@code 3 x 3}, and a prompt's example. */
  private static final Pattern NO_TILES =
      Pattern.compile(
          "^\\s*+\\d++[.)](?=\\s++\\S)|\\b(\\d\\d?) x \\1\\b"
              + "|\\b(?:e\\.g\\.|for example|such as|example:|ex:):?[^:)]*+",
          Pattern.CASE_INSENSITIVE);

  /** A blank printed as nothing: between quotes, between brackets, or between two separators. */
  private static final Pattern EMPTY_CELL =
      Pattern.compile("(?<=[\\[(,] ?)(?:' ?'|\" ?\")|\\[ ++]|(?<=[|│]) ++(?=[|│])|(?<=,) *+(?=,)");

  private static final Pattern PIECE =
      Pattern.compile("-*>|[:=<→]|(?:(?!-+>)[^\\s\\h,;|/\\[\\](){}'\"─-╿\\uFEFF:=<>→])++");

  static Runs in(String line, Shape shape) {
    String text = EMPTY_CELL.matcher(NO_TILES.matcher(line).replaceAll(":")).replaceAll(" * ");
    List<List<Integer>> runs = new ArrayList<>();
    List<Integer> run = new ArrayList<>();
    boolean prose = false;
    for (Matcher pieces = PIECE.matcher(text); pieces.find(); ) {
      String piece = pieces.group();
      if (isPackedRowOrBoard(piece, shape)) {
        piece.chars().forEach(c -> append(runs, run, Symbols.value(Character.toString(c))));
        prose = true;
      } else {
        int value = Symbols.value(piece);
        append(runs, run, value);
        prose |= value == Symbols.UNKNOWN && Character.isLetter(piece.charAt(0));
      }
    }
    append(runs, run, Symbols.UNKNOWN);
    return new Runs(runs, prose);
  }

  private static boolean isPackedRowOrBoard(String piece, Shape shape) {
    return shape.cells() <= 10
        && (piece.length() == shape.columns() || piece.length() == shape.cells())
        && Symbols.isPacked(piece);
  }

  /** Adds a tile to the open run. Anything else ends that run. */
  private static void append(List<List<Integer>> runs, List<Integer> run, int value) {
    if (value != Symbols.UNKNOWN) {
      run.add(value);
      return;
    }
    if (run.stream().anyMatch(tile -> tile != Board.BLANK)) {
      runs.add(List.copyOf(run));
    }
    run.clear();
  }
}
