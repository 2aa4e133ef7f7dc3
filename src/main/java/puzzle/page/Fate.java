package puzzle.page;

import puzzle.search.Skip;

/** What became of an enqueued state. */
enum Fate {
  WAITING(0),
  EXPANDED(1),
  GOAL(2),
  AT_LIMIT(3),
  OUTDATED(4),
  OVER_LIMIT(5);

  /** Its place in the script's {@code FATES}. */
  final int code;

  Fate(int code) {
    this.code = code;
  }

  static Fate of(Skip why) {
    return switch (why) {
      case AT_LIMIT -> AT_LIMIT;
      case OUTDATED -> OUTDATED;
      case OVER_LIMIT -> OVER_LIMIT;
    };
  }
}
