package puzzle.search;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Boards.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import puzzle.board.Board;

/** Replays the events on a plain list, sorted as each algorithm's rule says. */
class ObserverTest {
  private static final Board GOAL = board("1 2 3/4 5 6/7 8 *");
  private static final Comparator<Node> G = Comparator.comparingInt(Node::depth);
  private static final Comparator<Node> H = Comparator.comparingInt(Node::estimate);
  private static final Comparator<Node> F = Comparator.comparingInt(n -> n.depth() + n.estimate());
  private static final Heuristic MANHATTAN = new ManhattanDistance();

  @Test
  void everyNodeLeavesOnceAndInItsTurn() {
    Map<Solver, Comparator<Node>> rules =
        Map.of(
            new BreadthFirst(), G,
            new IterativeDeepening(SuccessorOrder.USUAL), G.reversed(),
            new DepthLimited(SuccessorOrder.USUAL), G.reversed(),
            new AStar(MANHATTAN, SuccessorOrder.USUAL), F.thenComparing(H),
            new Greedy(MANHATTAN, SuccessorOrder.USUAL), H);
    for (String start : List.of("1 2 3/5 8 7/* 4 6", "4 1 3/5 6 */2 7 8")) {
      rules.forEach(
          (solver, rule) -> {
            Replay replay = new Replay(rule, 10);
            solver.solve(new Problem(board(start), GOAL).withMaxDepth(10), replay);
            assertThat(replay.waiting).isEmpty();
            assertThat(replay.bestDepths).isNotEmpty();
          });
    }
  }

  @Test
  void anOutdatedNodeIsSkipped() {
    Replay replay = new Replay(H, 18);
    new Greedy(MANHATTAN, SuccessorOrder.USUAL)
        .solve(new Problem(board("8 6 7/2 5 4/3 * 1"), GOAL).withMaxDepth(18), replay);
    assertThat(replay.skips).contains(Skip.OUTDATED, Skip.AT_LIMIT);
  }

  @Test
  void astarSaysWhyItStopsAtOnce() {
    Replay replay = new Replay(F, 10);
    new AStar(MANHATTAN, SuccessorOrder.USUAL)
        .solve(new Problem(board("8 6 7/2 5 4/3 * 1"), GOAL).withMaxDepth(10), replay);
    assertThat(replay.fewestMoves).isEqualTo(3 + 2 + 4 + 2 + 0 + 2 + 4 + 4);
  }

  private static final class Replay implements Observer {
    final List<Node> waiting = new ArrayList<>();
    final Map<Board, Integer> bestDepths = new HashMap<>();
    final List<Skip> skips = new ArrayList<>();
    final Comparator<Node> rule;
    int limit;
    int fewestMoves;

    Replay(Comparator<Node> rule, int limit) {
      this.rule = rule;
      this.limit = limit;
    }

    @Override
    public boolean wantsNodes() {
      return true;
    }

    @Override
    public void iterationStarted(int newLimit) {
      limit = newLimit;
    }

    @Override
    public void enqueued(Node node, int estimate) {
      waiting.add(node);
      bestDepths.merge(node.board(), node.depth(), Math::min);
    }

    @Override
    public void expanded(Node node) {
      leftWaiting(node);
    }

    @Override
    public void skipped(Node node, Skip why) {
      leftWaiting(node);
      skips.add(why);
      if (why == Skip.OUTDATED) {
        assertThat(node.depth()).isGreaterThan(bestDepths.get(node.board()));
      } else {
        assertThat(node.depth()).isEqualTo(limit);
      }
    }

    @Override
    public void foundGoal(Node node) {
      leftWaiting(node);
      assertThat(node.board()).isEqualTo(GOAL);
    }

    @Override
    public void cutoffExceeded(int moves) {
      fewestMoves = moves;
    }

    /** The sort is stable, so ties go to the node that was enqueued first. */
    @Override
    public void leftWaiting(Node node) {
      waiting.sort(rule);
      assertThat(waiting.remove(0)).isSameAs(node);
    }
  }
}
