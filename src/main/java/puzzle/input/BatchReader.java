package puzzle.input;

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
    default void hint(String sentence) {}
  }

  private final LineReader in;
  private final @Nullable Shape size;
  private final Sink sink;
  private final Segmenter segmenter;
  private final PlainLine plainLine = new PlainLine();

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
    segmenter = new Segmenter(size);
  }

  public static void read(InputStream stream, @Nullable Shape size, Sink sink) {
    LineReader in = new LineReader(stream, Draft.MAX_MEBIBYTES);
    in.beforeWaiting(sink::waiting);
    new BatchReader(in, size, sink).readAll();
  }

  private void readAll() {
    while (true) {
      if (segmenter.open().isEmpty()) {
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
        handOn(segmenter.close());
        return;
      }
      accept(raw.get());
    }
  }

  /** One huge line is passed over. A binary file, a failed read or an endless grid ends all. */
  private boolean passesOver(InputException fault) {
    boolean isHugeLine = in.isOverLimit() && !segmenter.open().isEndless();
    release(Line.NONE);
    handOn(isHugeLine ? segmenter.close() : List.of());
    sink.error(fault);
    if (isHugeLine) {
      in.skipRestOfLine();
    }
    return isHugeLine;
  }

  private void accept(String raw) {
    boolean isFree =
        size == null && held == null && last.label() == null && segmenter.isBetweenBoards();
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
    hint(line.hasDoubtfulComment() ? Comment.hint(line, size) : null);
    handOn(segmenter.cut(line));
  }

  /** Drops the held line if the line below shows it to be a title. Alone, it is none. */
  private void release(@Nullable Line below) {
    Line first = held;
    held = null;
    if (first != null && below != null && Title.headsBatch(first, below, isHeldSetOff, size)) {
      hint(Title.hint(first));
    } else if (first != null) {
      handOn(segmenter.cut(first));
      handOn(isHeldSetOff ? segmenter.close() : List.of());
    }
  }

  private void hint(@Nullable String sentence) {
    if (sentence != null) {
      sink.hint(sentence);
    }
  }

  private void handOn(List<Block> blocks) {
    for (Block block : blocks) {
      int line = block.line(0).number();
      if (block.isGoal()) {
        sink.labelledAsGoal(line);
      }
      Parsed parsed = block.parse(size);
      InputException fault = parsed.fault();
      if (fault == null) {
        sink.board(parsed.validBoard(), line);
      } else {
        sink.error(Diagnosis.inBatch(fault, block, size).orAt(line));
      }
    }
  }
}
