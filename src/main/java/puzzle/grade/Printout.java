package puzzle.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import puzzle.input.InputException;

/** What a run wrote to one of its two streams. */
final class Printout {
  private static final int EXCERPT_LINES = 8;
  private static final int LINES_AFTER = 3;
  private static final int WIDTH = 160;

  /** How much of each end a transcript keeps, and how much of a flood is taken for its refrain. */
  private static final int END_LENGTH = 32 << 10;

  private final String text;
  private final boolean isError;

  Printout(String text, boolean isError) {
    this.text = text;
    this.isError = isError;
  }

  InputStream open() {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  Stream<String> lines() {
    return text.lines();
  }

  boolean isBlank() {
    return text.isBlank();
  }

  /** What a flood holds besides the words that it repeats to the end. Line numbers stay. */
  Printout withoutRefrain() {
    Set<Integer> refrain =
        text.substring(Math.max(text.length() - END_LENGTH, text.length() / 2))
            .lines()
            .filter(line -> line.chars().anyMatch(Character::isLetter))
            .map(LineShapes::of)
            .collect(Collectors.toSet());
    Stream<String> rest = lines().map(line -> refrain.contains(LineShapes.of(line)) ? "" : line);
    return new Printout(rest.collect(joining("\n")), isError);
  }

  /** A few numbered lines, short and safe to show. */
  List<String> around(int line) {
    Deque<String> last = new ArrayDeque<>();
    int number = 0;
    for (var lines = lines().iterator(); lines.hasNext() && number - LINES_AFTER < line; number++) {
      last.add(lines.next());
      if (last.size() > EXCERPT_LINES) {
        last.remove();
      }
    }
    List<String> shown =
        new ArrayList<>(isError && number > 0 ? List.of("On standard error:") : List.of());
    while (!last.isEmpty()) {
      shown.add(shown(number - last.size() + 1, last.remove()));
    }
    return shown;
  }

  List<String> end() {
    return around(Integer.MAX_VALUE);
  }

  private String shown(int number, String line) {
    String plain = line.replace('\t', ' ');
    String cut = plain.length() > WIDTH ? plain.substring(0, WIDTH) + "..." : plain;
    return String.format(Locale.ROOT, "%3d | %s", number, InputException.printable(cut));
  }

  /** All of it, or its two ends, under a heading. */
  String transcript() {
    int left = text.length() - 2 * END_LENGTH;
    String kept =
        left <= 0
            ? text
            : text.substring(0, END_LENGTH)
                + ("\n[" + left + " characters left out]\n")
                + text.substring(END_LENGTH + left);
    return "\n== standard " + (isError ? "error" : "output") + "\n" + kept;
  }
}
