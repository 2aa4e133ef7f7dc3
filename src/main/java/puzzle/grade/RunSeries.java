package puzzle.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;

/** Runs one algorithm of one submission on every board, shallowest first, and minds its hangs. */
final class RunSeries {
  private static final int MOST_HANGS_IF_SOLVABLE = 2;

  private final Tester tester;
  private final Attempt first;
  private final List<TestBoard> boards;
  private final List<CompletableFuture<Optional<Reading>>> started = new ArrayList<>();

  /** What the runs have shown in the order in which they happened to end. It only saves time. */
  private final Habits habitsSoFar;

  private final List<TestBoard> hangsSoFar = new CopyOnWriteArrayList<>();
  private volatile boolean isCancelled;

  /**
   * Starts the runs. Those out of reach wait for the first of them, whose hang would spare them.
   *
   * @param first the try that showed how to start the algorithm
   */
  RunSeries(Tester tester, Attempt first, List<TestBoard> boards, Executor threads) {
    this.tester = tester;
    this.first = first;
    this.boards = boards;
    habitsSoFar = newHabits();
    CompletableFuture<?> nothing = CompletableFuture.completedFuture(null);
    CompletableFuture<?> gate = nothing;
    for (TestBoard board : boards) {
      started.add(
          gate.thenApplyAsync(
              any ->
                  isCancelled || isSpared(board, hangsSoFar)
                      ? Optional.empty()
                      : Optional.of(run(board)),
              threads));
      if (board.isOutOfReach() && !board.mayNeverEnd() && gate == nothing) {
        gate = started.get(started.size() - 1);
      }
    }
  }

  private Habits newHabits() {
    Habits habits = new Habits(first.subject(), tester.task());
    habits.learn(first.reading());
    return habits;
  }

  private Reading run(TestBoard board) {
    Reading reading = tester.run(first.invocation(), first.subject(), board, habitsSoFar);
    note(reading, habitsSoFar, hangsSoFar);
    return reading;
  }

  private static void note(Reading reading, Habits habits, List<TestBoard> hangs) {
    habits.learn(reading);
    if (reading.ending().wasStopped() && habits.settle(reading).hangs()) {
      hangs.add(reading.board());
    }
  }

  /** One hang out of reach says all that those boards can, and two within reach end the series. */
  private static boolean isSpared(TestBoard board, List<TestBoard> hangs) {
    List<TestBoard> before = hangs.stream().filter(hang -> hang.number() < board.number()).toList();
    return before.stream().filter(TestBoard::isSolvable).count() >= MOST_HANGS_IF_SOLVABLE
        || before.stream().anyMatch(TestBoard::isOutOfReach);
  }

  /** Waits for the runs, and gives what they would have shown one after the other. */
  List<Run> runs() {
    Habits habits = newHabits();
    List<TestBoard> hangs = new ArrayList<>();
    List<Optional<Reading>> readings = new ArrayList<>();
    for (TestBoard board : boards) {
      Optional<Reading> made = started.get(readings.size()).join();
      Optional<Reading> reading =
          isSpared(board, hangs) ? Optional.empty() : made.or(() -> Optional.of(run(board)));
      reading.ifPresent(each -> note(each, habits, hangs));
      readings.add(reading);
    }
    List<Run> runs = new ArrayList<>();
    for (TestBoard board : boards) {
      Run run = readings.get(runs.size()).map(habits::settle).orElse(Run.unrun(board));
      if (run.passed() || run.reading() == null) {
        tester.forget(first.subject(), board);
      }
      runs.add(run);
    }
    return runs;
  }

  /** Starts no more runs. The future is complete once those under way are over, well or not. */
  CompletableFuture<?> cancel() {
    isCancelled = true;
    return CompletableFuture.allOf(started.toArray(CompletableFuture<?>[]::new))
        .exceptionally(any -> null);
  }
}
