package puzzle.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;

/** All that has been read of an input with one puzzle, before its title and seam are known. */
final class Draft {
  static final int MAX_MEBIBYTES = 1;

  private final @Nullable Shape size;
  private final Block text = new Block();
  private final List<String> warnings = new ArrayList<>();
  private Line last = Line.NONE;
  private boolean isBlank = true;

  Draft(@Nullable Shape size) {
    this.size = size;
  }

  void add(Line line) {
    if (line.kind() == Line.Kind.BINARY) {
      throw LineReader.binary(line.number());
    }
    String warning = line.hasDoubtfulComment() ? Comment.warning(line, size) : null;
    if (warning != null) {
      warnings.add(warning);
    }
    isBlank &= line.raw().isBlank();
    text.add(line);
    last = line;
  }

  Block text() {
    return text;
  }

  Line last() {
    return last;
  }

  /** Whether the input held nothing at all, not even a comment. */
  boolean isBlank() {
    return isBlank;
  }

  List<String> warnings() {
    return warnings;
  }
}
