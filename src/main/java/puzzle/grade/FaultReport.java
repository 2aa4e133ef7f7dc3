package puzzle.grade;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The paragraph of a report on one fault, for all the algorithms that show it. */
record FaultReport(Fault fault, List<AlgorithmGrade> algorithms) {
  /** A paragraph for each fault, the dearest first. */
  static List<String> of(List<AlgorithmGrade> all) {
    return Stream.of(Fault.values())
        .map(
            fault ->
                new FaultReport(fault, all.stream().filter(each -> each.shows(fault)).toList()))
        .filter(report -> !report.algorithms.isEmpty())
        .sorted(Comparator.comparing(FaultReport::cost).reversed())
        .flatMap(report -> report.lines().stream())
        .toList();
  }

  private BigDecimal cost() {
    return algorithms.stream()
        .flatMap(each -> each.cost(fault).stream())
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private List<String> lines() {
    AlgorithmGrade first =
        algorithms.stream()
            .min(Comparator.comparingInt(each -> finding(each).run().board().number()))
            .orElseThrow();
    TestBoard board = finding(first).run().board();
    Symptom symptom = finding(first).symptom();
    String name = first.subject().name();
    String names = algorithms.stream().map(each -> each.subject().name()).collect(joining(", "));

    List<String> body = new ArrayList<>();
    if (fault != Fault.MOSTLY_WRONG && fault != Fault.NOTHING_SOLVED) {
      body.add("Shortest board" + (algorithms.size() > 1 ? ", for " + name : "") + ": " + board);
      body.add(Character.toUpperCase(symptom.reason().charAt(0)) + symptom.reason().substring(1));
      body.addAll(symptom.lines());
      body.addAll(causes());
      body.add("To repeat: " + first.invocation().toRepeat(name, board.start(), board.goal()));
    } else {
      body.addAll(causes());
    }
    String heading = fault + " in " + names + price(first) + ": " + fault.symptom;
    return Stream.concat(Stream.of("", heading), body.stream().map(line -> "  " + line)).toList();
  }

  private List<String> causes() {
    return algorithms.stream()
        .flatMap(
            each ->
                finding(each)
                    .like()
                    .map(
                        like ->
                            Stream.of(
                                "Your "
                                    + each.subject().name()
                                    + " behaves like "
                                    + like.search
                                    + ".",
                                like.remedy))
                    .orElse(Stream.of(Advice.on(fault, Family.of(each.subject())))))
        .distinct()
        .toList();
  }

  private String price(AlgorithmGrade any) {
    if (any.rubric().countsBoards) {
      return "";
    } else if (cost().signum() > 0) {
      return " (-"
          + Rubric.plain(cost())
          + (cost().compareTo(BigDecimal.ONE) == 0 ? " point)" : " points)");
    }
    boolean isFree = any.rubric().percent(fault).signum() == 0 || finding(any).symptom().isFree();
    return isFree ? " (no cost)" : " (no further cost)";
  }

  private Finding finding(AlgorithmGrade algorithm) {
    return algorithm.finding(fault).orElseThrow();
  }
}
