package puzzle.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import puzzle.submission.Execution.End;

/** Runs processes, a limited number at a time, and leaves none of their children behind. */
final class Runner {
  /** Every process of a run inherits this variable, even one whose parent has gone. */
  private static final String MARK = "SOLVER_GRADE_RUN";

  private static final long MILLISECONDS_BETWEEN_LOOKS = 20;

  private final Scratch scratch;
  private final int jobs;
  private final long mostOutput;
  private final Semaphore slots;
  private final Set<Process> running = ConcurrentHashMap.newKeySet();

  Runner(Scratch scratch, int jobs, long mostOutput) {
    this.scratch = scratch;
    this.jobs = jobs;
    this.mostOutput = mostOutput;
    slots = new Semaphore(jobs, true);
  }

  /**
   * Runs a process and has its output read. That goes to a file, since an orphan would hold a pipe
   * open for ever.
   *
   * @param errors the file for standard error, or null to have it in the output
   * @param alone whether to wait until nothing else is running
   */
  <T> T run(
      ProcessBuilder builder,
      @Nullable Path errors,
      Duration timeout,
      boolean alone,
      UnaryOperator<String> tidy,
      Function<Execution, T> reader)
      throws IOException {
    Path output = scratch.newName();
    List<Path> streams = errors == null ? List.of(output) : List.of(output, errors);
    builder.redirectOutput(output.toFile()).redirectErrorStream(errors == null);
    builder.redirectError(streams.get(streams.size() - 1).toFile());
    builder.environment().put(MARK, output.toString());
    builder.environment().put("PYTHONDONTWRITEBYTECODE", "1");
    builder.environment().put("PYTHONIOENCODING", "utf-8");
    builder.environment().put("PYTHONUNBUFFERED", "1"); // or an answer before a wait would be lost
    int needed = alone ? jobs : 1;
    slots.acquireUninterruptibly(needed);
    try {
      Process process = scratch.betweenWrites(() -> start(builder));
      End end;
      try {
        process.getOutputStream().close();
        end = await(process, streams, timeout);
      } finally {
        stop(process);
        killMarked(output, process.pid());
      }
      scratch.requireOpen();
      return reader.apply(
          new Execution(end, process.waitFor(5, SECONDS) ? process.exitValue() : -1, output, tidy));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the grading was stopped");
    } finally {
      slots.release(needed);
      streams.forEach(Scratch::delete);
    }
  }

  private Process start(ProcessBuilder builder) {
    try {
      Process process = builder.start();
      running.add(process);
      return process;
    } catch (IOException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new NotRunnable(
          "cannot start " + builder.command().get(0) + " (" + cause.getMessage() + ")",
          "is it installed?");
    }
  }

  private End await(Process process, List<Path> streams, Duration timeout)
      throws InterruptedException {
    long started = System.nanoTime();
    while (true) {
      boolean ended = process.waitFor(MILLISECONDS_BETWEEN_LOOKS, MILLISECONDS);
      if (streams.stream().mapToLong(file -> file.toFile().length()).sum() > mostOutput) {
        return End.TOO_MUCH_OUTPUT;
      } else if (ended) {
        return End.ITSELF;
      } else if (System.nanoTime() - started > timeout.toNanos()) {
        return End.TIMEOUT;
      }
    }
  }

  /** The descendants are listed first: once their parent is dead, they are no longer its. */
  private void stop(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
    running.remove(process);
  }

  void stopAll() {
    running.forEach(this::stop);
    killMarked(scratch.root(), 0);
  }

  /**
   * Kills the orphans whose mark starts with this path, where the system shows marks (Linux). They
   * are younger than their run, so older process ids are passed over; {@link #stopAll} catches any
   * for which the ids wrapped around.
   */
  private static void killMarked(Path mark, long afterPid) {
    String[] names = new File("/proc").list();
    for (String name : names == null ? new String[0] : names) {
      if (name.chars().allMatch(Character::isDigit)
          && Long.parseLong(name) > afterPid
          && environmentOf(name).contains(MARK + "=" + mark)) {
        ProcessHandle.of(Long.parseLong(name)).ifPresent(ProcessHandle::destroyForcibly);
      }
    }
  }

  private static String environmentOf(String pid) {
    try {
      return Files.readString(Path.of("/proc", pid, "environ"), ISO_8859_1);
    } catch (IOException e) {
      return ""; // it has ended, or is another user's
    }
  }
}
