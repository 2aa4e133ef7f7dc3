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
    for (AlgorithmGrade each : grade.algorithms) {
      algorithms.put(
          each.subject().name(),
          new Json()
              .put("score", Rubric.plain(each.score()))
              .put("max", Rubric.plain(each.subject().points()))
              .put("passed", each.passed())
              .put("boards", each.runs().size())
              .put("failures", each.failures().stream().map(GradeJson::failure).toList())
              .put(
                  "faults",
                  each.findings().stream().map(finding -> fault(finding, each)).toList()));
    }
    return new Json()
            .put("submission", grade.name)
            .put("status", grade.status())
            .put("score", grade.score().orElse(null))
            .put("max", grade.max())
            .put("notes", grade.noteTexts())
            .put("algorithms", algorithms)
            .put("id", grade.origin.id().orElse(null))
            .put("late", grade.origin.isLate())
        + "\n";
  }

  private static Json failure(Run run) {
    return new Json()
        .put("board", run.board().start())
        .put("verdict", run.verdict().name())
        .put("reason", run.reason());
  }

  private static Json fault(Finding finding, AlgorithmGrade algorithm) {
    return new Json()
        .put("name", finding.fault().toString())
        .put("cost", algorithm.cost(finding.fault()).orElse(null))
        .put("board", finding.run().board().start())
        .put("like", finding.like().map(like -> like.search).orElse(null));
  }

  /** Gradescope needs a number even for a submission that was not run, so the text disowns it. */
  static String gradescope(Grade grade) {
    List<String> output = new ArrayList<>();
    if (grade.needsPerson()) {
      output.add(
          "A person must look at this submission"
              + (grade.algorithms.isEmpty() ? ". It was not run, so its 0 is no grade:" : ":"));
      grade.reasonsForPerson().forEach(reason -> output.add("  " + reason));
    }
    output.addAll(Report.head(grade));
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
    AlgorithmGrade each = grade.algorithms.isEmpty() ? null : grade.algorithms.get(index);
    Json test =
        new Json()
            .put("name", subject.name())
            .put("score", each == null ? BigDecimal.ZERO : Rubric.plain(each.score()))
            .put("max_score", Rubric.plain(subject.points()))
            .put(
                "status",
                each != null && each.passed() == each.runs().size() ? "passed" : "failed");
    List<String> lines = new ArrayList<>(List.of(each == null ? "Not run." : Report.summary(each)));
    lines.addAll(FaultReport.of(each == null ? List.of() : List.of(each)));
    return withOutput(test, lines);
  }

  /** Without the format, Gradescope would show a student's text as HTML. */
  private static Json withOutput(Json json, List<String> lines) {
    return json.put("output", Report.text(lines)).put("output_format", "text");
  }
}
