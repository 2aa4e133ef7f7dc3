package puzzle.compare;

import java.util.List;
import java.util.stream.Stream;
import puzzle.output.Words;

/** The table for one board: a row for each algorithm. */
public final class Comparison {
  private final List<Run> runs;
  private final List<Measure> measures;

  public Comparison(List<Run> runs, boolean withTime) {
    this.runs = List.copyOf(runs);
    this.measures = Measure.shown(withTime, false);
  }

  public String toText() {
    Table table = new Table();
    table.add(List.of("algorithm", "moves"), measures.stream().map(measure -> measure.heading));
    for (Run run : runs) {
      table.add(List.of(run.algorithm(), Words.count(run.outcome())), cells(run));
    }
    return table.toText();
  }

  public String toCsv() {
    Table table = new Table();
    table.add(
        List.of("algorithm", "status", "moves"),
        measures.stream().map(measure -> measure.csvHeading));
    for (Run run : runs) {
      String moves = run.moves().isPresent() ? Words.count(run.outcome()) : "";
      table.add(List.of(run.algorithm(), Words.status(run.outcome()), moves), cells(run));
    }
    return table.toCsv();
  }

  private Stream<String> cells(Run run) {
    return measures.stream().map(measure -> measure.format(measure.of(run)));
  }
}
