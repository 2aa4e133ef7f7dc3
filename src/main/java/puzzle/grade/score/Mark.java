package puzzle.grade.score;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import puzzle.grade.bugs.Likeness;
import puzzle.grade.reading.Run;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Points;
import puzzle.output.Json;
import puzzle.output.Words;

/**
 * All that the gradebooks and the report say of one algorithm, with no run left in it.
 *
 * @param details what follows the points on its line of the summary, and any lines below that
 * @param blocks its faults, as a report on this algorithm alone has them
 * @param failuresAsJson an object for each run that did not pass
 */
public record Mark(
    BigDecimal score,
    long passed,
    int boards,
    List<Fault> faults,
    List<String> details,
    List<String> blocks,
    List<String> failuresAsJson,
    List<String> faultsAsJson)
    implements Serializable {
  public static final Mark NOT_RUN =
      new Mark(BigDecimal.ZERO, 0, 0, List.of(), List.of(), List.of(), List.of(), List.of());

  static Mark of(AlgorithmGrade grade, Optional<String> goal) {
    return new Mark(
        Points.plain(grade.score()),
        grade.passed(),
        grade.runs().size(),
        grade.findings().stream().map(Finding::fault).toList(),
        details(grade),
        FaultReport.of(List.of(grade), goal),
        grade.failures().stream().map(Mark::failure).toList(),
        grade.findings().stream().map(finding -> fault(finding, grade)).toList());
  }

  private static List<String> details(AlgorithmGrade grade) {
    OptionalLong own = grade.enqueued();
    OptionalLong ours = grade.enqueuedBy(grade.subject().reference());
    String counts =
        (own.isEmpty()
                ? ""
                : "; "
                    + own.getAsLong()
                    + " enqueued on "
                    + Words.plural(grade.counted().size(), "board"))
            + (ours.isEmpty() ? "" : " (reference: " + ours.getAsLong() + ")");
    Stream<String> mostlyWrong =
        grade.finding(Fault.MOSTLY_WRONG).filter(any -> !grade.shows(Fault.NOTHING_SOLVED)).stream()
            .map(
                each ->
                    "  "
                        + each.fault()
                        + grade.rubric().price(grade.costOfBlock(each.fault()), false)
                        + ": "
                        + each.symptom().reason()
                        + ".");
    String passed =
        grade.passed() + " of " + Words.plural(grade.runs().size(), "board") + " passed";
    return Stream.concat(Stream.of(passed + counts), mostlyWrong).toList();
  }

  private static String failure(Run run) {
    return new Json()
        .put("board", run.board().start())
        .put("verdict", run.verdict().name())
        .put("reason", run.reason())
        .toString();
  }

  private static String fault(Finding finding, AlgorithmGrade algorithm) {
    String like = Likeness.inWords(finding.causes().like());
    return new Json()
        .put("name", finding.fault().toString())
        .put("cost", algorithm.cost(finding.fault()).orElse(null))
        .put("board", finding.run().board().start())
        .put("like", like.isEmpty() ? null : like)
        .toString();
  }
}
