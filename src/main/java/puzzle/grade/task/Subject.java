package puzzle.grade.task;

import java.math.BigDecimal;
import java.util.List;
import puzzle.board.Board;
import puzzle.grade.bugs.Family;
import puzzle.search.Solver;

/**
 * An algorithm that was set.
 *
 * @param reference our own, which also says whether a path must be shortest
 * @param informed whether it uses a heuristic
 * @param ownBoards the boards that it gets besides the task's
 */
public record Subject(
    String name, Solver reference, boolean informed, BigDecimal points, List<Board> ownBoards) {
  public Subject with(List<Board> boards) {
    return new Subject(name, reference, informed, points, boards);
  }

  public Family family() {
    return Family.of(reference, informed);
  }
}
