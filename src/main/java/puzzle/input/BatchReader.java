package puzzle.input;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/** Reads a stream of boards, and hands each on as soon as its text is complete. */
public final class BatchReader {
  /** Takes what a batch holds, in input order. */
  public interface Sink {
    void board(Board board, int line);

    void error(InputException error);

    /** The reader is about to wait for input: the time to answer what was asked so far. */
    void waiting();

    /** The board that comes next, from this line, is labelled as a goal. */
    default void labelledAsGoal(int line) {}

    /** A line was passed over, but may have been meant as cells. The sentence names it. */
    default void warn(String sentence) {}
  }

  private final LineReader in;
  private final @Nullable Shape size;
  private final Sink sink;
  private final PlainLine plainLine = new PlainLine();

  private Stretch stretch;

  /** The first line, while it may be a title and the next has not come to tell. */
  private @Nullable Line held;

  private boolean isHeldSetOff;
  private boolean atStart = true;

  /** Whether a heading or a fence has come. */
  private boolean isHeaded;

  private Line last = Line.NONE;

  private BatchReader(LineReader in, @Nullable Shape size, Sink sink) {
    this.in = in;
    this.size = size;
    this.sink = sink;
    stretch = new Stretch(size);
  }

  public static void read(InputStream stream, @Nullable Shape size, Sink sink) {
    LineReader in = new LineReader(stream, Draft.MAX_MEBIBYTES);
    in.beforeWaiting(sink::waiting);
    new BatchReader(in, size, sink).readAll();
  }

  private void readAll() {
    while (true) {
      if (!stretch.holdsABoard()) {
        in.resetLimit();
      }
      Optional<String> raw;
      try {
        raw = in.next();
      } catch (InputException e) {
        if (passesOver(e)) {
          continue;
        }
        return;
      }
      if (raw.isEmpty()) {
        release(null);
        endStretch();
        return;
      }
      accept(raw.get());
    }
  }

  /** One huge line is passed over. A binary file or a failed read ends all. */
  private boolean passesOver(InputException fault) {
    boolean isHugeLine = in.isOverLimit();
    release(Line.NONE);
    if (isHugeLine) {
      endStretch();
    }
    sink.error(fault);
    if (isHugeLine) {
      in.skipRestOfLine();
    }
    return isHugeLine;
  }

  private void accept(String raw) {
    boolean isFree = size == null && held == null && last.label() == null && stretch.isEmpty();
    Optional<Board> plain = isFree ? plainLine.read(raw) : Optional.empty();
    if (plain.isPresent()) {
      atStart = false;
      sink.board(plain.get(), in.number());
      return;
    }
    for (Line line : Line.read(raw, in.number(), last)) {
      accept(line);
      last = line.hasContent() ? Line.NONE : line;
      isHeaded |= last.label() != null || line.kind() == Line.Kind.FENCE;
    }
  }

  private void accept(Line line) {
    boolean isFirst = atStart && line.hasContent();
    atStart &= !isFirst;
    if (isFirst && Title.mayHeadBatch(line, isHeaded, size)) {
      held = line;
      return;
    }
    isHeldSetOff |= held != null && line.isEmpty();
    if (line.hasContent()) {
      release(line);
    }
    warn(line.hasDoubtfulComment() ? Comment.warning(line, size) : null);
    cut(line);
  }

  /** An empty line, a board on one line and a new start or goal are sure ends of a board. */
  private void cut(Line line) {
    Block alone = Block.of(line);
    boolean standsAlone = line.hasContent() && stretch.standsAlone(alone);
    if (line.isEmpty() || standsAlone || (line.hasContent() && stretch.endsAbove(line))) {
      endStretch();
    }
    if (!line.isEmpty()) {
      handOn(standsAlone ? List.of(Entry.of(alone, size)) : stretch.add(line));
    }
  }

  private void endStretch() {
    handOn(stretch.end());
    stretch = new Stretch(size);
  }

  /** Drops the held line if the line below shows it to be a title. Alone, it is none. */
  private void release(@Nullable Line below) {
    Line first = held;
    held = null;
    if (first != null && below != null && Title.headsBatch(first, below, isHeldSetOff, size)) {
      warn(Title.warning(first));
    } else if (first != null) {
      cut(first);
      if (isHeldSetOff) {
        endStretch();
      }
    }
  }

  private void warn(@Nullable String sentence) {
    if (sentence != null) {
      sink.warn(sentence);
    }
  }

  private void handOn(List<Entry> entries) {
    for (Entry entry : entries) {
      in.resetLimit();
      if (entry.isGoal()) {
        sink.labelledAsGoal(entry.line());
      }
      if (entry.board() != null) {
        sink.board(entry.board(), entry.line());
      } else {
        sink.error(requireNonNull(entry.fault()));
      }
    }
  }
}
