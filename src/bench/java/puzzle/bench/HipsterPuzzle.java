package puzzle.bench;

import es.usc.citius.hipster.algorithm.Hipster;
import es.usc.citius.hipster.model.function.impl.StateTransitionFunction;
import es.usc.citius.hipster.model.problem.ProblemBuilder;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.testing.Boards;

/** The puzzle as Hipster searches it. A board is its key in a {@code Long}, four bits a cell. */
final class HipsterPuzzle extends StateTransitionFunction<Long> {
  private final Shape shape;
  private final Long goal;
  private final int[] home;

  HipsterPuzzle(Board goal) {
    this.shape = goal.shape();
    this.goal = goal.key();
    this.home = goal.cellsByTile();
  }

  /** Prints the length of Hipster's A* solution for each 3x3 board on standard input. */
  public static void main(String[] args) {
    HipsterPuzzle puzzle = new HipsterPuzzle(Board.blankLast(Shape.of(3, 3)));
    StringBuilder lengths = new StringBuilder();
    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
        .lines()
        .forEach(line -> lengths.append(puzzle.astar(Boards.board(line))).append('\n'));
    System.out.print(lengths);
  }

  /** The length of the solution that Hipster's A* finds with the Manhattan distance. */
  int astar(Board start) {
    var problem =
        ProblemBuilder.create()
            .initialState(start.key())
            .defineProblemWithoutActions()
            .useTransitionFunction(this)
            .useCostFunction(move -> 1.0)
            .useHeuristicFunction(this::manhattan)
            .build();
    return Hipster.createAStar(problem).search(goal).getGoalNode().path().size() - 1;
  }

  /** The length of the solution that Hipster's breadth-first search finds. */
  int bfs(Board start) {
    var problem =
        ProblemBuilder.create()
            .initialState(start.key())
            .defineProblemWithoutActions()
            .useTransitionFunction(this)
            .build();
    return Hipster.createBreadthFirstSearch(problem).search(goal).getGoalNode().path().size() - 1;
  }

  @Override
  public Iterable<Long> successorsOf(Long board) {
    int blank = 0;
    while (tileAt(board, blank) != Board.BLANK) {
      blank++;
    }
    List<Long> successors = new ArrayList<>(4);
    for (int index = 0; index < shape.neighborCount(blank); index++) {
      int from = shape.neighbor(blank, index);
      long tile = tileAt(board, from);
      successors.add(board - (tile << 4 * from) + (tile << 4 * blank));
    }
    return successors;
  }

  private Double manhattan(Long board) {
    int sum = 0;
    for (int cell = 0; cell < shape.cells(); cell++) {
      int tile = tileAt(board, cell);
      sum += tile == Board.BLANK ? 0 : shape.distance(cell, home[tile]);
    }
    return (double) sum;
  }

  private static int tileAt(long board, int cell) {
    return (int) (board >>> 4 * cell) & 0xF;
  }
}
