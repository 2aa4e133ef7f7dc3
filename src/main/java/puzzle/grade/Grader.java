package puzzle.grade;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import puzzle.batch.InOrder;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.check.Judge;
import puzzle.deep.IdaStar;
import puzzle.grade.Notes.Note;
import puzzle.search.Solver;
import puzzle.submission.Execution;
import puzzle.submission.Installation;
import puzzle.submission.NotRunnable;
import puzzle.submission.Program;
import puzzle.submission.Submission;
import puzzle.submission.Workshop;

/** Takes submissions through the steps of grading. Closing it stops and removes all it started. */
public final class Grader implements AutoCloseable {
  private final Task task;
  private final int jobs;
  private final Runnable afterEachRun;
  private final Workshop workshop;
  private final ExecutorService threads;

  /** Shallowest first. */
  private final List<TestBoard> boards;

  /** Two boards on which to find out how a program is called. */
  private final TestBoard easy;

  private final TestBoard easier;

  /**
   * A grader for one task.
   *
   * @param jobs how many runs there may be at a time
   * @param afterEachRun is called on any thread
   */
  public Grader(Task task, int jobs, Runnable afterEachRun) throws IOException {
    this.task = task;
    this.jobs = jobs;
    this.afterEachRun = afterEachRun;
    Solver optimal = IdaStar.forPaths();
    boards =
        task.boards().stream()
            .map(board -> new TestBoard(board, task, optimal))
            .sorted(Comparator.comparingInt(TestBoard::depth))
            .toList();
    Board goal = task.goal();
    Move first = goal.moves().get(0);
    Board one = goal.after(first);
    List<Board> near =
        List.of(goal, one, one.after(goal.shape().movesOnward(one.blank(), first).get(0)));
    int depth = Math.min(2, task.cutoff());
    easy = new TestBoard(near.get(depth), task, optimal);
    easier = new TestBoard(near.get(Math.abs(depth - 1)), task, optimal);
    workshop = new Workshop(jobs, (long) Judge.MAX_MEBIBYTES << 20);
    threads = Executors.newFixedThreadPool(jobs);
  }

  /** Grades a program that is started this way in the current folder. */
  public Grade grade(List<String> command) {
    Grade grade =
        grade(Placeholders.line(command), () -> workshop.inPlace(Program.command(command)));
    workshop.requireOpen();
    return grade;
  }

  /**
   * Grades submissions side by side, and hands each grade over, in order, as soon as it can.
   *
   * @param commands the shell command that starts a submission, for those that need telling
   */
  public void grade(
      List<Submission> submissions,
      Function<String, Optional<String>> commands,
      Consumer<Grade> out) {
    Consumer<Grade> deliver =
        grade -> {
          workshop.requireOpen();
          out.accept(grade);
        };
    try (InOrder<Grade> grades = new InOrder<>(jobs, deliver, () -> {})) {
      for (Submission each : submissions) {
        Optional<Program> given = commands.apply(each.name()).map(Program::shell);
        grades.submit(() -> grade(each.name(), () -> workshop.install(each, given)), 1);
      }
      grades.drain();
    }
  }

  /** Whatever goes wrong with one submission is that submission's grade, and harms no other. */
  private Grade grade(String name, Supplier<Installation> install) {
    try (Installation installation = install.get()) {
      return examine(name, installation);
    } catch (RuntimeException e) {
      Throwable cause = e instanceof CompletionException && e.getCause() != null ? e.getCause() : e;
      String why =
          cause instanceof NotRunnable
              ? String.valueOf(cause.getMessage())
              : "the grader failed on it (" + cause + "); grade it again on its own";
      return Grade.notRun(name, task, why);
    }
  }

  private Grade examine(String name, Installation installation) {
    Tester tester =
        new Tester(
            new ProgramRunner() {
              @Override
              public <T> T run(
                  Installation.Order request, boolean alone, Function<Execution, T> reader) {
                T read = installation.run(request, task.timeout(), alone, reader);
                afterEachRun.run();
                return read;
              }
            },
            task);
    InvocationFinder finder =
        new InvocationFinder(installation.programs(), installation.unbuilt(), tester, easy, easier);
    Map<Subject, Invocation> invocations = finder.find(task.subjects());

    List<RunSeries> series = new ArrayList<>();
    invocations.forEach(
        (subject, invocation) ->
            series.add(new RunSeries(tester, subject, invocation, boards, threads)));
    List<AlgorithmGrade> marks = series.stream().map(RunSeries::marks).toList();

    Optional<String> lacking =
        marks.stream()
            .flatMap(each -> each.runs().stream())
            .flatMap(run -> run.lacking().stream())
            .findFirst();
    if (lacking.isPresent()) {
      throw NotRunnable.lacking(lacking.get());
    }
    List<Note> notes = new ArrayList<>(Notes.on(marks));
    marks.stream()
        .filter(each -> !each.failures().isEmpty())
        .findFirst()
        .flatMap(each -> finder.rival(each.subject(), each.invocation()))
        .ifPresent(
            rival ->
                notes.add(
                    new Note(
                        rival.programName()
                            + " answers too; if it is the one to grade, say so in --commands",
                        true)));
    return new Grade(name, task, marks, notes);
  }

  @Override
  public void close() {
    threads.shutdownNow();
    workshop.close();
  }
}
