package puzzle.grade.call;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.Stream;
import puzzle.grade.reading.Habits;
import puzzle.grade.reading.Reading;
import puzzle.grade.reading.Run;
import puzzle.grade.task.TestBoard;

/**
 * Runs one algorithm of one submission on every board, shallowest first. It skips boards after
 * hangs.
 */
public final class RunSeries {
  private static final int MOST_HANGS_WITHIN_CUTOFF = 2;

  /**
   * A run that was made.
   *
   * @param pauses what it had printed at each pause
   * @param wasCutShort whether it was stopped at the last of those
   */
  private record Made(Reading whole, List<Reading> pauses, boolean wasCutShort) {}

  private final Tester tester;
  private final Attempt first;
  private final List<TestBoard> boards;
  private final List<CompletableFuture<Optional<Made>>> started = new ArrayList<>();

  /** The habits of the runs that have ended so far. They save time, and change no score. */
  private final Habits habitsSoFar;

  private final List<TestBoard> hangsSoFar = new CopyOnWriteArrayList<>();
  private volatile boolean isCancelled;

  /**
   * Starts the runs. The boards out of reach wait for the first of them, since they are skipped if
   * it hangs.
   *
   * @param first the try that showed how to start the algorithm
   */
  public RunSeries(Tester tester, Attempt first, List<TestBoard> boards, Executor threads) {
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
                      : Optional.of(runAhead(board)),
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

  private Made runAhead(TestBoard board) {
    Made made = run(board, habitsSoFar);
    note(made.whole, habitsSoFar, hangsSoFar);
    return made;
  }

  private Made run(TestBoard board, Habits habits) {
    List<Reading> pauses = new ArrayList<>();
    AtomicBoolean isCutShort = new AtomicBoolean();
    Predicate<Reading> stopsAt =
        pause -> {
          pauses.add(pause);
          isCutShort.set(habits.mayStopAt(pause));
          return isCutShort.get();
        };
    Reading whole = tester.run(first.invocation(), first.subject(), board, habits, stopsAt);
    return new Made(whole, pauses, isCutShort.get());
  }

  /**
   * Cuts a run short at the place where it would have been stopped, had the boards been run one by
   * one. So the number of jobs changes no score. The result is empty if the run was stopped before
   * that place, and must be made again.
   */
  private static Optional<Reading> inOrder(Made made, Habits earlier) {
    return made.pauses.stream()
        .filter(earlier::mayStopAt)
        .findFirst()
        .or(() -> Optional.of(made.whole).filter(any -> !made.wasCutShort));
  }

  private static void note(Reading reading, Habits habits, List<TestBoard> hangs) {
    habits.learn(reading);
    if (reading.ending().wasStopped() && habits.settle(reading).hangs()) {
      hangs.add(reading.board());
    }
  }

  /**
   * Whether a board is skipped. Boards out of reach are still run after hangs on other boards.
   * Otherwise a hang would hide their faults, and so raise the score.
   */
  private static boolean isSpared(TestBoard board, List<TestBoard> hangs) {
    Stream<TestBoard> before = hangs.stream().filter(hang -> hang.number() < board.number());
    return board.isOutOfReach()
        ? before.anyMatch(TestBoard::isOutOfReach)
        : before.filter(TestBoard::isWithinCutoff).count() >= MOST_HANGS_WITHIN_CUTOFF;
  }

  /** Waits for the runs, and gives what they would have shown one after the other. */
  public List<Run> runs() {
    Habits habits = newHabits();
    List<TestBoard> hangs = new ArrayList<>();
    List<Optional<Reading>> readings = new ArrayList<>();
    for (TestBoard board : boards) {
      Optional<Made> made = started.get(readings.size()).join();
      Optional<Reading> reading =
          isSpared(board, hangs)
              ? Optional.empty()
              : Optional.of(
                  made.flatMap(each -> inOrder(each, habits))
                      .orElseGet(() -> run(board, habits).whole));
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
  public CompletableFuture<?> cancel() {
    isCancelled = true;
    return CompletableFuture.allOf(started.toArray(CompletableFuture<?>[]::new))
        .exceptionally(any -> null);
  }
}
