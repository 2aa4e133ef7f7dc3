package puzzle.grade.report;

import java.util.List;
import puzzle.grade.ruling.Grade;
import puzzle.grade.ruling.Rulings;
import puzzle.grade.task.Task;

/** Grades in one of the formats, a piece at a time, so that each is printed when it is ready. */
public interface Gradebook {
  default String head() {
    return "";
  }

  String row(Grade grade);

  default String foot() {
    return "";
  }

  /** The report for one submission, and the notes for its grader. */
  static Gradebook report() {
    return Report::withNotes;
  }

  /**
   * A table for people. It is wide enough for these names, and has the columns that these rulings
   * need.
   */
  static Gradebook table(Task task, List<String> names, Rulings rulings) {
    return new ClassTable(task, names, rulings.otherParts());
  }

  static Gradebook csv(Task task) {
    return new GradeCsv(task);
  }

  static Gradebook json() {
    return GradeJson::line;
  }

  /** A {@code results.json}, for one submission. */
  static Gradebook gradescope() {
    return GradeJson::gradescope;
  }
}
