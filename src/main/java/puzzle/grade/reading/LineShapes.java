package puzzle.grade.reading;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The kinds of line that a run printed. A line's shape is the set of its words and signs. So two
 * lines have one shape if they differ only in their digits, in the place of a blank, or in the
 * length of a row of dots.
 */
public final class LineShapes {
  private static final int MOST_SHAPES = 200;
  private static final int LONGEST_LINE = 300;

  /** The latest line of each shape, the oldest shape first. */
  private final Map<Integer, String> lines = new LinkedHashMap<>();

  void add(String line) {
    String kept = line.substring(Math.max(line.length() - LONGEST_LINE, 0));
    lines.put(of(kept), kept);
    if (lines.size() > MOST_SHAPES) {
      lines.remove(lines.keySet().iterator().next());
    }
  }

  /** The shapes, with those of any prompts that share a line with what was printed next. */
  Set<Integer> withPrompts() {
    Set<Integer> shapes = new HashSet<>(lines.keySet());
    for (String line : lines.values()) {
      for (int i = 0; i < line.length(); i++) {
        if (":>?".indexOf(line.charAt(i)) >= 0) {
          shapes.add(of(line.substring(0, i + 1)));
        }
      }
    }
    return shapes;
  }

  /** The lines that have none of these shapes, and more in them than digits. */
  List<String> other(Set<Integer> shapes) {
    return lines.entrySet().stream()
        .filter(line -> line.getKey() != 0 && !shapes.contains(line.getKey()))
        .map(Map.Entry::getValue)
        .toList();
  }

  /** A hash of the shape. */
  public static int of(String line) {
    Set<String> parts = new HashSet<>();
    for (int i = 0; i < line.length(); ) {
      int start = i++;
      char first = line.charAt(start);
      while (Character.isLetter(first) && i < line.length() && Character.isLetter(line.charAt(i))) {
        i++;
      }
      if (!Character.isDigit(first) && !Character.isWhitespace(first)) {
        parts.add(line.substring(start, i));
      }
    }
    return parts.stream().mapToInt(part -> Integer.reverse(part.hashCode() * 0x9E3779B9)).sum();
  }
}
