package puzzle.input;

import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.board.Shape;

/** One record of a batch, which begins at this line: a board, or else its fault. */
record Entry(int line, boolean isGoal, @Nullable Board board, @Nullable InputException fault) {
  static Entry of(Block block, @Nullable Shape size) {
    return of(block, block.parse(size), size);
  }

  static Entry of(Block block, Parsed parsed, @Nullable Shape size) {
    int line = block.line(0).number();
    InputException fault = parsed.fault();
    fault = fault == null ? null : Diagnosis.inBatch(fault, block, size).orAt(line);
    return new Entry(line, block.isGoal(), parsed.board(), fault);
  }
}
