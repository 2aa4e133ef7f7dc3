package puzzle.grade.score;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import puzzle.grade.check.Verdict;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.reading.Run;
import puzzle.grade.score.Notes.Note;

/**
 * All that grading found in one submission, before any ruling. It can be kept and used again.
 *
 * @param marks one for each algorithm, or none if the submission was not run
 * @param start how it was started, or why it was not
 * @param body the report, from below the summary
 * @param worst {@code FAIL} if it was not run or any run failed; else {@code UNCLEAR} if any was,
 *     or if no board could show that it solves anything
 */
public record Sheet(
    List<Mark> marks, List<String> start, List<String> body, List<Note> notes, Verdict.Word worst)
    implements Serializable {
  public static final String REFERENCE =
      "The reference count is how many states our own solver enqueues on the same boards. You lose no points if your count differs.";

  public static Sheet of(List<AlgorithmGrade> algorithms, Optional<String> goal, List<Note> notes) {
    List<String> body = new ArrayList<>();
    if (algorithms.stream()
        .anyMatch(each -> each.enqueuedBy(each.subject().reference()).isPresent())) {
      body.add(REFERENCE);
    }
    body.addAll(FaultReport.of(algorithms, goal));
    notes.stream()
        .map(Note::forStudent)
        .filter(text -> !text.isEmpty())
        .forEach(text -> body.addAll(List.of("", text)));
    List<Mark> marks = algorithms.stream().map(each -> Mark.of(each, goal)).toList();
    return new Sheet(marks, invocations(algorithms), body, notes, worst(algorithms));
  }

  public static Sheet notRun(NotRunnable why) {
    List<String> lines = new ArrayList<>(List.of("", "Not run: " + why.problem()));
    why.details().forEach(line -> lines.add("  " + line));
    Note note = new Note(String.valueOf(why.getMessage()), true, "");
    return new Sheet(List.of(), lines, List.of(), List.of(note), Verdict.Word.FAIL);
  }

  /** One line if it was started in the same way for all algorithms. */
  private static List<String> invocations(List<AlgorithmGrade> algorithms) {
    var names =
        algorithms.stream()
            .collect(
                groupingBy(
                    AlgorithmGrade::invocation,
                    LinkedHashMap::new,
                    mapping(each -> each.subject().name(), joining(", "))));
    return names.entrySet().stream()
        .map(
            way ->
                "Started"
                    + (names.size() > 1 ? " for " + way.getValue() : "")
                    + " as "
                    + way.getKey().description()
                    + ".")
        .toList();
  }

  private static Verdict.Word worst(List<AlgorithmGrade> algorithms) {
    List<Run> runs = algorithms.stream().flatMap(each -> each.runs().stream()).toList();
    if (runs.stream().anyMatch(run -> run.verdict() == Verdict.Word.FAIL)) {
      return Verdict.Word.FAIL;
    }
    boolean isSure =
        runs.stream().allMatch(Run::passed)
            && runs.stream().anyMatch(run -> run.board().isWithinCutoff());
    return isSure ? Verdict.Word.PASS : Verdict.Word.UNCLEAR;
  }

  public boolean wasRun() {
    return !marks.isEmpty();
  }
}
