package puzzle.grade;

import puzzle.search.IterativeDeepening;

/** The kinds of search, each of which goes wrong in its own ways. */
enum Family {
  BREADTH_FIRST,
  DEPTH_FIRST,
  DEEPENING,
  BEST_FIRST;

  static Family of(Subject subject) {
    if (subject.informed()) {
      return BEST_FIRST;
    } else if (subject.reference() instanceof IterativeDeepening) {
      return DEEPENING;
    }
    return subject.reference().findsShortest() ? BREADTH_FIRST : DEPTH_FIRST;
  }
}
