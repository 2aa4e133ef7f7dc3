package puzzle.grade;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import puzzle.batch.InOrder;
import puzzle.grade.call.Placeholders;
import puzzle.grade.call.ProcessRunner;
import puzzle.grade.call.ProgramRunner;
import puzzle.grade.call.RunArchive;
import puzzle.grade.call.Tester;
import puzzle.grade.check.Judge;
import puzzle.grade.check.Verdict;
import puzzle.grade.language.Installation;
import puzzle.grade.language.Workshop;
import puzzle.grade.process.Isolation;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Program;
import puzzle.grade.process.Sandbox;
import puzzle.grade.roster.Submission;
import puzzle.grade.roster.Submission.Origin;
import puzzle.grade.ruling.Grade;
import puzzle.grade.ruling.Version;
import puzzle.grade.score.Sheet;
import puzzle.grade.task.Task;

/** Takes submissions through the steps of grading. Closing it stops and removes all it started. */
public final class Grader implements AutoCloseable {
  /** One program to grade. It is gathered if its files may be several students'. */
  private record Job(String name, boolean isGathered, Supplier<Installation> install) {}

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
      throws IOException, Sandbox.Unavailable {
    this.task = task;
    this.jobs = jobs;
    this.afterEachRun = afterEachRun;
    threads = Executors.newFixedThreadPool(jobs);
    grader = new SubmissionGrader(task, threads);
    workshop = new Workshop(jobs, (long) Judge.MAX_MEBIBYTES << 20, isolation);
  }

  /** See {@link Sandbox#hiddenFolders}. */
  public List<String> hiddenFolders() {
    return workshop.hiddenFolders();
  }

  /** The name of the grade for a program that is started this way. */
  public static String nameOf(List<String> command) {
    return Placeholders.line(command);
  }

  /** Grades a program that is started this way in the current folder. */
  public Grade grade(List<String> command, RunArchive archive) {
    String name = nameOf(command);
    Supplier<Installation> install = () -> workshop.inPlace(Program.command(command));
    Sheet sheet = unlessStopped(sheet(new Job(name, false, install), archive));
    return new Grade(name, Origin.UNKNOWN, task, sheet, Optional.empty());
  }

  /**
   * Grades submissions side by side, and hands each grade over, in order, as soon as it can.
   *
   * @param commands the shell command that starts a submission, for those that need telling
   * @param cache gives a submission's sheet, and may have it made afresh; it is called on any
   *     thread
   */
  public void grade(
      List<Submission> submissions,
      Function<String, Optional<String>> commands,
      BiFunction<Submission, Supplier<Sheet>, Sheet> cache,
      RunArchive archive,
      Consumer<Grade> out) {
    try (InOrder<Grade> grades = new InOrder<>(jobs, out, () -> {})) {
      for (Submission each : submissions) {
        Optional<Program> given = commands.apply(each.name()).map(Program::shell);
        Job job = new Job(each.name(), each.isGathered(), () -> workshop.install(each, given));
        grades.submit(
            () -> grade(each, () -> cache.apply(each, () -> unlessStopped(sheet(job, archive)))),
            1);
      }
      grades.drain();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** The files are read before any run, so that one which changes meanwhile counts as changed. */
  private Grade grade(Submission submission, Supplier<Sheet> runs) {
    String contents = submission.contents();
    Sheet sheet = runs.get();
    return new Grade(
        submission.name(),
        submission.origin(),
        task,
        sheet,
        Optional.of(Version.of(contents, task, sheet)));
  }

  private Sheet unlessStopped(Sheet sheet) {
    workshop.requireOpen(sheet.worst() != Verdict.Word.PASS);
    return sheet;
  }

  /**
   * Whatever goes wrong with one submission is that submission's grade, and harms no other. A file
   * that cannot be written is the machine's fault, and ends the grading.
   */
  private Sheet sheet(Job job, RunArchive archive) {
    boolean wasFound = false;
    try (Installation installation = job.install.get()) {
      wasFound = true;
      ProgramRunner runner =
          new ProcessRunner(workshop, installation, task.timeout(), afterEachRun);
      Tester tester = new Tester(job.name, runner, task, archive);
      return grader.grade(tester, job.isGathered, installation.build());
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
      return Sheet.notRun(wasFound ? workshop.explained(why) : why);
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
    workshop.close();
  }
}
