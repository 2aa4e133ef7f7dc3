package puzzle.grade.reading;

import java.util.Arrays;
import puzzle.board.Board;
import puzzle.grade.check.Fault.Kind;
import puzzle.grade.check.Judge;

/** What the boards of a wrong answer tell about the bug. */
public enum Clue {
  /** In the first illegal step, the blank goes round the end of a row. */
  WRAPS,
  /** In that step, the blank goes to a corner of its cell. */
  DIAGONAL,
  /** That step changes more than a single move could, however wrong. */
  JUMPS,
  /** The blank is drawn as spaces that do not show its place. */
  HIDDEN_BLANK,
  NONE;

  static Clue in(Judge.Findings found) {
    return found.faults().stream()
        .filter(fault -> fault.kind() == Kind.ILLEGAL_STEP)
        .findFirst()
        .map(step -> ofStep(step.facts().get(0), step.facts().get(1)))
        .orElse(found.hidesBlank() ? HIDDEN_BLANK : NONE);
  }

  private static Clue ofStep(Object before, Object after) {
    if (!(before instanceof Board from && after instanceof Board to)) {
      return NONE;
    }
    int[] swapped = from.tilesByCell();
    swapped[from.blank()] = swapped[to.blank()];
    swapped[to.blank()] = Board.BLANK;
    int columns = from.shape().columns();
    if (!Arrays.equals(swapped, to.tilesByCell())) {
      return JUMPS;
    } else if (Math.abs(from.blank() - to.blank()) == 1) {
      return WRAPS;
    }
    boolean changesRow = Math.abs(from.blank() / columns - to.blank() / columns) == 1;
    return changesRow && Math.abs(from.blank() % columns - to.blank() % columns) == 1
        ? DIAGONAL
        : NONE;
  }
}
