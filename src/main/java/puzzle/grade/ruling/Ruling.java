package puzzle.grade.ruling;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * One decision of a grader on one row.
 *
 * @param part an algorithm's name or one of the words below; empty if the row is accepted as it is
 * @param points none if the row is accepted as it is
 * @param isPercent whether the points are a percentage, as only those of a penalty may be
 * @param reason the grader's own text, which may be empty
 */
public record Ruling(String part, Optional<BigDecimal> points, boolean isPercent, String reason) {
  /** The program's total, before the write-up and the penalty. */
  public static final String TOTAL = "total";

  public static final String WRITEUP = "writeup";
  public static final String PENALTY = "penalty";

  /** Only such a ruling closes a row. The others are given without a look at the runs. */
  public boolean isOnProgram() {
    return !part.equals(WRITEUP) && !part.equals(PENALTY);
  }

  /** The points as a rulings file has them. */
  public String amount() {
    return points.map(number -> number + (isPercent ? "%" : "")).orElse("");
  }

  /** This ruling as a line of a file with commas. */
  String lineFor(String student) {
    return String.join(",", student, part, amount(), reason).replaceFirst(",{1,3}$", "");
  }
}
