package puzzle.grade.ruling;

import java.math.BigDecimal;
import java.util.Optional;
import puzzle.grade.csv.Csv;

/**
 * One decision of a grader on one row.
 *
 * @param version that of the row which it was made on, if the line names one
 * @param part an algorithm's name or one of the words below; empty if the row is accepted as it is
 * @param points none if the row is accepted as it is
 * @param isPercent whether the points are a percentage, as only those of a penalty may be
 * @param reason the grader's own text, which may be empty
 */
public record Ruling(
    Optional<Version> version,
    String part,
    Optional<BigDecimal> points,
    boolean isPercent,
    String reason) {
  /** The program's total, before the write-up and the penalty. */
  public static final String TOTAL = "total";

  public static final String WRITEUP = "writeup";
  public static final String PENALTY = "penalty";

  /**
   * Only a ruling on the program closes notes. A write-up or a penalty says nothing of the runs.
   */
  public boolean isOnProgram() {
    return !part.equals(WRITEUP) && !part.equals(PENALTY);
  }

  public boolean isOnWholeProgram() {
    return part.isEmpty() || part.equals(TOTAL);
  }

  /** Whether it counts for a row of this version. */
  boolean fits(Version row) {
    return version
        .filter(own -> isOnProgram() ? own.equals(row) : own.files().equals(row.files()))
        .isPresent();
  }

  /** Whether both would set the points of one part at once. */
  boolean clashesWith(Ruling other) {
    return part.equals(other.part) && other.version.map(this::fits).orElse(version.isEmpty());
  }

  /** Whether this ruling decides all that the other one did. */
  boolean covers(Ruling other) {
    return part.equals(other.part) || (isOnWholeProgram() && other.isOnProgram());
  }

  /** The points as a rulings file has them. */
  public String amount() {
    return points.map(number -> number + (isPercent ? "%" : "")).orElse("");
  }

  /** This ruling as a line of a file with commas. */
  String lineFor(String student) {
    return line(",", student, version, part, amount(), reason);
  }

  /**
   * The line with these cells after the first. A spreadsheet with semicolons writes 3,5 for 3.5.
   */
  static String line(
      String separator,
      String student,
      Optional<Version> version,
      String part,
      String points,
      String reason) {
    String first = Csv.shown(student) + version.map(letters -> "/" + letters).orElse("");
    String amount = separator.equals(";") ? points.replace('.', ',') : points;
    return String.join(
            separator, Csv.quotedIfNeeded(first), part, amount, Csv.quotedIfNeeded(reason))
        .replaceFirst(separator + "{1,3}$", "");
  }
}
