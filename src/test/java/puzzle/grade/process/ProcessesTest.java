package puzzle.grade.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A system that throws when it is asked about a process, as macOS can. */
class ProcessesTest {
  @Test
  void theClockDecidesIfTheSystemThrows() {
    Stopwatch stopwatch = new Stopwatch(throwing(Integer.MAX_VALUE), Duration.ofMillis(1));
    while (!stopwatch.isUp()) {
      stopwatch.tick(0);
    }
    assertThat(stopwatch.wentByTheClock()).isTrue();
  }

  @Test
  void childrenAreAskedForAgainButNotForEver() {
    assertThat(Platform.descendants(throwing(2))).containsExactly(ProcessHandle.current());
    assertThat(Platform.descendants(throwing(Integer.MAX_VALUE))).isEmpty();
  }

  /** After so many calls have thrown, it lists one descendant. */
  private static ProcessHandle throwing(int calls) {
    AtomicInteger left = new AtomicInteger(calls);
    return (ProcessHandle)
        Proxy.newProxyInstance(
            ProcessesTest.class.getClassLoader(),
            new Class<?>[] {ProcessHandle.class},
            (proxy, method, arguments) -> {
              if (left.getAndDecrement() > 0) {
                throw new RuntimeException("Cannot allocate memory");
              }
              return Stream.of(ProcessHandle.current());
            });
  }
}
