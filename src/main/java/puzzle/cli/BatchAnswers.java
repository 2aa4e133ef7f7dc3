package puzzle.cli;

import java.util.List;
import puzzle.batch.Batch;
import puzzle.board.Board;
import puzzle.output.Format;
import puzzle.search.Outcome;
import puzzle.search.Problem;

/** {@code solver ALGORITHM --batch}: one record for each board. A result prints its record. */
final class BatchAnswers implements Batch.Handler<Runnable> {
  private final ConfiguredSolver solver;
  private final Format format;
  private final Streams streams;
  private final BatchInput input;
  private final Advice advice;
  private boolean first = true;

  BatchAnswers(ConfiguredSolver solver, Format format, Arguments arguments, Streams streams) {
    if (format == Format.HTML) {
      throw new UsageException("--format html shows one board, so it cannot go with --batch");
    }
    this.solver = solver;
    this.format = format;
    this.streams = streams;
    input = new BatchInput(arguments, streams);
    advice = new Advice(!arguments.has(Option.GOAL), List.of(solver));
  }

  int run(List<String> boards) {
    input.run(boards, this);
    return input.finish(advice);
  }

  @Override
  public Runnable answer(Board start, Board goal) {
    if (format == Format.TRACE) {
      // A trace is printed as its search goes, so that search waits for its turn.
      Problem problem = solver.problem(start, goal);
      return () ->
          printer(start, solver.solver().solve(problem, solver.observer(format, streams))).run();
    }
    return printer(start, solver.runAmongOthers(start, goal));
  }

  private Runnable printer(Board start, Outcome outcome) {
    String text = format.answer(solver.name(), start, outcome);
    return () -> {
      streams.print(text);
      advice.note(start, outcome);
    };
  }

  @Override
  public Runnable reject(String message) {
    return () -> streams.print(format.error(solver.name(), message));
  }

  @Override
  public void accept(Runnable printer) {
    if (!first && !format.separator().isEmpty()) {
      streams.print(format.separator());
    }
    first = false;
    printer.run();
  }
}
