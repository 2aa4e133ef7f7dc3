package puzzle.grade.score;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import puzzle.grade.bugs.Causes;
import puzzle.grade.bugs.Family;
import puzzle.grade.reading.Ending;
import puzzle.grade.reading.Reading;
import puzzle.grade.reading.Run;
import puzzle.grade.reading.Symptom;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Subject;
import puzzle.grade.task.TestBoard;

/**
 * A fault of an algorithm, with the shortest board tried that shows it.
 *
 * @param symptom how the run shows it; for {@code nothing-solved}, this may name a more exact fault
 * @param causes the wrong searches that go wrong in just the same way
 */
public record Finding(Fault fault, Run run, Symptom symptom, Causes causes) {
  /** The faults that these runs show one by one or together, in the order of {@link Fault}. */
  public static List<Finding> in(List<Run> runs, Subject subject) {
    List<Finding> findings = new ArrayList<>();
    for (Fault fault : Fault.values()) {
      runs.stream()
          .filter(run -> run.shows(fault))
          .min(Comparator.comparing(run -> run.symptom(fault).orElseThrow().isFree()))
          .ifPresent(run -> findings.add(of(fault, run, runs)));
    }
    addCauses(findings, runs, subject.family());
    List<Run> withinCutoff = runs.stream().filter(run -> run.board().isWithinCutoff()).toList();
    boolean stopsEarly = findings.stream().anyMatch(each -> each.fault == Fault.CUTOFF_EARLY);
    List<Run> shared = withinCutoff.stream().filter(run -> run.board().isShared()).toList();
    List<Run> spoiled =
        shared.stream()
            .filter(run -> isSpoiled(run) && !(stopsEarly && run.shows(Fault.MISSES)))
            .toList();
    if (3 * spoiled.size() > 2 * shared.size()) {
      String reason =
          spoiled.size()
              + " of the "
              + shared.size()
              + " boards within the cutoff that every algorithm gets went wrong";
      Symptom most = new Symptom(Fault.MOSTLY_WRONG, reason, List.of());
      findings.add(new Finding(Fault.MOSTLY_WRONG, spoiled.get(0), most, Causes.NONE));
    }
    if (!withinCutoff.isEmpty() && withinCutoff.stream().noneMatch(Run::reachesGoal)) {
      findings.add(ofNothingSolved(withinCutoff, Run.areAlike(runs)));
    }
    findings.sort(Comparator.comparing(Finding::fault));
    return findings;
  }

  private static Finding of(Fault fault, Run run, List<Run> runs) {
    boolean isEarly = fault == Fault.MISSES && isCutoffEarly(run.board(), runs);
    return new Finding(
        isEarly ? Fault.CUTOFF_EARLY : fault, run, run.symptom(fault).orElseThrow(), Causes.NONE);
  }

  /** Adds the causes to the findings on wrong answers, or else to the one on timeouts. */
  private static void addCauses(List<Finding> findings, List<Run> runs, Family family) {
    List<Fault> shown = findings.stream().map(Finding::fault).toList();
    List<Fault> wrong = Stream.of(Fault.MISSES, Fault.TOO_LONG).filter(shown::contains).toList();
    List<Fault> explained = wrong.isEmpty() ? List.of(Fault.SLOW) : wrong;
    List<Run> telling =
        runs.stream()
            .filter(run -> run.board().hasDepth() && !run.board().isSolved())
            .filter(run -> run.reportsFailure() || run.reachesGoal() || run.hangs())
            .toList();
    if (shown.containsAll(explained) && telling.stream().anyMatch(Run::reachesGoal)) {
      Causes causes = Causes.of(family, telling.stream().map(Run::answer).toList());
      findings.replaceAll(
          each ->
              explained.contains(each.fault)
                  ? new Finding(each.fault, each.run, each.symptom, causes)
                  : each);
    }
  }

  /**
   * Whether the misses begin at one of the last two depths, and nothing is solved from there on.
   */
  private static boolean isCutoffEarly(TestBoard firstMiss, List<Run> runs) {
    return firstMiss.depth() >= firstMiss.problem().maxDepth() - 1
        && runs.stream()
            .noneMatch(run -> run.board().depth() >= firstMiss.depth() && run.reachesGoal());
  }

  private static boolean isSpoiled(Run run) {
    return run.reading() == null
        || run.symptoms().stream()
            .anyMatch(each -> each.fault().group() == Fault.Group.SEARCH && !each.isFree());
  }

  /**
   * The finding shows an easy board of two moves or more. A shorter path may be a repeated input.
   */
  private static Finding ofNothingSolved(List<Run> withinCutoff, boolean areAlike) {
    Run easy =
        withinCutoff.stream()
            .filter(run -> run.board().depth() >= 2 && run.reading() != null)
            .findFirst()
            .orElse(withinCutoff.get(0));
    Symptom first =
        easy.symptoms().stream()
            .filter(each -> each.fault().group() == Fault.Group.SEARCH)
            .findFirst()
            .orElse(new Symptom(Fault.MISSES, "no path was found in the output", List.of()));
    boolean tellsLittle =
        first.fault() == Fault.MISSES
            || easy.result() == Run.Result.REFUSAL
            || (areAlike && first.fault() == Fault.UNREADABLE);
    return new Finding(
        Fault.NOTHING_SOLVED,
        easy,
        tellsLittle ? first.as(Fault.NOTHING_SOLVED) : first,
        Causes.NONE);
  }

  /** What a person should check, if anything. More time would not help a run that lacks memory. */
  String doubt() {
    return symptom.fault() == Fault.SLOW && run.isOutOfMemory()
        ? "it used too much memory on a board within the cutoff; check in the code that the search is at fault"
        : shownFault().doubt();
  }

  /** For {@code nothing-solved}, the fault of its easy board. */
  Fault shownFault() {
    return fault == Fault.NOTHING_SOLVED ? symptom.fault() : fault;
  }

  /** How the run ended, if this fault is a crash. */
  Optional<Ending> crash() {
    boolean isOfEnding = run.result() == Run.Result.CRASH || fault == Fault.BAD_ENDING;
    return Optional.ofNullable(run.reading())
        .map(Reading::ending)
        .filter(ending -> isOfEnding && !ending.wasStopped());
  }
}
