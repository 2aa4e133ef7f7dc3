package puzzle.grade.task;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** What each fault costs. */
public record Rubric(Map<Fault, BigDecimal> changed, boolean countsBoards) {
  public static final Rubric USUAL = new Rubric(Map.of(), false);

  /** No fault has a price: an algorithm earns its share of the boards passed. */
  public static final Rubric BOARDS = new Rubric(Map.of(), true);

  /** The faults with their usual costs, a line each below their group, for the help. */
  public static String table() {
    StringBuilder table = new StringBuilder();
    for (Fault.Group group : Fault.Group.values()) {
      table.append("\nFaults of the group " + group.name().toLowerCase(Locale.ROOT) + ":\n");
      Stream.of(Fault.values())
          .filter(each -> each.group() == group)
          .map(
              each ->
                  String.format(
                      Locale.ROOT, "  %-14s %3d%%  %s\n", each, each.percent(), each.symptom()))
          .forEach(table::append);
    }
    return table.toString();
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

  /** Two rubrics that give the same scores have the same text. */
  @Override
  public String toString() {
    return countsBoards ? "boards" : changed.toString();
  }
}
