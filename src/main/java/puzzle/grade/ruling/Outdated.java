package puzzle.grade.ruling;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A ruling that was made on another version of its row, or names none. It is not applied.
 *
 * @param isBelowItsReplacement whether a line that counts, on the same part, stands above this one.
 *     A new line belongs below the old one, so it is unclear which of the two is meant.
 */
record Outdated(Ruling ruling, boolean isBelowItsReplacement) {
  /** Those of a student's lines that do not fit the row, unless a line below has replaced them. */
  static List<Outdated> among(List<Ruling> lines, Version row) {
    List<Integer> counting =
        IntStream.range(0, lines.size()).filter(at -> lines.get(at).fits(row)).boxed().toList();
    List<Outdated> outdated = new ArrayList<>();
    for (int at = 0; at < lines.size(); at++) {
      Ruling line = lines.get(at);
      int lastReplacement =
          counting.stream().filter(other -> lines.get(other).covers(line)).reduce(-1, Math::max);
      if (!line.fits(row) && lastReplacement < at) {
        outdated.add(new Outdated(line, lastReplacement >= 0));
      }
    }
    return outdated;
  }

  /** Whether a new line on this part would replace it. */
  boolean isReplacedBy(String part) {
    return !isBelowItsReplacement
        && part.equals(ruling.isOnWholeProgram() ? Ruling.TOTAL : ruling.part());
  }

  /** What the grader is told. */
  String note(String student, Version row) {
    String firstCell = Ruling.line(",", student, Optional.of(row), "", "", "");
    String advice =
        ruling.version().isEmpty()
            ? "if it was made on these files, write " + firstCell + " as its first cell"
            : "look at the row again, and add a line below it that begins with " + firstCell;
    return "the ruling \""
        + ruling.lineFor(student)
        + "\" is out of date and was not applied, because "
        + why(row)
        + "; "
        + (isBelowItsReplacement
            ? "a line above it counts in its place, so delete one of the two"
            : advice);
  }

  String inBrief(String student, Version row) {
    return ruling.lineFor(student) + " | out of date, because " + why(row);
  }

  private String why(Version row) {
    if (ruling.version().isEmpty()) {
      return "it has no version";
    }
    boolean hasSameFiles = ruling.version().get().files().equals(row.files());
    return hasSameFiles ? "the result has changed" : "the student's files have changed";
  }
}
