package puzzle.cli;

import java.util.List;
import java.util.Locale;
import puzzle.board.Board;
import puzzle.input.UserText;
import puzzle.output.Format;
import puzzle.page.Page;
import puzzle.search.Outcome;

/** {@code solver ALGORITHM [BOARD...]}: the assignment's own command. */
final class SolveCommand {
  private static final List<String> FORMATS_OF_SCRIPTS = List.of("count", "moves", "udlr", "json");

  private SolveCommand() {}

  static int run(Arguments arguments, Streams streams) {
    List<String> operands = arguments.operands();
    if (operands.isEmpty()) {
      throw new UsageException("no algorithm; " + Algorithm.choices());
    }
    if (Command.named(operands.get(0)).isPresent()) {
      throw new UsageException("put the command " + operands.get(0) + " before its options");
    }
    if (Algorithm.find(operands.get(0)).isEmpty()) {
      requireNoBoardFirst(operands.get(0), arguments.namedAlgorithms());
    }
    Algorithm algorithm = Algorithm.named(operands.get(0), Command.TOOLS);
    ConfiguredSolver solver = new ConfiguredSolver(algorithm, arguments, new Progress(streams));
    List<String> boards = operands.subList(1, operands.size());
    String format = arguments.choice(Option.ANSWER_FORMAT);

    if (arguments.has(Option.BATCH)) {
      if (format.equals("html")) {
        throw new UsageException("--format html shows one board, so it cannot go with --batch");
      }
      return new BatchAnswers(solver, named(format), arguments, streams).run(boards);
    }

    Puzzle puzzle = Sources.puzzle(boards, FORMATS_OF_SCRIPTS.contains(format), arguments, streams);
    Board start = puzzle.start();
    Outcome outcome =
        format.equals("trace")
            ? solver.trace(start, puzzle.goal(), streams)
            : solver.run(start, puzzle.goal());
    streams.print(
        format.equals("html")
            ? Page.render(
                solver.name(),
                algorithm.description,
                solver.solver(),
                solver.problem(start, puzzle.goal()),
                outcome,
                solver.watch())
            : named(format).answer(solver.name(), start, outcome));
    return new Advice(puzzle.goalAssumed(), List.of(solver)).note(start, outcome).give(streams);
  }

  private static void requireNoBoardFirst(String first, List<String> algorithms) {
    boolean isBoard = Sources.isFile(first) || !Sources.meansFile(first) || first.contains(".");
    if (isBoard && !algorithms.isEmpty()) {
      String board = Sources.meansFile(first) ? UserText.printable(first) : "BOARD";
      throw new UsageException(
          "the algorithm comes first, as in: solver " + algorithms.get(0) + " " + board);
    }
  }

  private static Format named(String format) {
    return Format.valueOf(format.toUpperCase(Locale.ROOT));
  }
}
