package puzzle.grade.ruling;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import puzzle.grade.roster.Submission.Origin;
import puzzle.grade.score.Mark;
import puzzle.grade.score.Notes.Note;
import puzzle.grade.score.Sheet;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Points;
import puzzle.grade.task.Subject;
import puzzle.grade.task.Task;

/** The result for one submission, with any rulings on it. */
public final class Grade {
  private final String name;
  private final Origin origin;
  private final Task task;
  private final Sheet sheet;

  /** None for a command after {@code --}, whose files are not known. */
  private final Optional<Version> version;

  /** The rulings that count. Those that are out of date are not here. */
  private final List<Ruling> rulings;

  /** What the write-up is worth, if it is part of the score. */
  private final Optional<BigDecimal> writeupMax;

  private final List<Outdated> outdated;

  /** Whether it was not run, and its rulings on the program were dropped for giving no total. */
  private final boolean hasTooFewRulings;

  /** The grade before any ruling. */
  public Grade(String name, Origin origin, Task task, Sheet sheet, Optional<Version> version) {
    this.name = name;
    this.origin = origin;
    this.task = task;
    this.sheet = sheet;
    this.version = version;
    rulings = List.of();
    outdated = List.of();
    writeupMax = Optional.empty();
    hasTooFewRulings = false;
  }

  /** The same row under these rulings. */
  Grade(Grade row, List<Ruling> rulings, List<Outdated> outdated, Optional<BigDecimal> writeupMax) {
    name = row.name;
    origin = row.origin;
    task = row.task;
    sheet = row.sheet;
    version = row.version;
    this.outdated = outdated;
    this.writeupMax = writeupMax;
    List<String> parts = rulings.stream().map(Ruling::part).toList();
    boolean hasTotal =
        sheet.wasRun()
            || parts.contains(Ruling.TOTAL)
            || task.subjects().stream().map(Subject::name).allMatch(parts::contains);
    this.rulings = rulings.stream().filter(each -> hasTotal || !each.isOnProgram()).toList();
    hasTooFewRulings = this.rulings.size() < rulings.size();
  }

  public String name() {
    return name;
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

  public Optional<Version> version() {
    return version;
  }

  List<Outdated> outdated() {
    return outdated;
  }

  public List<Ruling> rulings() {
    return rulings;
  }

  public Optional<BigDecimal> writeupMax() {
    return writeupMax;
  }

  public boolean wasRun() {
    return sheet.wasRun();
  }

  public boolean needsPerson() {
    return reasonsForPerson().findAny().isPresent();
  }

  public String status() {
    if (needsPerson()) {
      return score().isPresent() ? "review" : "not-run";
    }
    return rulings.isEmpty() ? "graded" : "ruled";
  }

  /** What the grader should know about rulings that leave the status as it is. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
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

  /** The parts that must still be ruled on to close a note. None once it is closed. */
  List<String> openPartsOf(Note note) {
    List<String> unruled =
        task.subjects().stream().map(Subject::name).filter(each -> ruling(each).isEmpty()).toList();
    if (!note.needsPerson()
        || unruled.isEmpty()
        || rulings.stream().anyMatch(Ruling::isOnWholeProgram)) {
      return List.of();
    }
    return note.algorithms().isEmpty()
        ? List.of(Ruling.TOTAL)
        : unruled.stream().filter(note.algorithms()::contains).toList();
  }

  boolean lacksWriteup() {
    return writeupMax.isPresent() && ruling(Ruling.WRITEUP).isEmpty();
  }

  public boolean lacksPenalty() {
    return origin.isLate() && ruling(Ruling.PENALTY).isEmpty();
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

  /** The faults of each algorithm, as in {@code ids: misses; astar1: cutoff-late, no-end}. */
  public String faultsInWords() {
    List<String> faulty = new ArrayList<>();
    for (Subject each : task.subjects()) {
      List<Fault> faults = mark(each.name()).map(Mark::faults).orElse(List.of());
      if (!faults.isEmpty()) {
        faulty.add(
            each.name() + ": " + faults.stream().map(Fault::toString).collect(joining(", ")));
      }
    }
    return String.join("; ", faulty);
  }

  public List<String> noteTexts() {
    return Stream.concat(notesOnRulings(), sheet.notes().stream().map(Note::text)).toList();
  }

  public Stream<String> reasonsForPerson() {
    return Stream.concat(notesOnRulings(), openNotes().map(Note::text));
  }

  Stream<Note> openNotes() {
    return sheet.notes().stream().filter(note -> !openPartsOf(note).isEmpty());
  }

  private Stream<String> notesOnRulings() {
    List<String> notes = new ArrayList<>();
    outdated.forEach(each -> notes.add(each.note(name, version.orElseThrow())));
    if (lacksWriteup()
        && outdated.stream().noneMatch(each -> each.ruling().part().equals(Ruling.WRITEUP))) {
      String line = new Ruling(version, Ruling.WRITEUP, writeupMax, false, "").lineFor(name);
      notes.add("the write-up has no points yet; add a ruling such as " + line);
    }
    return notes.stream();
  }
}
