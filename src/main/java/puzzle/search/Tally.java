package puzzle.search;

import org.jspecify.annotations.Nullable;

/** Counts the steps of one search, passes them on to its observer, and enforces its limit. */
public final class Tally {
  private static final int STATES_PER_PULSE = 1024;

  private final long maxStates;
  private final Observer observer;

  private long enqueued;
  private long expanded;
  private int waiting;
  private int largestFrontier;

  /** The frontier in use, if the search has one. */
  private @Nullable Frontier frontier;

  Tally(long maxStates, Observer observer) {
    this.maxStates = maxStates;
    this.observer = observer;
  }

  void follow(Frontier newFrontier) {
    frontier = newFrontier;
  }

  public void iterationStarted(int limit) {
    observer.iterationStarted(limit);
  }

  /** A node went onto the frontier. */
  public void enqueued(Node node) {
    enqueued(node, node.estimate());
  }

  /** A node went onto the frontier, and a heuristic gave it this estimate. */
  public void enqueued(Node node, int estimate) {
    observer.enqueued(node, estimate);
    waiting++;
    countEnqueued(waiting);
  }

  /** A node came off the frontier. It is expanded next, or skipped, or is the goal. */
  public void dequeued() {
    waiting--;
  }

  /** A node's successors are about to be enqueued. */
  public void expanded(Node node) {
    observer.expanded(node);
    countExpanded();
  }

  public void skipped(Node node, Skip why) {
    observer.skipped(node, why);
  }

  public void foundGoal(Node node) {
    observer.foundGoal(node);
  }

  /** The search stops, since no solution can have fewer moves than this. */
  public void cutoffExceeded(int fewestMoves) {
    observer.cutoffExceeded(fewestMoves);
  }

  /** Gives the search up, as out of memory, unless there is room. */
  void requireRoom(boolean room) {
    if (!room) {
      throw new LimitReached();
    }
  }

  /** Shows the observer what is left on the frontier. */
  void searchEnded() {
    while (observer.wantsNodes() && frontier != null && !frontier.isEmpty()) {
      observer.leftWaiting(frontier.pop());
    }
  }

  /** Counts a state for a search that builds no nodes and now holds this many states. */
  public void countEnqueued(int held) {
    enqueued++;
    largestFrontier = Math.max(largestFrontier, held);
    if (enqueued > maxStates) {
      throw new LimitReached();
    }
    if (enqueued % STATES_PER_PULSE == 0) {
      observer.pulse(enqueued);
    }
  }

  /** Counts an expansion for a search that builds no nodes. */
  public void countExpanded() {
    expanded++;
  }

  public Observer observer() {
    return observer;
  }

  public Counts counts() {
    return new Counts(enqueued, expanded, largestFrontier);
  }

  /** Unwinds a search to {@link Solver#solve}, so that no algorithm has to test the limit. */
  static final class LimitReached extends RuntimeException {
    private static final long serialVersionUID = 1;

    LimitReached() {
      super(null, null, false, false);
    }
  }
}
