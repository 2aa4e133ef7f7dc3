package puzzle.search;

/** Watches a search without steering it. Progress reports and the drawn tree are observers. */
public interface Observer {
  Observer NONE = new Observer() {};

  /** The h of a state in a search that uses no heuristic. */
  int NO_ESTIMATE = -1;

  /** An iterative search starts again from the root, with a new limit on depth or on f. */
  default void iterationStarted(int limit) {}

  default void enqueued(Node node, int estimate) {}

  default void expanded(Node node) {}

  /** Whether the nodes matter. If not, a search that moves tiles in place need not build any. */
  default boolean wantsNodes() {
    return false;
  }

  /** Called every thousand states or so. */
  default void pulse(long enqueued) {}
}
