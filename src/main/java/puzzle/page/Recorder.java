package puzzle.page;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import puzzle.board.Move;
import puzzle.output.Json;
import puzzle.search.Node;
import puzzle.search.Observer;
import puzzle.search.Skip;

/** Watches one search, and sorts its events into iterations. Most searches have only one. */
final class Recorder implements Observer {
  private final List<Move> solution;
  private final Observer progress;
  private final List<Json> finished = new ArrayList<>();

  private Iteration iteration;
  private @Nullable String heuristic;
  private @Nullable Integer fewestMoves;

  /**
   * A recorder for one search.
   *
   * @param solution the moves that the search will find, if any
   * @param progress gets the pulses
   */
  Recorder(List<Move> solution, Observer progress) {
    this.solution = solution;
    this.progress = progress;
    this.iteration = new Iteration(null, null, solution);
  }

  @Override
  public boolean wantsNodes() {
    return true;
  }

  @Override
  public void pulse(long enqueued) {
    progress.pulse(enqueued);
  }

  @Override
  public void heuristicChosen(String name) {
    heuristic = name;
  }

  @Override
  public void iterationStarted(int limit) {
    progress.iterationStarted(limit);
    finishIteration(false);
    iteration = new Iteration(limit, heuristic, solution);
  }

  @Override
  public void enqueued(Node node, int estimate) {
    iteration.enqueued(node, estimate);
  }

  @Override
  public void expanded(Node node) {
    iteration.taken(node, Fate.EXPANDED);
  }

  @Override
  public void skipped(Node node, Skip why) {
    iteration.taken(node, Fate.of(why));
  }

  @Override
  public void foundGoal(Node node) {
    iteration.taken(node, Fate.GOAL);
  }

  @Override
  public void leftWaiting(Node node) {
    iteration.leftWaiting(node);
  }

  @Override
  public void cutoffExceeded(int moves) {
    fewestMoves = moves;
  }

  /** Adds the search, which has ended, to the page's data. */
  void finish(Json data) {
    finishIteration(true);
    data.put("fewestMoves", fewestMoves).put("iterations", finished);
    data.put("frontierHead", Iteration.FRONTIER_HEAD);
  }

  private void finishIteration(boolean last) {
    if (!iteration.isEmpty()) {
      finished.add(iteration.finish(last));
    }
  }
}
