package puzzle.grade.ruling;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import puzzle.grade.roster.Submission;
import puzzle.grade.roster.Submission.Origin;
import puzzle.grade.score.Mark;
import puzzle.grade.score.Notes.Note;
import puzzle.grade.score.Sheet;
import puzzle.grade.task.Points;
import puzzle.grade.task.Subject;
import puzzle.grade.task.Task;

/** The result for one submission, with any rulings on it. */
public final class Grade {
  private final String name;
  private final Origin origin;
  private final Task task;
  private final Sheet sheet;

  /** The rulings that count. Those that are out of date are not here. */
  private final List<Ruling> rulings;

  /** What the write-up is worth, if it is part of the score. */
  private final Optional<BigDecimal> writeupMax;

  /** Notes that no ruling on the program can close. */
  private final List<String> toDo;

  /** Whether it was not run, and its rulings on the program were dropped for giving no total. */
  private final boolean hasTooFewRulings;

  public Grade(String name, Origin origin, Task task, Sheet sheet, List<Ruling> rulings) {
    this(name, origin, task, sheet, rulings, Optional.empty(), List.of());
  }

  Grade(
      String name,
      Origin origin,
      Task task,
      Sheet sheet,
      List<Ruling> rulings,
      Optional<BigDecimal> writeupMax,
      List<String> toDo) {
    this.name = name;
    this.origin = origin;
    this.task = task;
    this.sheet = sheet;
    this.writeupMax = writeupMax;
    this.toDo = toDo;
    List<String> parts = rulings.stream().map(Ruling::part).toList();
    boolean hasTotal =
        sheet.wasRun()
            || parts.contains(Ruling.TOTAL)
            || task.subjects().stream().map(Subject::name).allMatch(parts::contains);
    this.rulings = rulings.stream().filter(each -> hasTotal || !each.isOnProgram()).toList();
    hasTooFewRulings = this.rulings.size() < rulings.size();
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
    return reasonsForPerson().findAny().isPresent();
  }

  public Origin origin() {
    return origin;
  }

  public Task task() {
    return task;
  }

  public Sheet sheet() {
    return sheet;
  }

  public List<Ruling> rulings() {
    return rulings;
  }

  public Optional<BigDecimal> writeupMax() {
    return writeupMax;
  }

  /** The points that its runs earned, whatever was ruled: {@code 17 (bfs 10, ids 7)}. */
  public String ownScore() {
    String parts =
        task.subjects().stream()
            .map(each -> each.name() + " " + own(each.name()).orElse(BigDecimal.ZERO))
            .collect(joining(", "));
    return own(Ruling.TOTAL).map(total -> total + " (" + parts + ")").orElse("no score");
  }

  public String status() {
    if (needsPerson()) {
      return score().isPresent() ? "review" : "not-run";
    }
    return rulings.isEmpty() ? "graded" : "ruled";
  }

  /**
   * What the grader should know about rulings that leave the status as it is.
   *
   * @param scoreBefore the {@link #ownScore} of the grading before this one
   */
  public List<String> warnings(Optional<String> scoreBefore) {
    List<String> warnings = new ArrayList<>();
    scoreBefore
        .filter(was -> isClosed() && !was.equals(ownScore()))
        .map(was -> name + " had " + was + " before any ruling, and now has " + ownScore())
        .ifPresent(change -> warnings.add(change + "; the ruling may be out of date"));
    if (hasTooFewRulings) {
      warnings.add(
          "a row that was not run needs a ruling on its total, or on every algorithm: " + name);
    }
    if (ruling(Ruling.TOTAL).isPresent()
        && task.subjects().stream().anyMatch(each -> ruling(each.name()).isPresent())) {
      warnings.add(
          name
              + " has rulings on the total and on an algorithm, and only the total counts"
              + "; to take points off the sum, use a penalty in place of the total");
    }
    return warnings;
  }

  private boolean isClosed() {
    return rulings.stream().anyMatch(Ruling::isOnProgram);
  }

  public Optional<Ruling> ruling(String part) {
    return rulings.stream().filter(each -> each.part().equals(part)).findFirst();
  }

  public Optional<Mark> mark(String algorithm) {
    int index = task.subjects().stream().map(Subject::name).toList().indexOf(algorithm);
    return index >= 0 && wasRun() ? Optional.of(sheet.marks().get(index)) : Optional.empty();
  }

  /** What the runs earned for an algorithm or in total. None if it was not run. */
  public Optional<BigDecimal> own(String part) {
    return part.equals(Ruling.TOTAL) ? sum(this::own) : mark(part).map(Mark::score);
  }

  /** The points of any part after the rulings. For the penalty, the points that it takes. */
  public Optional<BigDecimal> points(String part) {
    if (part.equals(Ruling.PENALTY)) {
      return ruling(part).flatMap(penalty -> beforePenalty().map(sum -> taken(penalty, sum)));
    }
    return ruling(part)
        .flatMap(Ruling::points)
        .or(() -> part.equals(Ruling.TOTAL) ? sum(this::points) : own(part));
  }

  private static BigDecimal taken(Ruling penalty, BigDecimal sum) {
    BigDecimal amount = penalty.points().orElseThrow();
    BigDecimal share = sum.multiply(amount).movePointLeft(2).setScale(2, RoundingMode.HALF_UP);
    return Points.plain((penalty.isPercent() ? share : amount).min(sum));
  }

  private Optional<BigDecimal> beforePenalty() {
    return points(Ruling.TOTAL).map(points(Ruling.WRITEUP).orElse(BigDecimal.ZERO)::add);
  }

  /** The one mark: the program and the write-up, less the penalty. */
  public Optional<BigDecimal> score() {
    BigDecimal penalty = points(Ruling.PENALTY).orElse(BigDecimal.ZERO);
    return beforePenalty().map(sum -> Points.plain(sum.subtract(penalty)));
  }

  public BigDecimal max() {
    return Points.plain(task.max().add(writeupMax.orElse(BigDecimal.ZERO)));
  }

  /** The sum of the rounded points, so that a row adds up. None if a part has none. */
  private Optional<BigDecimal> sum(Function<String, Optional<BigDecimal>> points) {
    List<BigDecimal> parts =
        task.subjects().stream().flatMap(each -> points.apply(each.name()).stream()).toList();
    return parts.stream()
        .reduce(BigDecimal::add)
        .map(Points::plain)
        .filter(any -> parts.size() == task.subjects().size());
  }

  public List<String> noteTexts() {
    return Stream.concat(toDo.stream(), sheet.notes().stream().map(Note::text)).toList();
  }

  public Stream<String> reasonsForPerson() {
    return Stream.concat(
        toDo.stream(),
        sheet.notes().stream().filter(note -> note.needsPerson() && !isClosed()).map(Note::text));
  }
}
