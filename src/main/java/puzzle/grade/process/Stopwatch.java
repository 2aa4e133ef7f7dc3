package puzzle.grade.process;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Tells when a run's time is up. That is processor time, so that other runs cannot use it up. A run
 * that hardly uses the processor for as long as the limit is taken to be waiting, and is stopped
 * too. Where the system does not tell processor time, the clock decides. That clock stands still
 * while we are stopped ourselves, as by Ctrl-Z or a closed lid.
 */
final class Stopwatch {
  /** A run that gets less than one part in this many of a processor is not working. */
  static final int LEAST_SHARE = 20;

  private static final int PAUSES_IN_A_LIMIT = 20;

  /** A longer gap between two ticks means that we were not running, and counts as only this. */
  private static final long LONGEST_TICK = 200_000_000;

  private final ProcessHandle process;
  private final long limit;

  /** The processor time of each of the run's processes, kept even after a process ends. */
  private final Map<Long, Long> used = new HashMap<>();

  private long lastTick = System.nanoTime();
  private long now;
  private long lastLook;
  private long lastProgress;
  private long lastOutput;
  private long printed;
  private long usedAtLastProgress;

  Stopwatch(ProcessHandle process, Duration limit) {
    this.process = process;
    this.limit = limit.toNanos();
  }

  /**
   * Moves the clock on. Returns true once each time that the program stops printing for a while.
   */
  boolean tick(long printedSoFar) {
    long time = System.nanoTime();
    boolean hadPaused = now - lastOutput > limit / PAUSES_IN_A_LIMIT;
    now += Math.min(time - lastTick, Math.min(LONGEST_TICK, limit / 2));
    lastTick = time;
    lastOutput = printedSoFar == printed ? lastOutput : now;
    printed = printedSoFar;
    return !hadPaused && now - lastOutput > limit / PAUSES_IN_A_LIMIT;
  }

  /** Asking the system is slow, so this asks only now and then, and never about a quick run. */
  boolean isUp() {
    if (now - lastLook < limit / LEAST_SHARE) {
      return false;
    }
    lastLook = now;
    Stream.concat(Stream.of(process), Platform.descendants(process).stream())
        .forEach(
            each ->
                Platform.processorTime(each)
                    .ifPresent(time -> used.put(each.pid(), time.toNanos())));
    long total = used.values().stream().mapToLong(Long::longValue).sum();
    if (total - usedAtLastProgress > limit / LEAST_SHARE) {
      lastProgress = now;
      usedAtLastProgress = total;
    }
    return total > limit || now - lastProgress > limit;
  }

  boolean wentByTheClock() {
    return used.isEmpty();
  }
}
