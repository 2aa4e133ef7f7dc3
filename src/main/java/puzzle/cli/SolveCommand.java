package puzzle.cli;

import java.util.List;
import java.util.Locale;
import puzzle.input.UserText;
import puzzle.output.Format;
import puzzle.search.Outcome;
import puzzle.search.Problem;

/** {@code solver ALGORITHM [BOARD...]}: the assignment's own command. */
final class SolveCommand extends Command {
  private static final Option FORMAT =
      Option.format("text", "count", "moves", "udlr", "trace", "json", "html");

  SolveCommand() {
    super("solve", "solve a board", Option.ofSearch(FORMAT));
  }

  @Override
  protected List<String> usage() {
    return List.of("ALGORITHM [BOARD...] [OPTIONS]");
  }

  @Override
  protected int run(Arguments arguments, Streams streams) {
    // Parse the algorithm's name.
    ConfiguredSolver chosen =
        new ConfiguredSolver(algorithm(arguments), arguments, new Progress(streams));
    Format format = Format.valueOf(arguments.choice(FORMAT).toUpperCase(Locale.ROOT));
    List<String> boards = arguments.operands().subList(1, arguments.operands().size());
    if (arguments.has(Option.BATCH)) {
      return new BatchAnswers(chosen, format, arguments, streams).run(boards);
    }

    // Read the board.
    Puzzle puzzle = Sources.puzzle(boards, format.isForScripts(), arguments, streams);
    Problem problem = chosen.problem(puzzle.start(), puzzle.goal());

    // Solve it.
    Outcome outcome = chosen.solver().solve(problem, chosen.observer(format, streams));

    // Print the answer, and a hint if there is no solution.
    streams.print(chosen.answer(format, problem, outcome));
    return new Advice(puzzle.goalAssumed(), List.of(chosen))
        .note(puzzle.start(), outcome)
        .give(streams);
  }

  /** The algorithm that the first operand names. If it names none, the error says what to do. */
  private static Algorithm algorithm(Arguments arguments) {
    if (arguments.operands().isEmpty()) {
      throw new UsageException("no algorithm; " + Algorithm.choices());
    }
    String first = arguments.operands().get(0);
    if (Algorithm.find(first).isPresent()) {
      return Algorithm.named(first);
    }
    if (Command.named(first).isPresent()) {
      throw new UsageException("put the command " + first + " before its options");
    }
    List<String> later = arguments.namedAlgorithms();
    boolean isBoard = Sources.isFile(first) || !Sources.meansFile(first) || first.contains(".");
    if (isBoard && !later.isEmpty()) {
      String board = Sources.meansFile(first) ? UserText.printable(first) : "BOARD";
      throw new UsageException(
          "the algorithm comes first, as in: solver " + later.get(0) + " " + board);
    }
    return Algorithm.named(first, Command.tools());
  }
}
