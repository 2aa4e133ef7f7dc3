package puzzle.grade;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * One decision of a grader on one row.
 *
 * @param part an algorithm's name or {@link #TOTAL}; empty if the row is accepted as it is
 * @param points none if the row is accepted as it is
 * @param reason the grader's own text, which may be empty
 */
record Ruling(String part, Optional<BigDecimal> points, String reason) {
  static final String TOTAL = "total";
}
