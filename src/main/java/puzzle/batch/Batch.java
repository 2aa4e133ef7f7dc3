package puzzle.batch;

import puzzle.board.Board;

/** Gives each board of a batch exactly one result, good board or bad, in the order they came. */
public final class Batch<T> implements AutoCloseable {
  /** What a command does with a batch. The first two are called on any thread. */
  public interface Handler<T> {
    T answer(Board start, Board goal);

    T reject(String message);

    /** Takes the results in input order. */
    void accept(T result);
  }

  /** The weight of an error's record, in cells. */
  private static final int ERROR_WEIGHT = 16;

  private final Handler<T> handler;
  private final InOrder<T> jobs;

  /** {@code beforeWaiting} runs whenever the next result is not there yet. */
  public Batch(Handler<T> handler, Runnable beforeWaiting) {
    this.handler = handler;
    jobs =
        new InOrder<>(Runtime.getRuntime().availableProcessors(), handler::accept, beforeWaiting);
  }

  public void add(Board start, Board goal) {
    jobs.submit(() -> handler.answer(start, goal), start.shape().cells());
  }

  /** Takes the place of a board that could not be read. */
  public void reject(String message) {
    jobs.submit(() -> handler.reject(message), ERROR_WEIGHT);
  }

  /** Hands over the results of all boards so far. */
  public void drain() {
    jobs.drain();
  }

  @Override
  public void close() {
    jobs.close();
  }
}
