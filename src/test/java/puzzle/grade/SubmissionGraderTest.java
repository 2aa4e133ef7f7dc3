package puzzle.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static puzzle.grade.Course.prints;
import static puzzle.grade.Course.right;
import static puzzle.grade.Course.start;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import puzzle.grade.call.Tester;
import puzzle.grade.language.Build;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Program;
import puzzle.testing.Distances;

class SubmissionGraderTest {
  private static final Course BFS = Course.of(Course.USUAL_GOAL, 10, "bfs");
  private static final Distances TABLE = Distances.of(3, 3);

  @Test
  void aRunThatThrowsLeavesNoOtherRunBehind() throws Exception {
    AtomicInteger underWay = new AtomicInteger();
    AtomicInteger begun = new AtomicInteger();
    Tester tester =
        BFS.tester(
            (request, any) -> {
              if (begun.incrementAndGet() > 1 && start(request.input()).equals(TABLE.goal())) {
                throw new NotRunnable("it is gone", "fetch it");
              }
              underWay.incrementAndGet();
              LockSupport.parkNanos(20_000_000);
              underWay.decrementAndGet();
              return prints(right(start(request.input())));
            });
    ExecutorService threads = Executors.newFixedThreadPool(2);
    var grader = new SubmissionGrader(BFS.task(), threads);
    assertThatThrownBy(
            () -> grader.grade(tester, false, Build.of(List.of(Program.command(List.of("hw"))))))
        .hasMessageContaining("it is gone");
    int before = begun.get();
    assertThat(underWay).hasValue(0);
    threads.shutdown();
    assertThat(threads.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
    assertThat(begun).hasValue(before);
  }
}
