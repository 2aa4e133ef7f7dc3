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
  private final List<Question> questions;

  /** Two boards on which to find out how a program is called. */
  private final Question easy;

  private final Question easier;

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
    questions =
        task.boards().stream()
            .map(board -> new Question(board, task, optimal))
            .sorted(Comparator.comparingInt(Question::depth))
            .toList();
    Board goal = task.goal();
    Move first = goal.moves().get(0);
    Board one = goal.after(first);
    List<Board> near =
        List.of(goal, one, one.after(goal.shape().movesOnward(one.blank(), first).get(0)));
    int depth = Math.min(2, task.cutoff());
    easy = new Question(near.get(depth), task, optimal);
    easier = new Question(near.get(Math.abs(depth - 1)), task, optimal);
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
    Examiner examiner = new Examiner(installation, task, afterEachRun);
    CallFinder finder = new CallFinder(installation, examiner, easy, easier);
    Map<Subject, Call> calls = finder.find(task.subjects());

    List<Exam> exams = new ArrayList<>();
    calls.forEach(
        (subject, call) -> exams.add(new Exam(examiner, subject, call, questions, threads)));
    List<Marks> marks = exams.stream().map(Exam::marks).toList();

    Optional<String> lacking =
        marks.stream()
            .flatMap(each -> each.trials().stream())
            .flatMap(trial -> trial.lacking().stream())
            .findFirst();
    if (lacking.isPresent()) {
      throw NotRunnable.lacking(lacking.get());
    }
    List<Note> notes = new ArrayList<>(Notes.on(marks));
    marks.stream()
        .filter(each -> !each.failures().isEmpty())
        .findFirst()
        .flatMap(each -> finder.rival(each.subject(), each.call()))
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
