package puzzle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.compare.Comparison;
import puzzle.compare.Means;
import puzzle.compare.Run;
import puzzle.search.Outcome;

/** {@code solver compare [BOARD...]}: the algorithms side by side. */
final class CompareCommand implements Command {
  private static final String COURSE_ALGORITHMS = "bfs,ids,astar1,astar2";

  @Override
  public String name() {
    return "compare";
  }

  @Override
  public List<Option> options() {
    return List.of(
        Option.MAX_DEPTH,
        Option.MAX_STATES,
        Option.FORMAT,
        Option.BATCH,
        Option.ALGORITHMS,
        Option.TIME);
  }

  @Override
  public int run(Arguments arguments, Streams streams) {
    boolean csv = arguments.choice(Option.FORMAT, List.of("text", "csv")).equals("csv");
    Progress progress = new Progress(streams);
    List<Search> searches =
        Stream.of(arguments.text(Option.ALGORITHMS, COURSE_ALGORITHMS).split(",", -1))
            .map(name -> Algorithm.named(name.strip()))
            .distinct()
            .map(algorithm -> new Search(algorithm, arguments, progress))
            .toList();
    return arguments.has(Option.BATCH)
        ? compareMany(searches, csv, arguments, streams)
        : compareOne(searches, csv, arguments, streams);
  }

  private static int compareOne(
      List<Search> searches, boolean csv, Arguments arguments, Streams streams) {
    Goals goals = new Goals(arguments);
    Board start = Sources.board(arguments.operands(), arguments.size(), streams);
    List<Run> runs = runAll(searches, start, goals.of(start.shape()));
    Comparison table = new Comparison(runs, arguments.has(Option.TIME));
    streams.print(csv ? table.toCsv() : table.toText());
    Advice advice = new Advice();
    runs.forEach(run -> advice.note(run.outcome()));
    return advice.give(streams);
  }

  private static int compareMany(
      List<Search> searches, boolean csv, Arguments arguments, Streams streams) {
    Means means =
        new Means(searches.stream().map(Search::name).toList(), arguments.has(Option.TIME));
    Advice advice = new Advice();
    Batch batch = new Batch(arguments, streams);
    batch.run(
        arguments.operands(),
        new Batch.Handler<List<Run>>() {
          @Override
          public List<Run> answer(Board start, Board goal) {
            return runAll(searches, start, goal);
          }

          @Override
          public List<Run> reject(String message) {
            return List.of();
          }

          @Override
          public void accept(List<Run> runs) {
            runs.forEach(run -> advice.note(run.outcome()));
            if (runs.isEmpty()) {
              means.addUnreadable();
            } else {
              means.add(runs);
            }
          }
        });
    streams.print(csv ? means.toCsv() : means.toText());
    if (csv) {
      streams.flush();
      streams.hint(means.summary()); // it would not fit the columns
    }
    return batch.finish(advice);
  }

  private static List<Run> runAll(List<Search> searches, Board start, Board goal) {
    List<Run> runs = new ArrayList<>();
    for (Search search : searches) {
      long started = System.nanoTime();
      Outcome outcome = search.runAmongOthers(start, goal);
      runs.add(new Run(search.name(), outcome, System.nanoTime() - started));
    }
    return runs;
  }
}
