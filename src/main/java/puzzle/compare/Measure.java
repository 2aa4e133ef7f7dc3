package puzzle.compare;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import puzzle.search.Counts;

/** What is measured of a run: the columns of every table. */
enum Measure {
  ENQUEUED("enqueued", "enqueued", 0),
  EXPANDED("expanded", "expanded", 0),
  LARGEST_FRONTIER("largest frontier", "largest_frontier", 0),
  BRANCHING_FACTOR("branching factor", "branching_factor", 2),
  MILLISECONDS("milliseconds", "milliseconds", 3),
  MOVES_FOUND("moves found", "moves_found", 0);

  final String heading;
  final String csvHeading;
  private final int decimals;

  Measure(String heading, String csvHeading, int decimals) {
    this.heading = heading;
    this.csvHeading = csvHeading;
    this.decimals = decimals;
  }

  /** Time is left out unless asked for, since it makes the output differ from run to run. */
  static List<Measure> shown(boolean withTime, boolean withMoves) {
    return Stream.of(values())
        .filter(measure -> withTime || measure != MILLISECONDS)
        .filter(measure -> withMoves || measure != MOVES_FOUND)
        .toList();
  }

  double of(Run run) {
    Counts counts = run.outcome().counts();
    return switch (this) {
      case ENQUEUED -> (double) counts.enqueued();
      case EXPANDED -> (double) counts.expanded();
      case LARGEST_FRONTIER -> counts.largestFrontier();
      case BRANCHING_FACTOR -> run.branchingFactor();
      case MILLISECONDS -> run.nanos() / 1e6;
      case MOVES_FOUND -> run.moves().orElseThrow();
    };
  }

  String format(double value) {
    return format(value, decimals);
  }

  String formatMean(double value) {
    return format(value, Math.max(decimals, 1));
  }

  /** An undefined value is an empty cell. */
  private static String format(double value, int places) {
    return Double.isNaN(value) ? "" : String.format(Locale.ROOT, "%." + places + "f", value);
  }
}
