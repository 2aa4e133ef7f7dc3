package puzzle.grade;

import java.math.BigDecimal;
import puzzle.bugs.Family;
import puzzle.search.Solver;

/**
 * An algorithm that was set.
 *
 * @param reference our own, which also says whether a path must be shortest
 * @param informed whether it uses a heuristic
 */
public record Subject(String name, Solver reference, boolean informed, BigDecimal points) {
  Family family() {
    return Family.of(reference, informed);
  }
}
