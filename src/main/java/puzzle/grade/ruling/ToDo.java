package puzzle.grade.ruling;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import puzzle.grade.csv.Csv;
import puzzle.grade.roster.Submission;
import puzzle.grade.task.Subject;

/**
 * The decisions that are missing, as lines for the grader to append to their rulings and fill in.
 * Each row has a comment, and then a line with {@code ?} for each decision.
 */
public final class ToDo {
  public static final String FILE = "todo.csv";

  private final String separator;
  private final Path reports;

  /** The rows whose program needs a person come first. */
  private final StringBuilder programs = new StringBuilder();

  private final StringBuilder others = new StringBuilder();

  /** The folder of the reports may hold an {@link OldRecord}. */
  public ToDo(Rulings rulings, Path reports) {
    separator = rulings.separator();
    this.reports = reports;
  }

  /**
   * Empty if nothing is missing. The first line is empty, since the rulings may lack their last
   * line end.
   */
  public String text() {
    return programs.isEmpty() && others.isEmpty() ? "" : "\n" + programs + others;
  }

  public void add(Grade grade, Submission submission) {
    List<Outdated> renewable = renewable(grade, submission);
    List<Ruling> renewed = renewable.stream().map(Outdated::ruling).toList();
    List<Outdated> rest =
        grade.outdated().stream().filter(each -> !renewable.contains(each)).toList();
    Grade afterwards =
        new Grade(
            grade,
            Stream.concat(grade.rulings().stream(), renewed.stream()).toList(),
            rest,
            grade.writeupMax());
    List<String> missing = missingParts(afterwards);
    if (grade.needsPerson() || !missing.isEmpty()) {
      boolean isUrgent =
          grade.openNotes().findAny().isPresent()
              || grade.outdated().stream().anyMatch(each -> each.ruling().isOnProgram());
      StringBuilder lines = isUrgent ? programs : others;
      lines.append(comment(heading(grade, !renewed.isEmpty())));
      Version row = grade.version().orElseThrow();
      rest.stream()
          .filter(Outdated::isBelowItsReplacement)
          .forEach(old -> lines.append(comment(old.note(grade.name(), row))));
      renewed.forEach(each -> lines.append(line(grade, each.part(), each.amount(), each.reason())));
      for (String part : missing) {
        rest.stream()
            .filter(old -> old.isReplacedBy(part))
            .forEach(old -> lines.append(comment(old.inBrief(grade.name(), row))));
        lines.append(line(grade, part, "?", ""));
      }
    }
  }

  /**
   * The lines with no version that are offered again as they are. There are none if another line
   * shows that the row has changed since.
   */
  private List<Outdated> renewable(Grade grade, Submission submission) {
    if (grade.outdated().isEmpty()
        || grade.outdated().stream().anyMatch(each -> each.ruling().version().isPresent())) {
      return List.of();
    }
    OldRecord record = OldRecord.of(reports, grade.name());
    return grade.outdated().stream()
        .filter(
            each ->
                !each.isBelowItsReplacement() && !record.outdates(each.ruling(), grade, submission))
        .toList();
  }

  /** A total hides later appeals, so it is offered only where no algorithm would do. */
  private static List<String> missingParts(Grade grade) {
    Set<String> missing = new HashSet<>();
    grade.openNotes().forEach(note -> missing.addAll(grade.openPartsOf(note)));
    if (grade.lacksWriteup()) {
      missing.add(Ruling.WRITEUP);
    }
    if (grade.lacksPenalty()) {
      missing.add(Ruling.PENALTY);
    }
    return Stream.concat(
            grade.task().subjects().stream().map(Subject::name),
            Stream.of(Ruling.TOTAL, Ruling.WRITEUP, Ruling.PENALTY))
        .filter(
            part ->
                missing.contains(part)
                    || grade.outdated().stream().anyMatch(old -> old.isReplacedBy(part)))
        .toList();
  }

  private static String heading(Grade grade, boolean renews) {
    List<String> parts = new ArrayList<>();
    parts.add(
        grade
            .points(Ruling.TOTAL)
            .map(points -> points + " of " + grade.task().max())
            .orElse("not run"));
    parts.add(grade.faultsInWords());
    grade.openNotes().forEach(note -> parts.add(note.text()));
    if (renews) {
      parts.add(
          "the lines that are filled in below had no version; keep each one only if you made it on these files");
    }
    parts.removeIf(String::isEmpty);
    return grade.name() + (grade.origin().isLate() ? ", late: " : ": ") + String.join(" | ", parts);
  }

  private static String comment(String text) {
    return Csv.quoted(Csv.shown("# " + text)) + "\n";
  }

  private String line(Grade grade, String part, String points, String reason) {
    return Ruling.line(separator, grade.name(), grade.version(), part, points, reason) + "\n";
  }
}
