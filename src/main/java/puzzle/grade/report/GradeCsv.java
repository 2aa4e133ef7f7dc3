package puzzle.grade.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import puzzle.grade.csv.Csv;
import puzzle.grade.ruling.Grade;
import puzzle.grade.ruling.Ruling;
import puzzle.grade.ruling.Version;
import puzzle.grade.task.Task;

/** A row for each submission. */
record GradeCsv(Task task) implements Gradebook {
  @Override
  public String head() {
    return Csv.line(
        headings(task),
        "notes",
        "faults",
        "id",
        "late",
        "ruling",
        Ruling.WRITEUP,
        Ruling.PENALTY,
        "version");
  }

  @Override
  public String row(Grade grade) {
    return Csv.line(
        cells(grade),
        String.join(" | ", grade.noteTexts()),
        grade.faultsInWords(),
        grade.origin().id().orElse(""),
        grade.origin().isLate() ? "yes" : "",
        grade.rulings().stream()
            .map(Ruling::reason)
            .filter(reason -> !reason.isEmpty())
            .collect(joining(" | ")),
        points(grade, Ruling.WRITEUP),
        points(grade, Ruling.PENALTY),
        version(grade));
  }

  static List<String> headings(Task task) {
    List<String> headings = new ArrayList<>(List.of("submission", "status", "score", "max"));
    task.subjects().forEach(subject -> headings.add(subject.name()));
    return headings;
  }

  /** The cells under the {@link #headings}. Points are empty if it was not run. */
  static List<String> cells(Grade grade) {
    List<String> cells = new ArrayList<>(List.of(grade.name(), grade.status()));
    cells.add(grade.score().map(Object::toString).orElse(""));
    cells.add(grade.max().toString());
    grade.task().subjects().forEach(each -> cells.add(points(grade, each.name())));
    return cells;
  }

  static String version(Grade grade) {
    return grade.version().map(Version::toString).orElse("");
  }

  static String points(Grade grade, String part) {
    return grade.points(part).map(Object::toString).orElse("");
  }
}
