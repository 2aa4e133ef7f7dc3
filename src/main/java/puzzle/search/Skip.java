package puzzle.search;

/** Why a node that is not the goal left the frontier without being expanded. */
public enum Skip {
  /** Its depth is the cutoff, or the limit of this iteration. */
  AT_LIMIT,

  /** A shorter path to its board has been enqueued since. */
  OUTDATED,

  /** Its f exceeds the limit of this iteration. */
  OVER_LIMIT
}
