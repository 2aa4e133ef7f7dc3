package puzzle.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Predicate;

/** Runs one algorithm of one submission on every board, shallowest first, and minds its hangs. */
final class RunSeries {
  private static final int MOST_HANGS_IF_SOLVABLE = 2;

  private final Tester tester;
  private final Subject subject;
  private final Invocation invocation;
  private final List<TestBoard> boards;
  private final List<CompletableFuture<Optional<Reading>>> started = new ArrayList<>();

  private final List<TestBoard> hangs = new CopyOnWriteArrayList<>();

  /**
   * Starts the runs. Those out of reach wait for the first of them, whose hang would spare them.
   */
  RunSeries(
      Tester tester,
      Subject subject,
      Invocation invocation,
      List<TestBoard> boards,
      Executor threads) {
    this.tester = tester;
    this.subject = subject;
    this.invocation = invocation;
    this.boards = boards;
    CompletableFuture<?> nothing = CompletableFuture.completedFuture(null);
    CompletableFuture<?> gate = nothing;
    for (TestBoard board : boards) {
      started.add(gate.thenApplyAsync(any -> run(board), threads));
      if (board.isOutOfReach() && gate == nothing) {
        gate = started.get(started.size() - 1);
      }
    }
  }

  private Optional<Reading> run(TestBoard board) {
    if (isSpared(board)) {
      return Optional.empty();
    }
    Run run = tester.run(invocation, subject, board);
    if (run.hangs()) {
      hangs.add(board);
    }
    return Optional.ofNullable(run.reading());
  }

  /** One hang out of reach says all that those boards can, and two within reach end the series. */
  private boolean isSpared(TestBoard board) {
    return hangsBefore(board, TestBoard::isSolvable) >= MOST_HANGS_IF_SOLVABLE
        || hangsBefore(board, TestBoard::isOutOfReach) > 0;
  }

  private long hangsBefore(TestBoard board, Predicate<TestBoard> kind) {
    return hangs.stream().filter(kind).filter(hang -> hang.number() < board.number()).count();
  }

  /** Waits for the runs. One that began before an earlier hang was known counts as unrun too. */
  List<Run> runs() {
    List<Optional<Reading>> readings =
        started.stream()
            .map(run -> run.join().filter(reading -> !isSpared(reading.board())))
            .toList();
    Habits habits = new Habits(subject, tester.task());
    readings.forEach(reading -> reading.ifPresent(habits::learn));
    List<Run> runs = new ArrayList<>();
    for (TestBoard board : boards) {
      Optional<Reading> reading = readings.get(runs.size());
      Run run = reading.map(habits::settle).orElse(Run.unrun(board));
      if (run.passed() || reading.isEmpty()) {
        tester.forget(subject, board);
      }
      runs.add(run);
    }
    return runs;
  }
}
