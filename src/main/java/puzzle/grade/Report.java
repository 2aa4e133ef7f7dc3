package puzzle.grade;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import puzzle.input.InputException;
import puzzle.output.Resources;
import puzzle.search.Problem;

/** One submission's grade, written to its student. Nothing that they wrote reaches it unescaped. */
final class Report {
  private static final String VERSION = Resources.text(Report.class, "/puzzle/version.txt").strip();

  private Report() {}

  static String forStudent(Grade grade) {
    List<String> lines = head(grade);
    if (grade.wasRun()) {
      lines.add("");
      grade.task.subjects().forEach(each -> lines.addAll(summary(grade, each)));
    }
    lines.addAll(grade.sheet.body());
    return text(lines);
  }

  /** With the notes that the report does not have in its own words. */
  static String withNotes(Grade grade) {
    List<String> notes =
        grade.sheet.notes().stream()
            .filter(note -> note.forStudent().isEmpty())
            .map(note -> "Note: " + note.text())
            .toList();
    return forStudent(grade) + (notes.isEmpty() ? "" : "\n" + text(notes));
  }

  /** The score, the rulings, the task, and how the program was started or why it was not. */
  static List<String> head(Grade grade) {
    Task task = grade.task;
    String score =
        grade.score().map(own -> own + " of " + task.max() + " points").orElse("no score");
    String cutoff =
        task.cutoff() == Problem.ANY_DEPTH
            ? "there is no cutoff"
            : "the cutoff is " + task.cutoff();
    List<String> lines = new ArrayList<>();
    lines.add(grade.name + ": " + score + " (" + grade.status() + ")");
    if (grade.wasRun() && grade.needsPerson()) {
      lines.add("This score is provisional, until a person has looked at the program.");
    }
    grade.rulings.forEach(each -> lines.add(inWords(each, grade)));
    lines.add(
        "The goal is %s, %s, and a run may take %s. Graded by %s."
            .formatted(task.goal(), cutoff, task.timeLimit(), VERSION));
    lines.addAll(grade.sheet.start());
    return lines;
  }

  private static String inWords(Ruling ruling, Grade grade) {
    String part = ruling.part().equals(Ruling.TOTAL) ? "the total" : ruling.part();
    String earned =
        grade.own(ruling.part()).map(was -> " The runs alone gave " + was + ".").orElse("");
    return ruling
            .points()
            .map(points -> "A grader set " + part + " to " + points + "." + earned)
            .orElse("A grader has looked at this result.")
        + (ruling.reason().isEmpty() ? "" : " The reason: " + ruling.reason());
  }

  static List<String> summary(Grade grade, Subject subject) {
    String name = subject.name();
    List<String> lines = new ArrayList<>(grade.mark(name).orElseThrow().details());
    String ruled = grade.points(name).equals(grade.own(name)) ? "" : " by a grader's ruling";
    lines.set(
        0,
        "%s: %s of %s points%s, %s"
            .formatted(
                name,
                grade.points(name).orElseThrow(),
                Rubric.plain(subject.points()),
                ruled,
                lines.get(0)));
    return lines;
  }

  static String text(List<String> lines) {
    return lines.stream()
        .map(line -> InputException.printable(line).stripTrailing() + "\n")
        .collect(joining());
  }
}
