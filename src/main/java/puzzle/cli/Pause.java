package puzzle.cli;

import java.util.function.BooleanSupplier;
import puzzle.input.InputException;
import puzzle.input.LineReader;

/**
 * Tells whether standard input has fallen silent, though it is still open. A terminal is silent as
 * soon as nothing is pending. Anything else may be a slow script or an IDE's console, and gets two
 * seconds. A file and a closed pipe never wait, since they have an end.
 */
record Pause(LineReader in, boolean isTerminal) implements BooleanSupplier, Runnable {
  private static final int MILLISECONDS = 2000;

  @Override
  public boolean getAsBoolean() {
    boolean isPending = in.isPending();
    if (isPending || isTerminal) {
      return !isPending;
    }
    Thread reader = new Thread(this); // a read has no timeout, but the wait for a thread has
    reader.setDaemon(true);
    reader.start();
    try {
      reader.join(MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return reader.isAlive();
  }

  @Override
  public void run() {
    try {
      in.await();
    } catch (InputException e) {
      // the next read meets the fault again, and reports it
    }
  }
}
