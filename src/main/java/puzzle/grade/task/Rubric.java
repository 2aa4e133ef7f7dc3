package puzzle.grade.task;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What each fault costs. */
public record Rubric(Map<Fault, BigDecimal> changed, boolean countsBoards) {
  public static final Rubric USUAL = new Rubric(Map.of(), false);

  /** No fault has a price: an algorithm earns its share of the boards passed. */
  public static final Rubric BOARDS = new Rubric(Map.of(), true);

  /** The faults with their groups and usual costs, a line each, for the help. */
  public static String table() {
    return Stream.of(Fault.values())
        .map(
            fault ->
                String.format(
                    Locale.ROOT,
                    "  %-6s  %-14s %3d%%  %s\n",
                    fault.group().name().toLowerCase(Locale.ROOT),
                    fault,
                    fault.percent(),
                    fault.symptom()))
        .collect(joining());
  }

  /** A cost as a report shows it after a fault's name. */
  public String price(BigDecimal cost, boolean isFree) {
    if (countsBoards || cost.signum() == 0) {
      return countsBoards ? "" : isFree ? " (no cost)" : " (no further cost)";
    }
    return " (-" + Points.inWords(cost) + ")";
  }

  public BigDecimal percent(Fault fault) {
    return changed.getOrDefault(fault, BigDecimal.valueOf(fault.percent()));
  }

  /** The same for two rubrics that give the same scores. */
  @Override
  public String toString() {
    return countsBoards ? "boards" : changed.toString();
  }
}
