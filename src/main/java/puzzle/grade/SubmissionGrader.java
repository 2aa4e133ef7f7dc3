package puzzle.grade;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import puzzle.board.Board;
import puzzle.deep.IdaStar;
import puzzle.grade.call.AssumedGoal;
import puzzle.grade.call.Attempt;
import puzzle.grade.call.Invocation;
import puzzle.grade.call.InvocationFinder;
import puzzle.grade.call.RunSeries;
import puzzle.grade.call.Tester;
import puzzle.grade.language.Build;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.reading.Reading;
import puzzle.grade.reading.Run;
import puzzle.grade.score.AlgorithmGrade;
import puzzle.grade.score.Finding;
import puzzle.grade.score.Notes;
import puzzle.grade.score.Sheet;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Subject;
import puzzle.grade.task.Task;
import puzzle.grade.task.TestBoard;
import puzzle.search.Solver;

/** Grades one submission that is ready to run. It starts no process and touches no file itself. */
final class SubmissionGrader {
  private final Task task;
  private final Executor threads;
  private final Map<Subject, List<TestBoard>> boards = new HashMap<>();

  /** Two boards, one move apart, on which to find out how a program is started. */
  private final TestBoard easy;

  private final TestBoard easier;

  SubmissionGrader(Task task, Executor threads) {
    this.task = task;
    this.threads = threads;
    Solver optimal = IdaStar.forPaths();
    Map<List<Board>, List<TestBoard>> byOwn = new HashMap<>();
    for (Subject subject : task.subjects()) {
      boards.put(
          subject,
          byOwn.computeIfAbsent(subject.ownBoards(), own -> TestBoard.of(task, own, optimal)));
    }
    int depth = Math.min(2, task.cutoff());
    easy = TestBoard.near(task.goal(), depth, task.cutoff());
    easier = TestBoard.near(task.goal(), Math.abs(depth - 1), task.cutoff());
  }

  /**
   * Finds how each algorithm is started, runs it on every board, and prices its faults.
   *
   * @param isGathered whether its files may be several students'
   * @throws NotRunnable if no program takes a board, or the machine lacks what it needs
   */
  Sheet grade(Tester tester, boolean isGathered, Build build) {
    InvocationFinder finder = new InvocationFinder(build, tester, easy, easier);
    List<Attempt> calls = finder.find(task.subjects());
    List<List<Run>> runs = runs(calls, tester);

    boolean knowsGoal =
        runs.stream()
            .flatMap(List::stream)
            .anyMatch(run -> run.board().isWithinCutoff() && run.reachesGoal());
    Set<Board> blindMisses =
        IntStream.range(0, calls.size())
            .filter(at -> !calls.get(at).subject().informed())
            .mapToObj(runs::get)
            .flatMap(List::stream)
            .filter(run -> run.shows(Fault.MISSES))
            .map(run -> run.board().start())
            .collect(toSet());
    List<AlgorithmGrade> algorithms = new ArrayList<>();
    for (Attempt call : calls) {
      List<Run> own = runs.get(algorithms.size());
      own.stream()
          .filter(run -> !run.passed())
          .forEach(run -> requireFitMachine(run, call.invocation(), tester));
      List<Finding> findings = Finding.in(own, call.subject());
      algorithms.add(
          new AlgorithmGrade(
              call.subject(),
              call.invocation(),
              own,
              findings,
              task.rubric(),
              knowsGoal,
              blindMisses));
    }
    Optional<String> goal =
        algorithms.stream().allMatch(each -> each.shows(Fault.NOTHING_SOLVED))
            ? AssumedGoal.of(calls, tester)
            : Optional.empty();
    Optional<Invocation> rival =
        algorithms.stream()
            .filter(each -> isGathered || !each.failures().isEmpty())
            .findFirst()
            .flatMap(each -> finder.rival(each.subject(), each.invocation(), isGathered));
    return Sheet.of(
        algorithms,
        goal,
        Notes.on(algorithms, rival, finder.broken(calls), goal, tester::nameAndTools));
  }

  /** If one run fails, the others are stopped and awaited, since their files are about to go. */
  private List<List<Run>> runs(List<Attempt> calls, Tester tester) {
    List<RunSeries> series =
        calls.stream()
            .map(
                call ->
                    new RunSeries(
                        tester, call, requireNonNull(boards.get(call.subject())), threads))
            .toList();
    try {
      return series.stream().map(RunSeries::runs).toList();
    } finally {
      series.stream().map(RunSeries::cancel).toList().forEach(CompletableFuture::join);
    }
  }

  /**
   * Throws if a run failed because this machine lacks a library or a tool. If that happens after
   * the answer, as with a library for plots, it is only a bad ending.
   */
  private static void requireFitMachine(Run run, Invocation invocation, Tester tester) {
    String program = tester.nameAndTools(invocation);
    Reading reading = run.reading();
    if (reading != null && !run.answers() && reading.ending().lacking().isPresent()) {
      throw reading.ending().lacking().get().errorOf(program);
    }
  }
}
