package puzzle.batch;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Runs jobs on several threads and delivers their results in the order of submission, on the
 * submitting thread. Only a bounded amount of work is under way at any time.
 *
 * <p>Handing a job to another thread costs more than a quick job does, so jobs travel in parcels,
 * which grow while they come back fast and shrink when they do not.
 */
public final class InOrder<T> implements AutoCloseable {
  /** In cells of boards, which a result's size roughly follows. */
  private static final int MOST_WEIGHT_UNDER_WAY = 1 << 15;

  private static final long NANOS_PER_PARCEL = 4_000_000;

  private record Results<T>(List<T> values, long nanos) {}

  private record Parcel<T>(CompletableFuture<Results<T>> results, int weight) {}

  private final Consumer<T> deliver;
  private final Runnable beforeWaiting;
  private final Queue<Parcel<T>> underWay = new ArrayDeque<>();
  private final ExecutorService workers;
  private final int mostWeightOfAParcel;

  private List<Supplier<T>> unsent = new ArrayList<>();
  private int unsentWeight;
  private int weightUnderWay;
  private int jobsPerParcel = 1;

  /** {@code beforeWaiting} runs whenever the next result is not there yet. */
  public InOrder(int threads, Consumer<T> deliver, Runnable beforeWaiting) {
    workers = Executors.newFixedThreadPool(threads, InOrder::daemon);
    mostWeightOfAParcel = MOST_WEIGHT_UNDER_WAY / threads / 4;
    this.deliver = deliver;
    this.beforeWaiting = beforeWaiting;
  }

  /** A daemon, so that a failed write ends the program even in the middle of a long search. */
  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work);
    thread.setDaemon(true);
    return thread;
  }

  /** Adds a job, whose result takes about as much memory as a board of {@code weight} cells. */
  public void submit(Supplier<T> job, int weight) {
    unsent.add(job);
    unsentWeight += weight;
    if (unsent.size() >= jobsPerParcel || unsentWeight >= mostWeightOfAParcel) {
      send();
      while (!underWay.isEmpty()
          && (weightUnderWay > MOST_WEIGHT_UNDER_WAY || underWay.element().results.isDone())) {
        deliverNext();
      }
    }
  }

  /** Delivers the results of all jobs submitted so far. */
  public void drain() {
    if (!unsent.isEmpty()) {
      send();
    }
    while (!underWay.isEmpty()) {
      deliverNext();
    }
  }

  private void send() {
    List<Supplier<T>> jobs = unsent;
    underWay.add(
        new Parcel<>(CompletableFuture.supplyAsync(() -> run(jobs), workers), unsentWeight));
    weightUnderWay += unsentWeight;
    unsent = new ArrayList<>();
    unsentWeight = 0;
  }

  private Results<T> run(List<Supplier<T>> jobs) {
    long started = System.nanoTime();
    List<T> values = new ArrayList<>();
    for (Supplier<T> job : jobs) {
      values.add(job.get());
    }
    return new Results<>(values, System.nanoTime() - started);
  }

  private void deliverNext() {
    Parcel<T> parcel = underWay.remove();
    if (!parcel.results.isDone()) {
      beforeWaiting.run();
    }
    Results<T> results;
    try {
      results = parcel.results.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e;
    }
    weightUnderWay -= parcel.weight;
    long jobs = results.values.size();
    jobsPerParcel = (int) Math.min(2 * jobs, 1 + jobs * NANOS_PER_PARCEL / (results.nanos + 1));
    results.values.forEach(deliver);
  }

  @Override
  public void close() {
    workers.shutdownNow();
  }
}
