package puzzle.grade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A fault of an algorithm, with the shortest board that shows it.
 *
 * @param like the wrong search that goes wrong on just the same boards
 */
record Finding(Fault fault, Run run, Symptom symptom, Optional<Likeness> like) {
  /** The faults that these runs show one by one or together, in the order of {@link Fault}. */
  static List<Finding> in(List<Run> runs, Subject subject) {
    List<Finding> findings = new ArrayList<>();
    for (Fault fault : Fault.values()) {
      runs.stream()
          .filter(run -> run.shows(fault))
          .min(Comparator.comparing(run -> run.symptom(fault).orElseThrow().isFree()))
          .ifPresent(run -> findings.add(of(fault, run, runs, subject)));
    }
    List<Run> solvable = runs.stream().filter(run -> run.board().isSolvable()).toList();
    boolean stopsEarly = findings.stream().anyMatch(each -> each.fault == Fault.CUTOFF_EARLY);
    List<Run> spoiled =
        solvable.stream()
            .filter(run -> isSpoiled(run) && !(stopsEarly && run.shows(Fault.MISSES)))
            .toList();
    if (3 * spoiled.size() > 2 * solvable.size()) {
      findings.add(ofAll(Fault.MOSTLY_WRONG, spoiled, solvable));
    }
    if (!solvable.isEmpty() && solvable.stream().noneMatch(Run::reachesGoal)) {
      findings.add(ofAll(Fault.NOTHING_SOLVED, solvable, solvable));
    }
    findings.sort(Comparator.comparing(Finding::fault));
    return findings;
  }

  private static Finding of(Fault fault, Run run, List<Run> runs, Subject subject) {
    Symptom symptom = run.symptom(fault).orElseThrow();
    return fault == Fault.MISSES && isCutoffEarly(run.board(), runs)
        ? new Finding(Fault.CUTOFF_EARLY, run, symptom, Optional.empty())
        : new Finding(fault, run, symptom, Likeness.find(fault, runs, subject));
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
            .anyMatch(each -> each.fault().group == Fault.Group.SEARCH && !each.isFree());
  }

  private static Finding ofAll(Fault fault, List<Run> wrong, List<Run> solvable) {
    String reason = wrong.size() + " of the " + solvable.size() + " solvable boards went wrong";
    return new Finding(
        fault, wrong.get(0), new Symptom(fault, reason, List.of()), Optional.empty());
  }
}
