package puzzle.cli;

import java.util.List;
import java.util.Locale;
import puzzle.board.Board;
import puzzle.output.Format;
import puzzle.page.Page;
import puzzle.search.Outcome;

/** {@code solver ALGORITHM [BOARD...]}: the assignment's own command. */
final class SolveCommand implements Command {
  private static final List<String> FORMATS = List.of("text", "count", "moves", "json", "html");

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
    if (Command.named(operands.get(0)).isPresent()) {
      throw new UsageException("put the command " + operands.get(0) + " before its options");
    }
    Progress progress = new Progress(streams);
    Search search = new Search(Algorithm.named(operands.get(0)), arguments, progress);
    List<String> boards = operands.subList(1, operands.size());
    String format = arguments.choice(Option.FORMAT, FORMATS);

    if (arguments.has(Option.BATCH)) {
      if (format.equals("html")) {
        throw new UsageException("--format html shows one board, so it cannot go with --batch");
      }
      return new BatchAnswers(search, named(format), streams).run(arguments, boards);
    }

    Goals goals = new Goals(arguments);
    Board start = Sources.board(boards, arguments.size(), streams);
    Board goal = goals.of(start.shape());
    Outcome outcome = search.run(start, goal);
    streams.print(
        format.equals("html")
            ? Page.render(
                search.name(),
                start,
                goal,
                outcome,
                recorder -> search.run(start, goal, recorder),
                progress.watch())
            : named(format).answer(search.name(), start, outcome));
    return new Advice().note(outcome).give(streams);
  }

  private static Format named(String format) {
    return Format.valueOf(format.toUpperCase(Locale.ROOT));
  }
}
