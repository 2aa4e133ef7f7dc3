package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import puzzle.testing.Effort;

/**
 * Runs the examples in the documents. In a transcript, a line that starts with {@code $ } is a bash
 * command, and the lines up to the next command or the transcript's end are what it prints. A
 * transcript is fenced in Markdown, and indented in plain text. With {@code -Drewrite} the
 * documents are brought up to date instead of compared. The plain run tries only output-sample.txt.
 */
@DisabledOnOs(OS.WINDOWS)
@Execution(ExecutionMode.CONCURRENT)
class TranscriptsIT {
  private static final Pattern FENCED = Pattern.compile("(?ms)(?<=^```console\n).*?(?=^```$)");
  private static final Pattern INDENTED = Pattern.compile("(?m)^ {4}\\$ .*\n(?:\n?+ {4}.*\n)*+");

  @TempDir Path folder;

  static List<Path> documents() throws IOException {
    try (Stream<Path> pages = Files.list(Path.of("src", "docs"))) {
      List<Path> documents =
          new ArrayList<>(List.of(Path.of("README.md"), Path.of("output-sample.txt")));
      for (Path page : pages.sorted().toList()) {
        if (page.toString().endsWith(".md") && Files.readString(page).contains("```console")) {
          documents.add(page);
        }
      }
      boolean isRewrite = System.getProperty("rewrite") != null;
      return isRewrite
          ? documents
          : Effort.either(List.of(Path.of("output-sample.txt")), documents);
    }
  }

  @BeforeEach
  void linkTheProjectsFolders() throws IOException {
    Files.createSymbolicLink(folder.resolve("samples"), Path.of("samples").toAbsolutePath());
    Files.createSymbolicLink(folder.resolve("src"), Path.of("src").toAbsolutePath());
    Files.createSymbolicLink(folder.resolve("target"), Shell.JAR.getParent());
  }

  @AfterEach
  void unlink() throws IOException {
    Files.delete(folder.resolve("samples"));
    Files.delete(folder.resolve("src"));
    Files.delete(folder.resolve("target"));
  }

  @ParameterizedTest
  @MethodSource("documents")
  void showsWhatTheJarReallyPrints(Path document) throws Exception {
    String written = read(document);
    StringBuilder fresh = new StringBuilder();
    boolean isPlain = document.toString().endsWith(".txt");
    Matcher transcripts = (isPlain ? INDENTED : FENCED).matcher(written);
    while (transcripts.find()) {
      String shown = transcripts.group();
      String real =
          isPlain ? replay(shown.indent(-4)).replaceAll("(?m)^(?=.)", "    ") : replay(shown);
      transcripts.appendReplacement(fresh, Matcher.quoteReplacement(real));
    }
    assertThat(fresh).as("a transcript in " + document).isNotEmpty();
    transcripts.appendTail(fresh);
    if (System.getProperty("rewrite") != null) {
      Files.writeString(document, fresh);
    }
    assertThat(read(document)).as("stale; run mvn verify -Drewrite").isEqualTo(fresh.toString());
  }

  static Stream<String> commandsInTheReadmesTable() throws IOException {
    return Pattern.compile("(?m)^\\| `(solver .*?)` \\|")
        .matcher(read(Path.of("README.md")))
        .results()
        .map(row -> row.group(1));
  }

  /** The input is for play, which the other commands must not need. */
  @ParameterizedTest
  @MethodSource("commandsInTheReadmesTable")
  void worksWhenItIsPasted(String command) throws Exception {
    Result result = Shell.bash(folder, command + " <<< solve");
    assertThat(result.err()).isEmpty();
    assertThat(result.exit()).isZero();
  }

  /** A checkout on Windows has other line ends, and so has a zip that was made from it. */
  private static String read(Path document) throws IOException {
    return Files.readString(document).replace("\r\n", "\n");
  }

  /** A command goes on in the next line after a backslash. */
  private String replay(String transcript) throws Exception {
    StringBuilder replayed = new StringBuilder();
    Matcher commands = Pattern.compile("(?m)^\\$ ((?:.*\\\\\n)*.*)").matcher(transcript);
    while (commands.find()) {
      replayed.append(commands.group()).append('\n');
      replayed.append(Shell.bash(folder, "exec 2>&1\n" + commands.group(1)).out());
    }
    return replayed.toString();
  }
}
