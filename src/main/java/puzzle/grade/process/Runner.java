package puzzle.grade.process;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import puzzle.grade.process.Execution.End;

/** Runs processes, a limited number at a time, and leaves none of their children behind. */
public final class Runner {
  /** Every process of a run inherits this variable, even one whose parent has gone. */
  private static final String MARK = "SOLVER_GRADE_RUN";

  private static final long NANOS_BETWEEN_LOOKS = 20_000_000;

  private final Scratch scratch;
  private final int jobs;
  private final long mostOutput;
  private final Semaphore slots;

  /** Whether there are so many jobs that a busy run may look idle. */
  private final boolean isCrowded;

  private final Set<Process> running;
  private final Confinement confinement;

  /** A runner with no sandbox. Its runs get the {@link Confinement#SHORT_ENVIRONMENT}. */
  public Runner(Scratch scratch, int jobs, long mostOutput) {
    this(
        scratch,
        jobs,
        mostOutput,
        new Semaphore(jobs, true),
        ConcurrentHashMap.newKeySet(),
        Confinement.SHORT_ENVIRONMENT);
  }

  private Runner(
      Scratch scratch,
      int jobs,
      long mostOutput,
      Semaphore slots,
      Set<Process> running,
      Confinement confinement) {
    this.scratch = scratch;
    this.jobs = jobs;
    this.mostOutput = mostOutput;
    this.slots = slots;
    this.running = running;
    this.confinement = confinement;
    isCrowded = jobs > Runtime.getRuntime().availableProcessors() * Stopwatch.LEAST_SHARE / 4;
  }

  /** A runner that shares this one's jobs, and is stopped with it. */
  public Runner within(Confinement other) {
    return new Runner(scratch, jobs, mostOutput, slots, running, other);
  }

  /**
   * How a process is to be run.
   *
   * @param alone whether to wait until nothing else is running
   * @param keepsErrorsApart whether standard error gets a file of its own
   * @param growth the bytes that it has written to files of its own so far
   * @param hasAnswered whether to stop it now, as if by a timeout; asked when its output pauses
   */
  public record Terms(
      Duration timeout,
      boolean alone,
      boolean keepsErrorsApart,
      LongSupplier growth,
      Predicate<Execution> hasAnswered) {}

  /**
   * Runs a compiler or the like in a scratch folder, with both its streams in one file. A student's
   * code can run during a build, so the folder is {@linkplain Trees#makePlain made plain} after.
   */
  public <T> T runTool(List<String> command, Path folder, Function<Execution, T> reader) {
    Terms terms = new Terms(Duration.ofMinutes(2), false, false, () -> 0, any -> false);
    ProcessBuilder tool = new ProcessBuilder(command).directory(folder.toFile());
    Closeable cleaning = () -> scratch.betweenWrites(() -> Trees.makePlain(folder));
    try (cleaning;
        Room room = Room.open(scratch, folder)) {
      return run(tool, room, terms, text -> text, reader);
    } catch (IOException e) {
      throw scratch.fault(e);
    }
  }

  /**
   * Runs a process and has its output read. That goes to a file, since an orphan would hold a pipe
   * open for ever.
   */
  public <T> T run(
      ProcessBuilder builder,
      Room room,
      Terms terms,
      UnaryOperator<String> tidyPaths,
      Function<Execution, T> reader) {
    String program = builder.command().get(0);
    int needed = terms.alone ? jobs : 1;
    slots.acquireUninterruptibly(needed);
    try (Capture output = Capture.in(scratch);
        Capture errors = Capture.in(scratch)) {
      builder.redirectOutput(output.file()).redirectError(errors.file());
      builder.redirectErrorStream(!terms.keepsErrorsApart);
      Path mark = output.file().toPath();
      Process process = scratch.betweenWrites(() -> start(builder, room, mark));
      String notice = Environment.javaNotice(builder.environment());
      UnaryOperator<String> tidy = text -> tidyPaths.apply(text.replace(notice, ""));
      Stopwatch stopwatch = new Stopwatch(process.toHandle(), terms.timeout);
      End end;
      try {
        process.getOutputStream().close();
        Execution soFar = new Execution(End.TIMEOUT, -1, output, errors, false, tidy);
        end = await(process, stopwatch, terms, soFar);
      } finally {
        stop(process);
        killMarked(mark, process.pid());
      }
      int exit = process.waitFor(5, SECONDS) ? process.exitValue() : -1;
      scratch.requireRoom();
      end = terms.growth.getAsLong() > mostOutput ? End.FILLED_DISK : end;
      boolean mayBeStarved =
          end == End.TIMEOUT && !terms.alone && (isCrowded || stopwatch.wentByTheClock());
      Execution run = new Execution(end, exit, output, errors, mayBeStarved, tidy);
      Optional<String> refusal =
          confinement.refusal(exit, terms.keepsErrorsApart ? errors : output);
      if (refusal.isPresent()) {
        throw new NotRunnable(
            "cannot start " + program + " (" + tidy.apply(refusal.get()) + ")", Sandbox.ADVICE);
      }
      return reader.apply(run);
    } catch (IOException e) {
      throw scratch.fault(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the grading was stopped");
    } finally {
      scratch.noteEndOfRun();
      slots.release(needed);
    }
  }

  private Process start(ProcessBuilder builder, Room room, Path mark) throws IOException {
    confinement.apply(builder, room);
    builder.environment().put(MARK, mark.toString());
    try {
      Process process = builder.start();
      running.add(process);
      return process;
    } catch (IOException e) {
      scratch.requireRoom();
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new NotRunnable(
          "cannot start " + builder.command().get(0) + " (" + cause.getMessage() + ")",
          howToStart(builder.command().get(0)));
    }
  }

  private static String howToStart(String word) {
    File file = new File(word);
    if (file.isFile() && file.canExecute() && file.getParent() == null && !Platform.IS_WINDOWS) {
      return "write ./" + word + " for a program in this folder";
    }
    if (file.exists()) {
      return "it is no command: leave out the --, or put first what runs it, such as python3";
    }
    return word.contains(" ") && !file.isAbsolute()
        ? "leave out the quotes: solver grade -- " + word
        : "is it installed?";
  }

  /** Measuring a large working copy takes a while, so such a copy is measured less often. */
  private End await(Process process, Stopwatch stopwatch, Terms terms, Execution soFar)
      throws InterruptedException {
    Memory memory = new Memory(process.toHandle());
    long wait = NANOS_BETWEEN_LOOKS;
    while (true) {
      boolean ended = process.waitFor(wait, NANOSECONDS);
      long before = System.nanoTime();
      long printed = soFar.bytesPrinted();
      if (printed > mostOutput) {
        return End.TOO_MUCH_OUTPUT;
      } else if (ended) {
        return End.ITSELF;
      } else if (terms.growth.getAsLong() > mostOutput) {
        return End.FILLED_DISK;
      }
      wait = Math.max(NANOS_BETWEEN_LOOKS, 4 * (System.nanoTime() - before));
      if (memory.isOverTheLimit()) {
        return End.TOO_MUCH_MEMORY;
      } else if ((stopwatch.tick(printed) && terms.hasAnswered.test(soFar)) || stopwatch.isUp()) {
        return End.TIMEOUT;
      }
    }
  }

  /** The descendants are listed first, since they cannot be found once their parent is dead. */
  private void stop(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = Platform.descendants(process.toHandle());
      process.destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
    running.remove(process);
  }

  public void stopAll() {
    running.forEach(this::stop);
    killMarked(scratch.root(), 0);
  }

  /**
   * Kills the orphans whose mark starts with this path. Only Linux shows the marks. An orphan
   * started after its run did, so lower process ids are skipped. If the ids have wrapped around,
   * {@link #stopAll} kills the orphan later.
   */
  private static void killMarked(Path mark, long afterPid) {
    String[] names = new File("/proc").list();
    for (String name : names == null ? new String[0] : names) {
      if (name.chars().allMatch(Character::isDigit)
          && Long.parseLong(name) > afterPid
          && Platform.procFile(Long.parseLong(name), "environ").contains(MARK + "=" + mark)) {
        ProcessHandle.of(Long.parseLong(name)).ifPresent(ProcessHandle::destroyForcibly);
      }
    }
  }
}
