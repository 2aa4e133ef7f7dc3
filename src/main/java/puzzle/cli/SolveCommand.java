package puzzle.cli;

import java.util.List;
import java.util.Locale;
import puzzle.board.Board;
import puzzle.output.Format;
import puzzle.search.Outcome;

/** {@code solver ALGORITHM [BOARD...]}: the assignment's own command. */
final class SolveCommand implements Command {
  @Override
  public String name() {
    return "solve";
  }

  @Override
  public List<Option> options() {
    return List.of(Option.MAX_DEPTH, Option.MAX_STATES, Option.FORMAT);
  }

  @Override
  public int run(Arguments arguments, Streams streams) {
    List<String> operands = arguments.operands();
    if (operands.isEmpty()) {
      throw new UsageException("no algorithm; " + Algorithm.choices());
    }
    Algorithm algorithm = Algorithm.named(operands.get(0));
    List<String> boards = operands.subList(1, operands.size());
    String formatName = arguments.choice(Option.FORMAT, List.of("text", "count", "moves", "json"));
    Format format = Format.valueOf(formatName.toUpperCase(Locale.ROOT));
    Search search = new Search(algorithm, arguments, new Progress(streams));
    Goals goals = new Goals(arguments);

    Board start = Sources.board(boards, arguments.size(), streams);
    Outcome outcome = search.run(start, goals.of(start.shape()));
    streams.print(format.answer(algorithm.toString(), start, outcome));
    streams.flush();
    Advice.give(outcome, streams);
    return Exit.of(outcome);
  }
}
