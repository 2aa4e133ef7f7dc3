package puzzle.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rows of cells as aligned text or as CSV. No cell holds a user's text, so none is quoted. */
final class Table {
  private final List<List<String>> rows = new ArrayList<>();

  /** Adds a row: the leading cells, then the rest. */
  void add(List<String> leading, Stream<String> rest) {
    rows.add(Stream.concat(leading.stream(), rest).toList());
  }

  String toCsv() {
    return rows.stream().map(row -> String.join(",", row) + "\n").collect(Collectors.joining());
  }

  /** The first column is aligned left and the others right. An empty cell shows a dash. */
  String toText() {
    int[] widths = new int[rows.get(0).size()];
    Arrays.setAll(widths, i -> rows.stream().mapToInt(row -> row.get(i).length()).max().orElse(1));
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        String cell = row.get(i).isEmpty() ? "-" : row.get(i);
        String padding = " ".repeat(widths[i] - cell.length());
        text.append(i == 0 ? cell + padding : "  " + padding + cell);
      }
      text.append('\n');
    }
    return text.toString();
  }
}
