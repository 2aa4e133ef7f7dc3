package puzzle.grade;

import java.util.List;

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

  /** A table for people, which is wide enough for these names. */
  static Gradebook table(Task task, List<String> names) {
    return table(task, names, Rulings.NONE);
  }

  /** The same, with columns for the write-up and the penalty if these rulings need them. */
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
