package puzzle.grade.score;

import java.util.OptionalLong;
import java.util.stream.IntStream;
import puzzle.grade.reading.Run;
import puzzle.grade.task.Subject;
import puzzle.search.BreadthFirst;
import puzzle.search.Solver;

/** What a program's counts of states suggest, when they are set beside our own. */
final class Counts {
  private static final Solver BFS = new BreadthFirst();

  /**
   * A count below one part in this many of our bfs is too small. The thriftiest right way to count
   * gives about a third: to test each new board for the goal, and to count only expansions.
   */
  private static final int LEAST_SHARE_OF_BFS = 10;

  private Counts() {}

  static boolean areTooFew(AlgorithmGrade grade) {
    long least = grade.counted().stream().mapToLong(run -> run.board().depth()).sum();
    if (!grade.subject().informed() && grade.subject().reference().findsShortest()) {
      least = Math.max(least, grade.enqueuedBy(BFS).orElse(0) / LEAST_SHARE_OF_BFS);
    }
    return grade.enqueued().orElse(least) < least;
  }

  /**
   * Whether an A* enqueues nearly as much as bfs. On very small boards a right one does too, so our
   * own A* must need far less.
   */
  static boolean isBlind(AlgorithmGrade grade) {
    Subject subject = grade.subject();
    long count = grade.enqueued().orElse(0);
    return subject.informed()
        && subject.reference().findsShortest()
        && count > grade.enqueuedBy(BFS).orElse(Long.MAX_VALUE) / 2
        && count / 2 > grade.enqueuedBy(subject.reference()).orElse(Long.MAX_VALUE);
  }

  /**
   * Whether two algorithms print the same paths and counts. That is no surprise if our own two have
   * the same count.
   */
  static boolean areTwins(AlgorithmGrade one, AlgorithmGrade other) {
    OptionalLong ours = one.enqueuedBy(one.subject().reference());
    return !one.counted().isEmpty()
        && (ours.isEmpty() || !ours.equals(other.enqueuedBy(other.subject().reference())))
        && IntStream.range(0, one.runs().size())
            .allMatch(i -> areAlike(one.runs().get(i), other.runs().get(i)));
  }

  private static boolean areAlike(Run one, Run other) {
    return one.path().equals(other.path()) && one.enqueued().equals(other.enqueued());
  }
}
