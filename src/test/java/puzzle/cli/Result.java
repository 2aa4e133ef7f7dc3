package puzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.regex.Pattern;

/** What one run of the program printed and returned. */
public record Result(int exit, String out, String err) {
  /** Runs in this process, with nothing on standard input. */
  public static Result run(String... args) {
    return feed("", args);
  }

  public static Result feed(String input, String... args) {
    return feed(
        new ByteArrayInputStream(input.getBytes(UTF_8)),
        new ByteArrayOutputStream(),
        () -> false,
        args);
  }

  public static Result feed(
      InputStream in, OutputStream out, Streams.Terminal terminal, String... args) {
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit = Main.run(args, new Streams(in, out, new PrintStream(err, true, UTF_8), terminal));
    String printed = out instanceof ByteArrayOutputStream bytes ? bytes.toString(UTF_8) : "";
    return new Result(exit, printed, err.toString(UTF_8));
  }

  public List<String> lines() {
    return out.lines().toList();
  }

  /** The lines of a gradebook in CSV, without the version at the end of each row. */
  public List<String> rows() {
    return out.lines().map(row -> row.replaceFirst(",[a-z]{8}$", "")).toList();
  }

  /**
   * Rulings on the rows of this gradebook in CSV: the name that begins each line gets its version.
   */
  public String versioned(String rulings) {
    for (String row : lines()) {
      String name = row.split(",", 2)[0].replace("'", "");
      String version = row.substring(row.lastIndexOf(',') + 1);
      rulings = rulings.replaceAll("(?m)^" + Pattern.quote(name) + "(?=,|$)", "$0/" + version);
    }
    return rulings;
  }

  /** Exit 2, nothing on standard output, and one line on standard error that holds the cause. */
  public void assertRefused(String cause) {
    assertThat(err).startsWith("error: ").contains(cause).hasLineCount(1);
    assertThat(out).isEmpty();
    assertThat(exit).isEqualTo(2);
  }
}
