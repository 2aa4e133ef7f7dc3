package puzzle.grade.reading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import puzzle.input.UserText;

/** What a run wrote to one of its two streams. */
public record Printout(String text, boolean isError) {
  private static final int EXCERPT_LINES = 8;
  private static final int LINES_AFTER = 3;
  private static final int WIDTH = 160;

  /**
   * A transcript keeps this much of each end. Endless output is searched this far back for repeats.
   */
  private static final int END_LENGTH = 32 << 10;

  InputStream open() {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  Stream<String> lines() {
    return text.lines();
  }

  boolean isBlank() {
    return text.isBlank();
  }

  /**
   * Endless output, with the lines of words that it keeps repeating left empty. Line numbers stay.
   */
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

  /** The text with one line left empty. */
  Printout without(int line) {
    Stream<String> rest = Stream.concat(Stream.of(""), lines().skip(line));
    return new Printout(
        Stream.concat(lines().limit(line - 1L), rest).collect(joining("\n")), isError);
  }

  /** A few numbered lines, short and safe to show. */
  List<String> around(int line) {
    long last = lines().limit((long) line + LINES_AFTER).count();
    List<String> cut = linesUpTo(last);
    List<String> shown =
        new ArrayList<>(isError && last > 0 ? List.of("On standard error:") : List.of());
    for (int i = 0; i < cut.size(); i++) {
      shown.add(
          String.format(
              Locale.ROOT, "%3d | %s", last - cut.size() + i + 1, UserText.printable(cut.get(i))));
    }
    return shown;
  }

  List<String> end() {
    return around(Integer.MAX_VALUE);
  }

  /** The lines that {@link #end} shows, as the program wrote them. */
  List<String> lastLines() {
    return linesUpTo(lines().count());
  }

  private List<String> linesUpTo(long last) {
    return lines()
        .limit(last)
        .skip(Math.max(last - EXCERPT_LINES, 0))
        .map(line -> line.length() > WIDTH ? line.substring(0, WIDTH) + "..." : line)
        .map(line -> line.replace('\t', ' '))
        .toList();
  }

  /** All of it, or its two ends, under a heading. */
  public String transcript() {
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
