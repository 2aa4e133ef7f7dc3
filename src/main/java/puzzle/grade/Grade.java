package puzzle.grade;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import puzzle.check.Verdict;
import puzzle.grade.Notes.Note;
import puzzle.submission.NotRunnable;
import puzzle.submission.Submission.Origin;

/** The result for one submission. */
public final class Grade {
  final String name;
  final Origin origin;
  final Task task;

  /** None if the submission was not run. */
  final List<AlgorithmGrade> algorithms;

  /** For the student. */
  final List<String> whyNotRun;

  /** For the grader. */
  final List<Note> notes;

  Grade(
      String name,
      Origin origin,
      Task task,
      List<AlgorithmGrade> algorithms,
      List<String> whyNotRun,
      List<Note> notes) {
    this.name = name;
    this.origin = origin;
    this.task = task;
    this.algorithms = algorithms;
    this.whyNotRun = whyNotRun;
    this.notes = notes;
  }

  static Grade notRun(String name, Origin origin, Task task, NotRunnable why) {
    List<String> lines =
        Stream.concat(
                Stream.of("", "Not run: " + why.problem()),
                why.details().stream().map(line -> "  " + line))
            .toList();
    return new Grade(
        name,
        origin,
        task,
        List.of(),
        lines,
        List.of(new Note(String.valueOf(why.getMessage()), true)));
  }

  public String name() {
    return name;
  }

  public boolean needsPerson() {
    return notes.stream().anyMatch(Note::needsPerson);
  }

  /**
   * {@code FAIL} if it was not run or any run failed; else {@code UNCLEAR} if any was, or if no
   * board could show that it solves anything.
   */
  public Verdict.Word worst() {
    if (algorithms.isEmpty() || runs().anyMatch(run -> run.verdict() == Verdict.Word.FAIL)) {
      return Verdict.Word.FAIL;
    }
    boolean isSure =
        runs().allMatch(Run::passed) && runs().anyMatch(run -> run.board().isSolvable());
    return isSure ? Verdict.Word.PASS : Verdict.Word.UNCLEAR;
  }

  private Stream<Run> runs() {
    return algorithms.stream().flatMap(each -> each.runs().stream());
  }

  /** The text to hand back to its author. */
  public String report() {
    return Report.forStudent(this);
  }

  String status() {
    if (algorithms.isEmpty()) {
      return "not-run";
    }
    return needsPerson() ? "review" : "graded";
  }

  /** The sum of the rounded points, so that a row adds up. None if it was not run. */
  Optional<BigDecimal> score() {
    return algorithms.stream()
        .map(AlgorithmGrade::score)
        .reduce(BigDecimal::add)
        .map(Rubric::plain);
  }

  BigDecimal max() {
    return Rubric.plain(
        task.subjects().stream().map(Subject::points).reduce(BigDecimal.ZERO, BigDecimal::add));
  }

  List<String> noteTexts() {
    return notes.stream().map(Note::text).toList();
  }

  Stream<String> reasonsForPerson() {
    return notes.stream().filter(Note::needsPerson).map(Note::text);
  }
}
