package puzzle.grade.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import puzzle.grade.ruling.Grade;
import puzzle.grade.ruling.Ruling;
import puzzle.grade.ruling.Version;
import puzzle.grade.score.Mark;
import puzzle.grade.score.Notes;
import puzzle.grade.score.Sheet;
import puzzle.grade.task.Points;
import puzzle.grade.task.Subject;
import puzzle.output.Json;

/** A grade as our own JSON, or as Gradescope's. */
final class GradeJson {
  private GradeJson() {}

  /** An object that is JSON already. */
  private record Written(String json) {
    @Override
    public String toString() {
      return json;
    }
  }

  static String line(Grade grade) {
    Json algorithms = new Json();
    for (Subject each : grade.task().subjects()) {
      Mark mark = grade.mark(each.name()).orElse(Mark.NOT_RUN);
      grade
          .points(each.name())
          .ifPresent(
              points ->
                  algorithms.put(
                      each.name(),
                      new Json()
                          .put("score", points)
                          .put("max", Points.plain(each.points()))
                          .put("passed", mark.passed())
                          .put("boards", mark.boards())
                          .put(
                              "failures", mark.failuresAsJson().stream().map(Written::new).toList())
                          .put("faults", mark.faultsAsJson().stream().map(Written::new).toList())));
    }
    return new Json()
            .put("submission", grade.name())
            .put("status", grade.status())
            .put("score", grade.score().orElse(null))
            .put("max", grade.max())
            .put("notes", grade.noteTexts())
            .put("algorithms", algorithms)
            .put("id", grade.origin().id().orElse(null))
            .put("late", grade.origin().isLate())
            .put("rulings", grade.rulings().stream().map(each -> ruling(each, grade)).toList())
            .put("writeup", grade.points(Ruling.WRITEUP).orElse(null))
            .put("penalty", grade.points(Ruling.PENALTY).orElse(null))
            .put("version", grade.version().map(Version::toString).orElse(null))
        + "\n";
  }

  private static Json ruling(Ruling ruling, Grade grade) {
    return new Json()
        .put("part", ruling.part().isEmpty() ? null : ruling.part())
        .put("points", grade.points(ruling.part()).orElse(null))
        .put("was", grade.own(ruling.part()).orElse(null))
        .put("reason", ruling.reason().isEmpty() ? null : ruling.reason());
  }

  /** Gradescope needs a score even for {@code not-run}, so the text says that it is no grade. */
  static String gradescope(Grade grade) {
    List<String> output = new ArrayList<>();
    if (grade.needsPerson()) {
      output.add(
          "A person must look at this submission"
              + (grade.wasRun() ? ":" : ". It was not run, so its 0 is no grade:"));
      grade.reasonsForPerson().forEach(reason -> output.add("  " + reason));
    }
    output.addAll(Report.head(grade, true));
    for (Notes.Note note : grade.sheet().notes()) {
      if (!note.needsPerson() || !note.forStudent().isEmpty()) {
        output.add(note.forStudent().isEmpty() ? "Note: " + note.text() : note.forStudent());
      }
    }
    grade.sheet().body().stream().filter(Sheet.REFERENCE::equals).forEach(output::add);
    return withOutput(new Json().put("score", grade.score().orElse(BigDecimal.ZERO)), output)
            .put("tests", grade.task().subjects().stream().map(each -> test(grade, each)).toList())
        + "\n";
  }

  private static Json test(Grade grade, Subject subject) {
    Mark mark = grade.mark(subject.name()).orElse(Mark.NOT_RUN);
    Json test =
        new Json()
            .put("name", subject.name())
            .put("score", mark.score())
            .put("max_score", Points.plain(subject.points()))
            .put("status", grade.wasRun() && mark.passed() == mark.boards() ? "passed" : "failed");
    List<String> lines =
        new ArrayList<>(grade.wasRun() ? Report.summary(grade, subject) : List.of("Not run."));
    lines.addAll(mark.blocks());
    return withOutput(test, lines);
  }

  /** Without the format, Gradescope would show a student's text as HTML. */
  private static Json withOutput(Json json, List<String> lines) {
    return json.put("output", Report.text(lines)).put("output_format", "text");
  }
}
