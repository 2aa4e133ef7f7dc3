package puzzle.input;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/**
 * Reads the text of one board, or of a start and its goal, and knows when a typist has finished.
 */
public final class BoardReader {
  /** The most input that one board may take. */
  public static final int MAX_MEBIBYTES = 1;

  private final LineReader in;
  private final @Nullable Shape size;

  /** Everything that has been read. */
  private final Draft text = new Draft();

  /** The board that is being typed: the text less a title and a board that came before. */
  private Draft board = new Draft();

  private boolean isSecondBoard;
  private boolean isBlank = true;
  private Line last = Line.NONE;

  /** The empty lines that have just been read. */
  private int emptyLines;

  /** How many of the board's lines came after an empty line, not counting its first. */
  private int spacedLines;

  /** The braces that are open, as around a start whose goal is yet to come. */
  private int openBraces;

  private BoardReader(LineReader in, @Nullable Shape size) {
    this.in = in;
    this.size = size;
  }

  /** Reads to the end, however slowly the input comes. */
  public static BoardText readAll(LineReader in, @Nullable Shape size) {
    BoardReader reader = new BoardReader(in, size);
    while (reader.readLine()) {
      // only the end of the input ends the text
    }
    return reader.result();
  }

  /** Reads to the end, or until the text looks whole and no more input is pending. */
  public static BoardText read(LineReader in, @Nullable Shape size) {
    BoardReader reader = new BoardReader(in, size);
    while (reader.readLine() && (in.isPending() || !reader.isFinished())) {
      // the typist goes on
    }
    return reader.result();
  }

  /** Reads until the text looks whole and no goal is pending, and leaves the rest to the caller. */
  public static BoardText readFirst(LineReader in, @Nullable Shape size) {
    BoardReader reader = new BoardReader(in, size);
    while (reader.readLine() && (!reader.isFinished() || reader.isGoalPending())) {
      // the typist goes on
    }
    return reader.result();
  }

  /** A command-line argument, which has no title and no line numbers. */
  static BoardText readArgument(LineReader in) {
    BoardReader reader = new BoardReader(in, null);
    for (Optional<String> raw = in.next(); raw.isPresent(); raw = in.next()) {
      reader.accept(raw.get(), InputException.NO_LINE);
    }
    return new BoardText(reader.text.lines(), reader.isBlank);
  }

  private BoardText result() {
    List<Line> lines = text.lines();
    boolean mayHaveTitle = !lines.isEmpty() && lines.get(0).couldBeTitle();
    return new BoardText(mayHaveTitle ? Title.strip(lines, size) : lines, isBlank);
  }

  private boolean readLine() {
    Optional<String> raw = in.next();
    if (raw.isPresent()) {
      accept(raw.get(), in.number());
    }
    return raw.isPresent();
  }

  private void accept(String raw, int number) {
    isBlank &= raw.isBlank();
    for (int i = 0; i < raw.length() && raw.charAt(i) != '#'; i++) {
      openBraces += raw.charAt(i) == '{' ? 1 : raw.charAt(i) == '}' ? -1 : 0;
    }
    for (Line line : Line.read(raw, number, last)) {
      if (line.hasContent()) {
        add(line);
      }
      emptyLines = line.isEmpty() ? emptyLines + 1 : 0;
      last = line;
    }
  }

  private void add(Line line) {
    boolean afterTitle =
        hasOnlyAPossibleTitle()
            && Title.strip(List.of(board.lines().get(0), line), size).size() == 1;
    boolean afterBoard = !afterTitle && (board.endsBefore(line) || (awaitsStart() && looksWhole()));
    if (afterTitle || afterBoard) {
      isSecondBoard |= afterBoard;
      board = new Draft();
      spacedLines = 0;
    }
    spacedLines += emptyLines > 0 && !board.lines().isEmpty() ? 1 : 0;
    board.add(line);
    text.add(line);
  }

  private boolean isFinished() {
    boolean twoEmptyLines = emptyLines >= 2 + spacing();
    if (board.lines().isEmpty()) {
      return false;
    }
    if (hasOnlyAPossibleTitle()) {
      Line first = board.lines().get(0);
      twoEmptyLines &= Title.holdsABoard(first) || first.isGoal();
      if (first.hasWords()) {
        return twoEmptyLines;
      }
    }
    boolean afterHeading = last.hasRole() && !last.hasContent();
    return twoEmptyLines || (!awaitsStart() && !afterHeading && openBraces <= 0 && looksWhole());
  }

  private boolean looksWhole() {
    return board.looksWhole(size, emptyLines == 1 + spacing());
  }

  /** One if an empty line follows every row, so that it takes one more to mean anything. */
  private int spacing() {
    return spacedLines > 0 && spacedLines == board.lines().size() - 1 ? 1 : 0;
  }

  private boolean awaitsStart() {
    return board.isGoal() && !isSecondBoard;
  }

  private boolean hasOnlyAPossibleTitle() {
    return text.lines().size() == 1 && text.lines().get(0).couldBeTitle();
  }

  /** Whether the next thing that the pending input says is a label of the goal. */
  private boolean isGoalPending() {
    for (String raw : in.peek().replace('\r', '\n').split("\n", -1)) {
      Line line = Line.read(raw, InputException.NO_LINE, Line.NONE).get(0);
      if (line.hasContent() || line.label() != null) {
        return line.isGoal() && !isSecondBoard;
      }
    }
    return false;
  }
}
