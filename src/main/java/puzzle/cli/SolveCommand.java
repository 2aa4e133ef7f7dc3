package puzzle.cli;

import java.util.List;
import java.util.Locale;
import puzzle.board.Board;
import puzzle.output.Format;
import puzzle.search.Outcome;

/** {@code solver ALGORITHM [BOARD...]}: the assignment's own command. */
final class SolveCommand implements Command {
  private static final List<String> FORMATS = List.of("text", "count", "moves", "json");

  @Override
  public String name() {
    return "solve";
  }

  @Override
  public List<Option> options() {
    return List.of(Option.MAX_DEPTH, Option.MAX_STATES, Option.FORMAT, Option.BATCH);
  }

  @Override
  public int run(Arguments arguments, Streams streams) {
    List<String> operands = arguments.operands();
    if (operands.isEmpty()) {
      throw new UsageException("no algorithm; " + Algorithm.choices());
    }
    Search search = new Search(Algorithm.named(operands.get(0)), arguments, new Progress(streams));
    List<String> boards = operands.subList(1, operands.size());
    String format = arguments.choice(Option.FORMAT, FORMATS);

    if (arguments.has(Option.BATCH)) {
      return new BatchAnswers(search, named(format), streams).run(arguments, boards);
    }

    Goals goals = new Goals(arguments);
    Board start = Sources.board(boards, arguments.size(), streams);
    Board goal = goals.of(start.shape());
    Outcome outcome = search.run(start, goal);
    streams.print(named(format).answer(search.name(), start, outcome));
    return new Advice().note(outcome).give(streams);
  }

  private static Format named(String format) {
    return Format.valueOf(format.toUpperCase(Locale.ROOT));
  }
}
