package puzzle.search;

/**
 * The work that a search did.
 *
 * @param enqueued how often a state was put on the frontier, the start included
 * @param expanded how often a state's successors were made
 * @param largestFrontier the most states that waited at one time
 */
public record Counts(long enqueued, long expanded, int largestFrontier) {}
