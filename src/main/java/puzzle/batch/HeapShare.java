package puzzle.batch;

import java.util.concurrent.Semaphore;
import puzzle.board.Shape;
import puzzle.search.Heap;
import puzzle.search.Observer;

/**
 * Lets searches run side by side although each may fill most of the heap. The small ones share an
 * eighth of it. One that outgrows its part waits until no other large search is running.
 */
public final class HeapShare implements Observer, AutoCloseable {
  private static final Semaphore LARGE_SEARCH = new Semaphore(1);
  private static final int PARTS = 8 * Runtime.getRuntime().availableProcessors();

  private final long part;
  private final Observer progress;
  private boolean large;

  public HeapShare(Shape shape, Observer progress) {
    this.part = Heap.statesThatFit(shape) / PARTS;
    this.progress = progress;
  }

  @Override
  public void pulse(long enqueued) {
    if (!large && enqueued > part) {
      LARGE_SEARCH.acquireUninterruptibly();
      large = true;
    }
    progress.pulse(enqueued);
  }

  @Override
  public void close() {
    if (large) {
      LARGE_SEARCH.release();
    }
  }
}
