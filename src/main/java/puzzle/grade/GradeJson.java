package puzzle.grade;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import puzzle.output.Json;

/** A grade as our own JSON, or as Gradescope's. */
final class GradeJson {
  private GradeJson() {}

  static String line(Grade grade) {
    Json algorithms = new Json();
    for (AlgorithmGrade marks : grade.marks) {
      algorithms.put(
          marks.subject().name(),
          new Json()
              .put("score", Grade.plain(marks.score()))
              .put("max", Grade.plain(marks.subject().points()))
              .put("passed", marks.passed())
              .put("boards", marks.runs().size())
              .put("failures", marks.failures().stream().map(GradeJson::failure).toList()));
    }
    return new Json()
            .put("submission", grade.name)
            .put("status", grade.status())
            .put("score", grade.score().orElse(null))
            .put("max", grade.max())
            .put("notes", grade.noteTexts())
            .put("algorithms", algorithms)
        + "\n";
  }

  private static Json failure(Run run) {
    return new Json()
        .put("board", run.board().start())
        .put("verdict", run.verdict().word().name())
        .put("reason", run.verdict().reason());
  }

  /** Gradescope needs a number even for a submission that was not run, so the text disowns it. */
  static String gradescope(Grade grade) {
    List<String> output = new ArrayList<>();
    if (grade.needsPerson()) {
      output.add(
          "A person must look at this submission"
              + (grade.marks.isEmpty() ? ". It was not run, so its 0 is no grade:" : ":"));
      grade.reasonsForPerson().forEach(reason -> output.add("  " + reason));
    }
    output.add(Report.headline(grade));
    output.addAll(Report.invocations(grade));
    grade.notes.stream()
        .filter(note -> !note.needsPerson())
        .forEach(note -> output.add("Note: " + note.text()));
    List<Json> tests = new ArrayList<>();
    for (int i = 0; i < grade.task.subjects().size(); i++) {
      tests.add(test(grade, i));
    }
    return withOutput(new Json().put("score", grade.score().orElse(BigDecimal.ZERO)), output)
            .put("tests", tests)
        + "\n";
  }

  private static Json test(Grade grade, int index) {
    Subject subject = grade.task.subjects().get(index);
    AlgorithmGrade marks = grade.marks.isEmpty() ? null : grade.marks.get(index);
    Json test =
        new Json()
            .put("name", subject.name())
            .put("score", marks == null ? BigDecimal.ZERO : Grade.plain(marks.score()))
            .put("max_score", Grade.plain(subject.points()))
            .put(
                "status",
                marks != null && marks.passed() == marks.runs().size() ? "passed" : "failed");
    return withOutput(
        test, marks == null ? List.of("Not run.") : Report.linesOf(marks, grade.task));
  }

  /** Without the format, Gradescope would show a student's text as HTML. */
  private static Json withOutput(Json json, List<String> lines) {
    return json.put("output", Report.text(lines)).put("output_format", "text");
  }
}
