package puzzle.grade.score;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import puzzle.grade.call.AssumedGoal;
import puzzle.grade.reading.Ending;
import puzzle.grade.reading.Symptom;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Rubric;
import puzzle.grade.task.TestBoard;

/** The block of a report on one fault, for all the algorithms that show it in the same way. */
final class FaultReport {
  private record Case(AlgorithmGrade algorithm, Finding finding) {
    String name() {
      return algorithm.subject().name();
    }
  }

  /**
   * The order of the blocks. A crash hides other faults, and the search matters more than the
   * output.
   */
  private static final Comparator<Finding> FIX_FIRST =
      Comparator.comparing((Finding each) -> each.symptom().isFree() || each.fault().isHarmless())
          .thenComparing(each -> each.fault() != Fault.NOTHING_SOLVED)
          .thenComparing(each -> each.fault() != Fault.CRASHES)
          .thenComparing(each -> -each.fault().percent());

  /** These faults keep part of the search from running, and so can hide other faults. */
  private static final List<Fault> HIDE_OTHERS =
      List.of(Fault.CUTOFF_EARLY, Fault.CRASHES, Fault.NOTHING_SOLVED);

  private static final String SAME_CRASH =
      "The program crashes there with the same error as above.";

  private final List<Case> cases;

  /** The finding that the block shows, which is the one with the shortest board. */
  private final Case shown;

  private FaultReport(List<Case> cases) {
    this.cases = cases;
    shown =
        Collections.min(cases, Comparator.comparingInt(each -> each.finding.run().board().depth()));
  }

  /**
   * The blocks, in the order in which a student should fix their faults.
   *
   * @param goal the option for another goal, if the program solves boards for that one
   */
  static List<String> of(List<AlgorithmGrade> all, Optional<String> goal) {
    Map<List<?>, List<Case>> alike = new LinkedHashMap<>();
    for (AlgorithmGrade algorithm : all) {
      for (Finding each : algorithm.reported()) {
        List<?> kind =
            List.of(each.fault(), each.symptom().fault(), each.crash().map(Ending::shape));
        alike.computeIfAbsent(kind, key -> new ArrayList<>()).add(new Case(algorithm, each));
      }
    }
    Set<Integer> crashesShown = new HashSet<>();
    List<String> lines = new ArrayList<>();
    for (FaultReport block :
        alike.values().stream()
            .map(FaultReport::new)
            .sorted(Comparator.comparing(each -> each.shown.finding, FIX_FIRST))
            .toList()) {
      boolean isRepeat =
          block.shown.finding.crash().filter(crash -> !crashesShown.add(crash.shape())).isPresent();
      lines.addAll(List.of("", block.heading()));
      (isRepeat ? List.of(block.board(), SAME_CRASH) : block.body(goal))
          .forEach(line -> lines.add("  " + line));
    }
    if (all.stream().anyMatch(each -> HIDE_OTHERS.stream().anyMatch(each::shows))) {
      lines.addAll(
          List.of(
              "",
              "One fault can hide another. Grade again after each fix, since a new fault may show."));
    }
    return lines;
  }

  private String heading() {
    Fault fault = shown.finding.fault();
    return fault + " in " + names(cases) + price() + ": " + fault.symptom();
  }

  private static String names(List<Case> cases) {
    return cases.stream().map(Case::name).collect(joining(", "));
  }

  private String board() {
    boolean isWhole = shown.finding.fault() == Fault.NOTHING_SOLVED;
    return (isWhole ? "An easy board" : "The shortest board tried that shows it")
        + (cases.size() > 1 ? ", for " + shown.name() : "")
        + ": "
        + shown.finding.run().board();
  }

  private List<String> body(Optional<String> goal) {
    TestBoard board = shown.finding.run().board();
    Symptom symptom = shown.finding.symptom();
    List<String> body = new ArrayList<>();
    boolean isWhole = shown.finding.fault() == Fault.NOTHING_SOLVED;
    if (isWhole && symptom.fault() != Fault.NOTHING_SOLVED && goal.isEmpty()) {
      body.add(symptom.fault() + ": " + symptom.fault().symptom());
    }
    body.add(board());
    body.add(Character.toUpperCase(symptom.reason().charAt(0)) + symptom.reason().substring(1));
    body.addAll(symptom.lines());
    body.addAll(
        goal.map(option -> List.of(AssumedGoal.forStudent(option))).orElseGet(this::advice));
    body.add(
        "To repeat: "
            + shown.algorithm.invocation().toRepeat(shown.name(), board.start(), board.goal()));
    return body;
  }

  /** Each piece of advice once, under the algorithms that it is for. */
  private List<String> advice() {
    List<String> lines = new ArrayList<>();
    cases.stream()
        .collect(
            groupingBy(
                each -> Advice.on(each.finding, each.algorithm), LinkedHashMap::new, toList()))
        .forEach(
            (advice, own) -> {
              lines.addAll(cases.size() > 1 ? List.of("For " + names(own) + ":") : List.of());
              advice.lines().forEach(line -> lines.add(cases.size() > 1 ? "  " + line : line));
            });
    return lines;
  }

  private String price() {
    Rubric rubric = shown.algorithm.rubric();
    BigDecimal cost =
        cases.stream()
            .map(each -> each.algorithm.costOfBlock(each.finding.fault()))
            .reduce(BigDecimal.ZERO, BigDecimal::add);
    boolean isFree =
        rubric.percent(shown.finding.fault()).signum() == 0 || shown.finding.symptom().isFree();
    return rubric.price(cost, isFree);
  }
}
