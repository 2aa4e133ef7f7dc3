package puzzle.bench;

import aima.core.agent.Action;
import aima.core.environment.eightpuzzle.EightPuzzleBoard;
import aima.core.environment.eightpuzzle.EightPuzzleFunctionFactory;
import aima.core.environment.eightpuzzle.EightPuzzleGoalTest;
import aima.core.environment.eightpuzzle.ManhattanHeuristicFunction;
import aima.core.search.framework.problem.Problem;
import aima.core.search.framework.qsearch.GraphSearch;
import aima.core.search.informed.AStarSearch;
import java.util.List;
import puzzle.board.Board;

/** The 8-puzzle that comes with aima-core. Its goal has the blank first. */
final class AimaPuzzle {
  private AimaPuzzle() {}

  /** The length of the solution that aima-core's A* finds with the Manhattan distance. */
  static int astar(Board start) {
    Problem problem =
        new Problem(
            new EightPuzzleBoard(start.tilesByCell()),
            EightPuzzleFunctionFactory.getActionsFunction(),
            EightPuzzleFunctionFactory.getResultFunction(),
            new EightPuzzleGoalTest());
    List<Action> actions =
        new AStarSearch(new GraphSearch(), new ManhattanHeuristicFunction()).findActions(problem);
    return (int) actions.stream().filter(action -> !action.isNoOp()).count();
  }
}
