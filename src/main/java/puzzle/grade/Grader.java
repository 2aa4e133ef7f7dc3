package puzzle.grade;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import puzzle.batch.InOrder;
import puzzle.check.Judge;
import puzzle.check.Verdict;
import puzzle.grade.call.Placeholders;
import puzzle.grade.call.ProcessRunner;
import puzzle.grade.call.ProgramRunner;
import puzzle.grade.call.RunArchive;
import puzzle.grade.call.Tester;
import puzzle.grade.language.Installation;
import puzzle.grade.language.Workshop;
import puzzle.grade.process.Isolation;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Program;
import puzzle.grade.process.Sandbox;
import puzzle.grade.roster.Submission;
import puzzle.grade.roster.Submission.Origin;
import puzzle.grade.ruling.Grade;
import puzzle.grade.score.Sheet;
import puzzle.grade.task.Task;

/** Takes submissions through the steps of grading. Closing it stops and removes all it started. */
public final class Grader implements AutoCloseable {
  private static final long NANOS_FOR_CTRL_C_TO_ARRIVE = 200_000_000;

  private final Task task;

  private final int jobs;
  private final Runnable afterEachRun;
  private final ExecutorService threads;
  private final SubmissionGrader grader;
  private final Workshop workshop;

  /**
   * A grader for one task.
   *
   * @param jobs how many runs there may be at a time
   * @param afterEachRun is called on any thread
   */
  public Grader(Task task, Isolation isolation, int jobs, Runnable afterEachRun)
      throws IOException {

    this.task = task;

    this.jobs = jobs;
    this.afterEachRun = afterEachRun;
    threads = Executors.newFixedThreadPool(jobs);
    grader = new SubmissionGrader(task, threads);
    workshop = new Workshop(jobs, (long) Judge.MAX_MEBIBYTES << 20, isolation);
  }

  /** The cause and the fix, if a sandbox was wanted and none works. The programs then get none. */
  public Optional<String> whyNoSandbox() {
    return workshop.whyNoSandbox();
  }

  /** The name of the grade for a program that is started this way. */
  public static String nameOf(List<String> command) {
    return Placeholders.line(command);
  }

  /** Grades a program that is started this way in the current folder. */
  public Grade grade(List<String> command, RunArchive archive) {
    String name = nameOf(command);
    return grade(
        name,
        Origin.UNKNOWN,
        sheet(name, false, false, archive, () -> workshop.inPlace(Program.command(command))));
  }

  /**
   * Grades submissions side by side, and hands each grade over, in order, as soon as it can.
   *
   * @param commands the shell command that starts a submission, for those that need telling
   * @param cache gives a submission's grade, and may have it made afresh; it is called on any
   *     thread
   */
  public void grade(
      List<Submission> submissions,
      Function<String, Optional<String>> commands,
      BiFunction<Submission, Supplier<Grade>, Grade> cache,
      RunArchive archive,
      Consumer<Grade> out) {
    try (InOrder<Grade> grades = new InOrder<>(jobs, out, () -> {})) {
      for (Submission each : submissions) {
        Optional<Program> given = commands.apply(each.name()).map(Program::shell);
        Supplier<Sheet> afresh =
            () ->
                sheet(
                    each.name(),
                    each.isGathered(),
                    given.isPresent(),
                    archive,
                    () -> workshop.install(each, given));
        grades.submit(
            () -> cache.apply(each, () -> grade(each.name(), each.origin(), afresh.get())), 1);
      }
      grades.drain();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Ctrl-C reaches the programs a moment before it reaches us, and looks like their crash. */
  private Grade grade(String name, Origin origin, Sheet sheet) {
    LockSupport.parkNanos(sheet.worst() == Verdict.Word.PASS ? 0 : NANOS_FOR_CTRL_C_TO_ARRIVE);
    workshop.requireOpen();
    return new Grade(name, origin, task, sheet, List.of());
  }

  /**
   * Whatever goes wrong with one submission is that submission's grade, and harms no other. A file
   * that cannot be written is the machine's fault, and ends the grading.
   */
  private Sheet sheet(
      String name,
      boolean isGathered,
      boolean hasCommand,
      RunArchive archive,
      Supplier<Installation> install) {
    try (Installation installation = install.get()) {
      ProgramRunner runner =
          new ProcessRunner(workshop, installation, task.timeout(), afterEachRun);
      Tester tester = new Tester(name, runner, task, archive);
      return grader.grade(tester, isGathered, installation.build());
    } catch (RuntimeException e) {
      Throwable cause = e instanceof CompletionException && e.getCause() != null ? e.getCause() : e;
      if (cause instanceof UncheckedIOException machine) {
        throw machine;
      }
      NotRunnable why =
          cause instanceof NotRunnable known
              ? known
              : new NotRunnable(
                  "the grader failed on it (" + cause + ")", "grade it again on its own");
      return Sheet.notRun(hasCommand && workshop.hasSandbox() ? why.adding(Sandbox.ADVICE) : why);
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
    workshop.close();
  }
}
