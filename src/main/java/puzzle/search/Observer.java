package puzzle.search;

/**
 * Watches a search without steering it. Progress reports, the trace and the page are observers.
 *
 * <p>Every node that is {@link #enqueued} comes again exactly once, as the same object: {@link
 * #expanded}, {@link #skipped}, {@link #foundGoal} or {@link #leftWaiting}. Only a search that
 * gives up can leave one node unaccounted for.
 */
public interface Observer {
  Observer NONE = new Observer() {};

  /** The h of a state in a search that uses no heuristic. */
  int NO_ESTIMATE = -1;

  /** An iterative search starts again from the root, with a new limit on depth or on f. */
  default void iterationStarted(int limit) {}

  /** A search that has several heuristics uses the one of this name from now on. */
  default void heuristicChosen(String name) {}

  default void enqueued(Node node, int estimate) {}

  default void expanded(Node node) {}

  default void skipped(Node node, Skip why) {}

  default void foundGoal(Node node) {}

  /** The search stops early: no solution can have fewer moves than this, which is too many. */
  default void cutoffExceeded(int fewestMoves) {}

  /** After the search, for each node still on the frontier, in the order they would have left. */
  default void leftWaiting(Node node) {}

  /** Whether the nodes matter. If not, a search may spare the work of making or listing them. */
  default boolean wantsNodes() {
    return false;
  }

  /** Called every thousand states or so. */
  default void pulse(long enqueued) {}
}
