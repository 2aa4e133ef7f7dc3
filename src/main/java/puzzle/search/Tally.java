package puzzle.search;

/** Counts the steps of one search, passes them on to its observer, and enforces its limit. */
public final class Tally {
  private static final int STATES_PER_PULSE = 1024;

  private final long maxStates;
  private final Observer observer;

  private long enqueued;
  private long expanded;
  private int frontier;
  private int largestFrontier;

  Tally(long maxStates, Observer observer) {
    this.maxStates = maxStates;
    this.observer = observer;
  }

  public void iterationStarted(int limit) {
    observer.iterationStarted(limit);
  }

  /** A node went onto the frontier. */
  public void enqueued(Node node) {
    enqueued(node, Observer.NO_ESTIMATE);
  }

  /** A node went onto the frontier, and a heuristic gave it this estimate. */
  public void enqueued(Node node, int estimate) {
    observer.enqueued(node, estimate);
    frontier++;
    countEnqueued(frontier);
  }

  /** A node came off the frontier. */
  public void dequeued() {
    frontier--;
  }

  /** A node's successors are about to be enqueued. */
  public void expanded(Node node) {
    observer.expanded(node);
    countExpanded();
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
