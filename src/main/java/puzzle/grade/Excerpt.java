package puzzle.grade;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import puzzle.check.Judge;
import puzzle.input.InputException;
import puzzle.input.LineReader;
import puzzle.submission.Execution;

/** A few numbered lines of a run's output, short and safe to show. */
final class Excerpt {
  private static final int LINES = 8;
  private static final int LINES_AFTER = 3;
  private static final int WIDTH = 160;

  private record Line(int number, String text) {}

  private Excerpt() {}

  static List<String> end(Execution run) throws IOException {
    return upTo(run, Integer.MAX_VALUE);
  }

  static List<String> around(Execution run, int line) throws IOException {
    return upTo(run, line + LINES_AFTER);
  }

  private static List<String> upTo(Execution run, int last) throws IOException {
    Deque<Line> lines = new ArrayDeque<>();
    try (InputStream in = Files.newInputStream(run.output())) {
      LineReader reader = new LineReader(in, Judge.MAX_MEBIBYTES);
      for (int number = 1; number <= last; number++) {
        Optional<String> text = reader.next();
        if (text.isEmpty()) {
          break;
        }
        lines.add(new Line(number, text.get()));
        if (lines.size() > LINES) {
          lines.remove();
        }
      }
    } catch (InputException e) {
      // What is binary or endless from here on has nothing more to show.
    }
    return lines.stream().map(line -> shown(line, run)).toList();
  }

  private static String shown(Line line, Execution run) {
    String text = run.tidy().apply(line.text).replace('\t', ' ');
    String cut = text.length() > WIDTH ? text.substring(0, WIDTH) + "..." : text;
    String number = Integer.toString(line.number);
    return (" ".repeat(Math.max(0, 3 - number.length()))
            + number
            + " | "
            + InputException.printable(cut))
        .stripTrailing();
  }
}
