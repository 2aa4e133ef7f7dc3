package puzzle.compare;

import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;
import puzzle.output.Words;
import puzzle.search.Outcome;

/**
 * Means over many boards, by their fewest moves. A board counts only if every algorithm solved it,
 * so that all columns describe the same boards. Memory does not grow with their number.
 */
public final class Means {
  private final List<String> algorithms;
  private final List<Measure> measures;
  private final SortedMap<Integer, Sums> byLength = new TreeMap<>();

  /** How many boards were left out, by reason. */
  private final SortedMap<String, Long> leftOut = new TreeMap<>();

  /** Means that show the moves found too, if some algorithm may find more than the fewest. */
  public Means(List<String> algorithms, boolean withTime, boolean withMoves) {
    this.algorithms = List.copyOf(algorithms);
    this.measures = Measure.shown(withTime, withMoves);
  }

  /** Adds one board's runs, in the algorithms' order, and its fewest moves if they are known. */
  public void add(List<Run> runs, OptionalInt fewestMoves) {
    for (Run run : runs) {
      if (run.moves().isEmpty()) {
        leftOut.merge(reason(run.outcome()), 1L, Long::sum);
        return;
      }
    }
    if (fewestMoves.isPresent()) {
      byLength.computeIfAbsent(fewestMoves.getAsInt(), length -> new Sums()).add(runs);
    } else {
      leftOut.merge("too hard to find the fewest moves", 1L, Long::sum);
    }
  }

  public void addUnreadable() {
    leftOut.merge("unreadable", 1L, Long::sum);
  }

  private static String reason(Outcome outcome) {
    if (outcome instanceof Outcome.Cutoff cutoff) {
      return "beyond depth " + cutoff.depth();
    }
    return outcome instanceof Outcome.Unsolvable ? "unsolvable" : "given up";
  }

  public boolean hasLeftOutAny() {
    return !leftOut.isEmpty();
  }

  /** One line on how many boards count, and how many were left out and why. */
  public String summary() {
    long counted = byLength.values().stream().mapToLong(sums -> sums.boards).sum();
    long left = leftOut.values().stream().mapToLong(Long::longValue).sum();
    StringJoiner reasons = new StringJoiner(", ", ": ", "").setEmptyValue("");
    leftOut.forEach((reason, boards) -> reasons.add(boards + " " + reason));
    return Words.plural(counted, "board") + " compared, " + left + " left out" + reasons;
  }

  /** A table for each measure, with a row for each length and a column for each algorithm. */
  public String toText() {
    StringBuilder text = new StringBuilder();
    for (Measure measure : byLength.isEmpty() ? List.<Measure>of() : measures) {
      Table table = new Table();
      table.add(List.of("moves", "boards"), algorithms.stream());
      byLength.forEach(
          (length, sums) ->
              table.add(
                  List.of(length.toString(), Long.toString(sums.boards)),
                  IntStream.range(0, algorithms.size()).mapToObj(i -> sums.mean(i, measure))));
      text.append("Mean ").append(measure.heading).append('\n').append(table.toText()).append('\n');
    }
    return text + summary() + "\n";
  }

  /** A row for each length and algorithm. */
  public String toCsv() {
    Table table = new Table();
    table.add(
        List.of("moves", "boards", "algorithm"),
        measures.stream().map(measure -> measure.csvHeading));
    byLength.forEach(
        (length, sums) -> {
          for (int i = 0; i < algorithms.size(); i++) {
            int algorithm = i;
            table.add(
                List.of(length.toString(), Long.toString(sums.boards), algorithms.get(algorithm)),
                measures.stream().map(measure -> sums.mean(algorithm, measure)));
          }
        });
    return table.toCsv();
  }

  /** The totals for boards of one length. */
  private final class Sums {
    private final double[][] totals = new double[algorithms.size()][measures.size()];
    private long boards;

    void add(List<Run> runs) {
      boards++;
      for (int algorithm = 0; algorithm < totals.length; algorithm++) {
        for (int i = 0; i < measures.size(); i++) {
          totals[algorithm][i] += measures.get(i).of(runs.get(algorithm));
        }
      }
    }

    String mean(int algorithm, Measure measure) {
      return measure.formatMean(totals[algorithm][measures.indexOf(measure)] / boards);
    }
  }
}
