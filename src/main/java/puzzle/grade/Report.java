package puzzle.grade;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalLong;
import puzzle.input.InputException;
import puzzle.output.Resources;
import puzzle.output.Words;
import puzzle.search.Problem;

/** One submission's grade, written to its student. Nothing that they wrote reaches it unescaped. */
final class Report {
  private static final String VERSION = Resources.text(Report.class, "/puzzle/version.txt").strip();

  private Report() {}

  static String forStudent(Grade grade) {
    List<String> lines = head(grade);
    if (!grade.algorithms.isEmpty()) {
      lines.add("");
    }
    grade.algorithms.forEach(each -> lines.add(summary(each)));
    lines.addAll(FaultReport.of(grade.algorithms));
    return text(lines);
  }

  static String withNotes(Grade grade) {
    List<String> notes = grade.notes.stream().map(note -> "Note: " + note.text()).toList();
    return forStudent(grade) + (notes.isEmpty() ? "" : "\n" + text(notes));
  }

  /** The score, the task, and how the program was started or why it was not. */
  static List<String> head(Grade grade) {
    Task task = grade.task;
    String score =
        grade.score().map(own -> own + " of " + grade.max() + " points").orElse("no score");
    String cutoff = task.cutoff() == Problem.ANY_DEPTH ? "no cutoff" : "cutoff " + task.cutoff();
    List<String> lines = new ArrayList<>();
    lines.add(grade.name + ": " + score + " (" + grade.status() + ")");
    lines.add(
        "Task: goal %s, %s, %s a board; graded by %s."
            .formatted(task.goal(), cutoff, task.timeLimit(), VERSION));
    lines.addAll(invocations(grade));
    lines.addAll(grade.whyNotRun);
    return lines;
  }

  /** One line if it was started in the same way for all algorithms. */
  private static List<String> invocations(Grade grade) {
    var names =
        grade.algorithms.stream()
            .collect(
                groupingBy(
                    AlgorithmGrade::invocation,
                    LinkedHashMap::new,
                    mapping(each -> each.subject().name(), joining(", "))));
    List<String> lines = new ArrayList<>();
    names.forEach(
        (invocation, own) ->
            lines.add(
                "Started"
                    + (names.size() > 1 ? " for " + own : "")
                    + " as "
                    + invocation.description()
                    + "."));
    return lines;
  }

  static String summary(AlgorithmGrade grade) {
    return "%s: %s of %s points, %s of %s passed%s"
        .formatted(
            grade.subject().name(),
            Rubric.plain(grade.score()),
            Rubric.plain(grade.subject().points()),
            grade.passed(),
            Words.plural(grade.runs().size(), "board"),
            counts(grade));
  }

  private static String counts(AlgorithmGrade grade) {
    OptionalLong own = grade.enqueued();
    OptionalLong ours = grade.enqueuedBy(grade.subject().reference());
    String boards = Words.plural(grade.counted().size(), "board");
    return (own.isEmpty() ? "" : "; " + own.getAsLong() + " enqueued on " + boards)
        + (ours.isEmpty() ? "" : " (reference: " + ours.getAsLong() + ")");
  }

  static String text(List<String> lines) {
    return lines.stream()
        .map(line -> InputException.printable(line).stripTrailing() + "\n")
        .collect(joining());
  }
}
