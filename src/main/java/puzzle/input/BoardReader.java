package puzzle.input;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/**
 * Reads the text of one board, or of a start and its goal, and knows when a typist has finished.
 */
public final class BoardReader {
  /** The most input that one board may take. */
  public static final int MAX_MEBIBYTES = Draft.MAX_MEBIBYTES;

  private final LineReader in;
  private final @Nullable Shape size;
  private final Draft draft;

  /** Follows all that is typed below the title. */
  private Segmenter segmenter;

  /** The braces that are open, as around a start whose goal is yet to come. */
  private int openBraces;

  private BoardReader(LineReader in, @Nullable Shape size) {
    this.in = in;
    this.size = size;
    draft = new Draft(size);
    segmenter = new Segmenter(size);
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

  private BoardText result() {
    return new BoardText(draft, true, size);
  }

  private boolean readLine() {
    Optional<String> raw = in.next();
    if (raw.isPresent()) {
      accept(raw.get());
    }
    return raw.isPresent();
  }

  private void accept(String raw) {
    for (int i = 0; i < raw.length() && raw.charAt(i) != '#'; i++) {
      openBraces += raw.charAt(i) == '{' ? 1 : raw.charAt(i) == '}' ? -1 : 0;
    }
    for (Line line : Line.read(raw, in.number(), draft.last())) {
      boolean mayFollowTitle = line.hasContent() && hasOnlyAPhrase();
      draft.add(line);
      if (mayFollowTitle && Title.heads(draft.text(), size)) {
        segmenter = new Segmenter(size);
      }
      segmenter.follow(line);
    }
  }

  private boolean isFinished() {
    Line phrase = hasOnlyAPhrase() ? draft.text().line(0) : null;
    if (segmenter.hasRaggedRow()
        || (segmenter.hasTwoEmptyLines() && (phrase == null || Title.mayStandAlone(phrase)))) {
      return true;
    }
    boolean moreMustCome =
        (phrase != null && phrase.hasWords())
            || (draft.last().hasRole() && !draft.last().hasContent())
            || openBraces > 0;
    return !moreMustCome && segmenter.hasAllBoards();
  }

  private boolean hasOnlyAPhrase() {
    return draft.text().height() == 1 && draft.text().line(0).kind() == Line.Kind.PHRASE;
  }

  /** Whether the next thing that the pending input says is a label of the goal. */
  private boolean isGoalPending() {
    for (String raw : in.peek().replace('\r', '\n').split("\n", -1)) {
      Line line = Line.read(raw, InputException.NO_LINE, Line.NONE).get(0);
      if (line.hasContent() || line.label() != null) {
        return line.isGoal() && segmenter.isFirstBoard();
      }
    }
    return false;
  }
}
