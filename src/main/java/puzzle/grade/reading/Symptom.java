package puzzle.grade.reading;

import java.util.List;
import puzzle.grade.task.Fault;

/**
 * A fault as one run shows it.
 *
 * @param lines the lines of output that show the fault
 * @param isDoubtful whether the program may be right after all
 */
public record Symptom(Fault fault, String reason, List<String> lines, boolean isDoubtful) {
  public Symptom(Fault fault, String reason, List<String> lines) {
    this(fault, reason, lines, false);
  }

  public Symptom as(Fault other) {
    return new Symptom(other, reason, lines, isDoubtful);
  }

  Symptom doubtful() {
    return new Symptom(fault, reason, lines, true);
  }

  /**
   * Whether it costs nothing. That is so for unclear words beside a right path, or on the solved
   * board.
   */
  public boolean isFree() {
    return fault == Fault.UNREADABLE && isDoubtful;
  }
}
