package puzzle.grade;

import java.util.List;

/**
 * A fault as one run shows it.
 *
 * @param lines the lines of output that show it
 * @param isDoubtful whether the program may be right all the same, so that a person should look
 */
record Symptom(Fault fault, String reason, List<String> lines, boolean isDoubtful) {
  Symptom(Fault fault, String reason, List<String> lines) {
    this(fault, reason, lines, false);
  }

  Symptom as(Fault other) {
    return new Symptom(other, reason, lines, isDoubtful);
  }

  Symptom doubtful() {
    return new Symptom(fault, reason, lines, true);
  }

  /** A doubt about words costs nothing, where no board is missing because of it. */
  boolean isFree() {
    return fault == Fault.UNREADABLE && isDoubtful;
  }
}
