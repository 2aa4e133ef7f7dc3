package puzzle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import puzzle.batch.Batch;
import puzzle.board.Board;
import puzzle.compare.Comparison;
import puzzle.compare.Means;
import puzzle.compare.Run;
import puzzle.deep.IdaStar;
import puzzle.search.Outcome;
import puzzle.search.Problem;
import puzzle.search.Solver;

/** {@code solver compare [BOARD...]}: the algorithms side by side. */
final class CompareCommand extends Command {
  /** How hard to look for a shortest length that no listed algorithm gives: a second or two. */
  private static final long STATES_FOR_LENGTH = 30_000_000;

  private static final Option FORMAT = Option.format("text", "csv");
  private static final Option TIME =
      Option.of("--time", "add milliseconds, which differ from run to run");

  CompareCommand() {
    super(
        "compare [BOARD...]",
        "the algorithms side by side",
        Option.ofSearch(Option.ALGORITHMS, FORMAT, TIME));
  }

  @Override
  protected int run(Arguments arguments, Streams streams) {
    List<String> named = arguments.namedAlgorithms();
    if (!named.isEmpty()) {
      throw new UsageException(
          "compare takes the algorithms as an option; write --algorithms "
              + String.join(",", named));
    }
    Contest contest = new Contest(arguments, streams);
    return arguments.has(Option.BATCH) ? contest.compareMany() : contest.compareOne();
  }

  /** One run of the command. */
  private static final class Contest {
    private final List<ConfiguredSolver> solvers;
    private final Solver optimal = new IdaStar();
    private final boolean csv;
    private final Arguments arguments;
    private final Streams streams;

    Contest(Arguments arguments, Streams streams) {
      this.arguments = arguments;
      this.streams = streams;
      csv = arguments.choice(FORMAT).equals("csv");
      Progress progress = new Progress(streams);
      solvers =
          arguments.algorithms().stream()
              .map(algorithm -> new ConfiguredSolver(algorithm, arguments, progress))
              .toList();
    }

    private int compareOne() {
      Puzzle puzzle = Sources.puzzle(arguments.operands(), arguments, streams);
      List<Run> runs = runAll(puzzle.start(), puzzle.goal());
      Comparison table = new Comparison(runs, arguments.has(TIME));
      streams.print(csv ? table.toCsv() : table.toText());
      Advice advice = new Advice(puzzle.goalAssumed(), solvers);
      runs.forEach(run -> advice.note(puzzle.start(), run.outcome()));
      return advice.give(streams);
    }

    private int compareMany() {
      Means means =
          new Means(
              solvers.stream().map(ConfiguredSolver::name).toList(),
              arguments.has(TIME),
              !solvers.stream().allMatch(each -> each.solver().findsShortest()));
      Advice advice = new Advice(!arguments.has(Option.GOAL), solvers);
      BatchInput input = new BatchInput(arguments, streams);
      input.run(
          arguments.operands(),
          new Batch.Handler<Runnable>() {
            @Override
            public Runnable answer(Board start, Board goal) {
              List<Run> runs = runAll(start, goal);
              OptionalInt fewestMoves = fewestMoves(runs, start, goal);
              return () -> {
                runs.forEach(run -> advice.note(start, run.outcome()));
                means.add(runs, fewestMoves);
              };
            }

            @Override
            public Runnable reject(String message) {
              return means::addUnreadable;
            }

            @Override
            public void accept(Runnable addToMeans) {
              addToMeans.run();
            }
          });
      streams.print(csv ? means.toCsv() : means.toText());
      if (csv) {
        streams.flush();
        Consumer<String> aside = means.hasLeftOutAny() ? streams::warn : streams::hint;
        aside.accept(means.summary()); // it would not fit the columns
      }
      return input.finish(advice);
    }

    private List<Run> runAll(Board start, Board goal) {
      List<Run> runs = new ArrayList<>();
      for (ConfiguredSolver solver : solvers) {
        long started = System.nanoTime();
        Outcome outcome = solver.runAmongOthers(start, goal);
        runs.add(new Run(solver.name(), outcome, System.nanoTime() - started));
      }
      return runs;
    }

    /** From an algorithm that promises a shortest path, or else from a search of its own. */
    private OptionalInt fewestMoves(List<Run> runs, Board start, Board goal) {
      for (int i = 0; i < runs.size(); i++) {
        if (solvers.get(i).solver().findsShortest() || runs.get(i).moves().isEmpty()) {
          return runs.get(i).moves();
        }
      }
      return optimal.solve(new Problem(start, goal).withMaxStates(STATES_FOR_LENGTH))
              instanceof Outcome.Solved solved
          ? OptionalInt.of(solved.solution().length())
          : OptionalInt.empty();
    }
  }
}
