package puzzle.grade;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.deep.IdaStar;
import puzzle.search.Solver;
import puzzle.submission.NotRunnable;
import puzzle.submission.Program;
import puzzle.submission.Submission.Origin;

/** Grades one submission that is ready to run. It starts no process and touches no file itself. */
final class SubmissionGrader {
  private final Task task;
  private final Rubric rubric;
  private final Executor threads;
  private final List<TestBoard> boards;

  /** Two boards, one move apart, on which to find out how a program is started. */
  private final TestBoard easy;

  private final TestBoard easier;

  SubmissionGrader(Task task, Rubric rubric, Executor threads) {
    this.task = task;
    this.rubric = rubric;
    this.threads = threads;
    Solver optimal = IdaStar.forPaths();
    boards = TestBoard.of(task, optimal);
    Board goal = task.goal();
    Move first = goal.moves().get(0);
    Board one = goal.after(first);
    List<Board> near =
        List.of(goal, one, one.after(goal.shape().movesOnward(one.blank(), first).get(0)));
    int depth = Math.min(2, task.cutoff());
    easy = new TestBoard(near.get(depth), task, optimal);
    easier = new TestBoard(near.get(Math.abs(depth - 1)), task, optimal);
  }

  /**
   * Finds how each algorithm is started, runs it on every board, and prices its faults.
   *
   * @param isGathered whether its files may be several students'
   * @param programs what might be the main program, the likeliest first
   * @param unbuilt why some other part could not be built
   * @throws NotRunnable if no program takes a board, or the machine lacks what it needs
   */
  Grade grade(
      Tester tester,
      Origin origin,
      boolean isGathered,
      List<Program> programs,
      Optional<NotRunnable> unbuilt) {
    InvocationFinder finder = new InvocationFinder(programs, unbuilt, tester, easy, easier);
    Map<Subject, Invocation> invocations = finder.find(task.subjects());
    Map<Subject, RunSeries> series = new LinkedHashMap<>();
    invocations.forEach(
        (subject, invocation) ->
            series.put(subject, new RunSeries(tester, subject, invocation, boards, threads)));

    List<AlgorithmGrade> algorithms = new ArrayList<>();
    invocations.forEach(
        (subject, invocation) -> {
          List<Run> runs = requireNonNull(series.get(subject)).runs();
          List<Finding> findings = Finding.in(runs, subject);
          algorithms.add(new AlgorithmGrade(subject, invocation, runs, findings, rubric));
        });
    algorithms.forEach(each -> each.runs().forEach(SubmissionGrader::requireNothingLacking));

    Optional<Invocation> rival =
        algorithms.stream()
            .filter(each -> isGathered || !each.failures().isEmpty())
            .findFirst()
            .flatMap(each -> finder.rival(each.subject(), each.invocation(), isGathered));
    return new Grade(
        tester.submission(), origin, task, algorithms, List.of(), Notes.on(algorithms, rival));
  }

  /** What is missed after an answer, such as a library to plot it, is only a bad ending. */
  private static void requireNothingLacking(Run run) {
    Reading reading = run.reading();
    if (reading != null
        && !run.reportsFailure()
        && !run.reachesGoal()
        && !run.shows(Fault.BAD_ENDING)) {
      reading
          .ending()
          .lacking()
          .ifPresent(
              what -> {
                throw NotRunnable.lacking(what);
              });
    }
  }
}
