package puzzle.cli;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import puzzle.search.Observer;

/** Reports on work that passes two seconds, at most once a second however much runs at a time. */
public final class Progress {
  private static final long SECOND = 1_000_000_000L;

  private final Streams streams;
  private final AtomicLong lastReport = new AtomicLong(Long.MIN_VALUE);

  public Progress(Streams streams) {
    this.streams = streams;
  }

  /** An observer for one search, which starts now. Its reports end with the advice. */
  Watch watch(String advice) {
    return watch(advice, System.nanoTime());
  }

  Watch watch(String advice, long started) {
    return new Watch(advice, started);
  }

  /** Whether work that started then may report now. If so, nothing else may for a second. */
  public boolean isDue(long started, long now) {
    long last = lastReport.get();
    return now - started >= 2 * SECOND
        && now >= last + SECOND
        && lastReport.compareAndSet(last, now);
  }

  /** The progress of one search. */
  final class Watch implements Observer {
    private final String advice;
    private final long started;
    private int limit = -1;

    private Watch(String advice, long started) {
      this.advice = advice;
      this.started = started;
    }

    @Override
    public void iterationStarted(int newLimit) {
      limit = newLimit;
    }

    @Override
    public void pulse(long enqueued) {
      pulse(enqueued, System.nanoTime());
    }

    void pulse(long enqueued, long now) {
      if (isDue(started, now)) {
        streams.hint(
            String.format(
                Locale.ROOT,
                "searching: %,d states in %d s%s%s",
                enqueued,
                (now - started) / SECOND,
                limit < 0 ? "" : ", now trying " + limit + " moves",
                advice));
      }
    }
  }
}
