package puzzle.grade;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import puzzle.check.Verdict;
import puzzle.grade.Notes.Note;
import puzzle.submission.Submission;
import puzzle.submission.Submission.Origin;

/** The result for one submission, with any rulings on it. */
public final class Grade {
  final String name;
  final Origin origin;
  final Task task;
  final Sheet sheet;
  final List<Ruling> rulings;

  Grade(String name, Origin origin, Task task, Sheet sheet, List<Ruling> rulings) {
    this.name = name;
    this.origin = origin;
    this.task = task;
    this.sheet = sheet;
    this.rulings = rulings;
  }

  /** The grade that {@link #save} wrote, in this very release. */
  public static Grade restore(ObjectInputStream in, Submission submission, Task task)
      throws IOException, ClassNotFoundException {
    return new Grade(
        submission.name(), submission.origin(), task, (Sheet) in.readObject(), List.of());
  }

  /** Writes what the runs showed. That leaves out the rulings, and what the course site says. */
  public void save(ObjectOutputStream out) throws IOException {
    out.writeObject(sheet);
  }

  public String name() {
    return name;
  }

  public boolean wasRun() {
    return sheet.wasRun();
  }

  public boolean needsPerson() {
    return rulings.isEmpty() && sheet.notes().stream().anyMatch(Note::needsPerson);
  }

  /**
   * {@code FAIL} if it was not run or any run failed; else {@code UNCLEAR} if any was, or if no
   * board could show that it solves anything.
   */
  public Verdict.Word worst() {
    return sheet.worst();
  }

  /** The text to hand back to its author. */
  public String report() {
    return Report.forStudent(this);
  }

  /** The points that its runs earned, whatever was ruled: {@code 17 (bfs 10, ids 7)}. */
  public String ownScore() {
    String parts =
        task.subjects().stream()
            .map(each -> each.name() + " " + own(each.name()).orElse(BigDecimal.ZERO))
            .collect(joining(", "));
    return own(Ruling.TOTAL).map(total -> total + " (" + parts + ")").orElse("no score");
  }

  String status() {
    if (!rulings.isEmpty()) {
      return "ruled";
    }
    return !wasRun() ? "not-run" : needsPerson() ? "review" : "graded";
  }

  Optional<Mark> mark(String algorithm) {
    int index = task.subjects().stream().map(Subject::name).toList().indexOf(algorithm);
    return index >= 0 && wasRun() ? Optional.of(sheet.marks().get(index)) : Optional.empty();
  }

  /** What the runs earned for an algorithm or in total. None if it was not run. */
  Optional<BigDecimal> own(String part) {
    return part.equals(Ruling.TOTAL) ? sum(this::own) : mark(part).map(Mark::score);
  }

  /** The same, after the rulings. */
  Optional<BigDecimal> points(String part) {
    return rulings.stream()
        .filter(each -> each.part().equals(part))
        .findFirst()
        .flatMap(Ruling::points)
        .or(() -> part.equals(Ruling.TOTAL) ? sum(this::points) : own(part));
  }

  Optional<BigDecimal> score() {
    return points(Ruling.TOTAL);
  }

  /** The sum of the rounded points, so that a row adds up. None if a part has none. */
  private Optional<BigDecimal> sum(Function<String, Optional<BigDecimal>> points) {
    List<BigDecimal> parts =
        task.subjects().stream().flatMap(each -> points.apply(each.name()).stream()).toList();
    return parts.stream()
        .reduce(BigDecimal::add)
        .map(Rubric::plain)
        .filter(any -> parts.size() == task.subjects().size());
  }

  List<String> noteTexts() {
    return sheet.notes().stream().map(Note::text).toList();
  }

  Stream<String> reasonsForPerson() {
    return sheet.notes().stream().filter(Note::needsPerson).map(Note::text);
  }
}
