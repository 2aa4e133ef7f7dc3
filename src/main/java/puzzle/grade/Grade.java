package puzzle.grade;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import puzzle.check.Verdict;
import puzzle.grade.Notes.Note;

/** The result for one submission. */
public final class Grade {
  final String name;
  final Task task;

  /** One for each algorithm, or none if the submission was not run. */
  final List<AlgorithmGrade> marks;

  final List<Note> notes;

  Grade(String name, Task task, List<AlgorithmGrade> marks, List<Note> notes) {
    this.name = name;
    this.task = task;
    this.marks = marks;
    this.notes = notes;
  }

  static Grade notRun(String name, Task task, String why) {
    return new Grade(name, task, List.of(), List.of(new Note(why, true)));
  }

  public String name() {
    return name;
  }

  public boolean needsPerson() {
    return notes.stream().anyMatch(Note::needsPerson);
  }

  /** {@code FAIL} if it was not run or any run failed, else {@code UNCLEAR} if any was. */
  public Verdict.Word worst() {
    if (marks.isEmpty() || any(Verdict.Word.FAIL)) {
      return Verdict.Word.FAIL;
    }
    return any(Verdict.Word.UNCLEAR) ? Verdict.Word.UNCLEAR : Verdict.Word.PASS;
  }

  private boolean any(Verdict.Word word) {
    return marks.stream().anyMatch(each -> each.count(word) > 0);
  }

  /** The text to hand back to its author. */
  public String report() {
    return Report.of(this);
  }

  String status() {
    if (marks.isEmpty()) {
      return "not-run";
    }
    return needsPerson() ? "review" : "graded";
  }

  /** The sum of the rounded points, so that a row adds up. None if it was not run. */
  Optional<BigDecimal> score() {
    return marks.stream().map(AlgorithmGrade::score).reduce(BigDecimal::add).map(Grade::plain);
  }

  BigDecimal max() {
    return plain(
        task.subjects().stream().map(Subject::points).reduce(BigDecimal.ZERO, BigDecimal::add));
  }

  List<String> noteTexts() {
    return notes.stream().map(Note::text).toList();
  }

  Stream<String> reasonsForPerson() {
    return notes.stream().filter(Note::needsPerson).map(Note::text);
  }

  /** The number as it is printed: 7.5 and 10, not 7.50 or 1E+1. */
  static BigDecimal plain(BigDecimal points) {
    return new BigDecimal(points.stripTrailingZeros().toPlainString());
  }
}
