package puzzle.grade;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalLong;
import puzzle.check.Verdict;
import puzzle.input.InputException;
import puzzle.output.Words;

/** One submission's grade in words. Nothing that a student wrote reaches it unescaped. */
final class Report {
  private Report() {}

  static String of(Grade grade) {
    List<String> lines = new ArrayList<>(List.of(headline(grade)));
    lines.addAll(invocations(grade));
    for (AlgorithmGrade marks : grade.marks) {
      if (!marks.failures().isEmpty()
          || lines.get(lines.size() - 1).startsWith(" ")
          || marks.equals(grade.marks.get(0))) {
        lines.add("");
      }
      lines.addAll(linesOf(marks, grade.task));
    }
    lines.addAll(grade.notes.isEmpty() ? List.of() : List.of(""));
    grade.noteTexts().forEach(note -> lines.add("Note: " + note));
    return text(lines);
  }

  static String headline(Grade grade) {
    return grade.name
        + ": "
        + grade.score().map(score -> score + " of " + grade.max() + " points").orElse("no score")
        + " ("
        + grade.status()
        + ")";
  }

  /** How it was started: one line if that is the same for all algorithms. */
  static List<String> invocations(Grade grade) {
    var namesByCall =
        grade.marks.stream()
            .collect(
                groupingBy(
                    AlgorithmGrade::invocation,
                    LinkedHashMap::new,
                    mapping(marks -> marks.subject().name(), joining(", "))));
    List<String> lines = new ArrayList<>();
    namesByCall.forEach(
        (invocation, names) ->
            lines.add(
                "Started"
                    + (namesByCall.size() > 1 ? " for " + names : "")
                    + " as "
                    + invocation.description()
                    + "."));
    return lines;
  }

  static List<String> linesOf(AlgorithmGrade marks, Task task) {
    List<String> lines = new ArrayList<>();
    lines.add(
        marks.subject().name()
            + ": "
            + Grade.plain(marks.score())
            + " of "
            + Grade.plain(marks.subject().points())
            + " points, "
            + marks.passed()
            + " of "
            + Words.plural(marks.runs().size(), "board")
            + " passed"
            + counts(marks));
    if (marks.passed() < marks.count(Verdict.Word.PASS)) {
      lines.add("  Right failure reports count only once a board of a move or more is solved.");
    }
    if (!marks.failures().isEmpty()) {
      Run shortest =
          marks.failures().stream()
              .filter(run -> run.verdict().word() == Verdict.Word.FAIL)
              .findFirst()
              .orElse(marks.failures().get(0));
      lines.addAll(linesOf(shortest, marks, task));
    }
    return lines;
  }

  private static String counts(AlgorithmGrade marks) {
    OptionalLong own = marks.enqueued();
    OptionalLong ours = marks.enqueuedBy(marks.subject().reference());
    return (own.isEmpty() ? "" : ", " + own.getAsLong() + " enqueued")
        + (ours.isEmpty() ? "" : " (reference: " + ours.getAsLong() + ")");
  }

  private static List<String> linesOf(Run run, AlgorithmGrade marks, Task task) {
    Verdict verdict = run.verdict();
    TestBoard board = run.board();
    List<String> lines = new ArrayList<>();
    lines.add(
        "  Shortest "
            + (verdict.word() == Verdict.Word.FAIL ? "failing" : "unclear")
            + " board: "
            + board.start()
            + " ("
            + board.distance()
            + ")");
    lines.add(
        "  "
            + verdict.word()
            + ": "
            + (verdict.line() == null ? "" : "line " + verdict.line() + ": ")
            + verdict.reason());
    run.excerpt().forEach(line -> lines.add("  " + line));
    lines.add(
        "  To repeat: "
            + marks.invocation().toRepeat(marks.subject().name(), board.start(), task.goal()));
    return lines;
  }

  static String text(List<String> lines) {
    return lines.stream()
        .map(line -> InputException.printable(line).stripTrailing() + "\n")
        .collect(joining());
  }
}
