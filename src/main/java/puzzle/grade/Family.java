package puzzle.grade;

import puzzle.search.IterativeDeepening;

/** The kinds of search, each of which goes wrong in its own ways. */
enum Family {
  BREADTH_FIRST,
  DEPTH_FIRST,
  DEEPENING,
  GREEDY,
  BEST_FIRST;

  static Family of(Subject subject) {
    if (subject.informed()) {
      return subject.reference().findsShortest() ? BEST_FIRST : GREEDY;
    } else if (subject.reference() instanceof IterativeDeepening) {
      return DEEPENING;
    }
    return subject.reference().findsShortest() ? BREADTH_FIRST : DEPTH_FIRST;
  }
}
