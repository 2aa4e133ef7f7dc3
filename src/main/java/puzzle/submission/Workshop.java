package puzzle.submission;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** Where submissions are built and run. Closing it, as Ctrl-C does too, leaves nothing behind. */
public final class Workshop implements AutoCloseable {
  public static final boolean IS_WINDOWS = File.separatorChar == '\\';

  private final Scratch scratch;
  private final Runner runner;
  private final Thread onInterrupt = new Thread(this::clear);

  /**
   * An empty workshop.
   *
   * @param jobs how many processes may run at a time
   * @param mostOutput the bytes after which a process is stopped
   */
  public Workshop(int jobs, long mostOutput) throws IOException {
    scratch = new Scratch();
    runner = new Runner(scratch, jobs, mostOutput);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /** A program that runs in the current folder, as it is. */
  public Installation inPlace(Program program) {
    return new Installation(scratch, runner, null, List.of(program), Optional.empty());
  }

  /**
   * Unpacks and builds a submission.
   *
   * @param given how to start it, if somebody has said. Then a failed build is no obstacle.
   * @throws NotRunnable if that leaves nothing to start
   */
  public Installation install(Submission submission, Optional<Program> given) {
    Path master = scratch.newName();
    try {
      new Unpacker(scratch, scratch.makeFolder(master)).unpack(submission.items());
      Builder builder = new Builder(runner, master).buildAll();
      if (given.isPresent()) {
        return new Installation(scratch, runner, master, List.of(given.get()), Optional.empty());
      }
      if (builder.programs().isEmpty()) {
        throw builder
            .failure()
            .orElse(
                new NotRunnable(
                    "found no program in Python, Java, C or C++",
                    "look at the files, and say how to start it in --commands"));
      }
      return new Installation(scratch, runner, master, builder.programs(), builder.failure());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (NotRunnable e) {
      Scratch.delete(master);
      throw e;
    }
  }

  /** Throws if the grading has been stopped, since results that were under way then are false. */
  public void requireOpen() {
    scratch.requireOpen();
  }

  static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** A process that was just killed may still be writing, or on Windows hold its files. */
  private void clear() {
    scratch.close();
    runner.stopAll();
    for (int tries = 0; !Scratch.delete(scratch.root()) && tries < 20; tries++) {
      LockSupport.parkNanos(50_000_000);
    }
  }

  @Override
  public void close() {
    clear();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException e) {
      // Java is already shutting down, and the hook finds nothing left to do.
    }
  }
}
