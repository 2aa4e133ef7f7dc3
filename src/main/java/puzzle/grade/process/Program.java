package puzzle.grade.process;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One thing in a submission that can be started.
 *
 * @param folder where it runs, from the submission's root; empty for the root itself
 * @param words the command, or else one line for the shell
 * @param build the command that built it, run in the root; empty if none was needed
 */
public record Program(String folder, List<String> words, boolean isShell, List<String> build) {
  /** A command of a shell line, after any variables and prefixes such as {@code timeout 5}. */
  private static final Pattern COMMAND =
      Pattern.compile(
          "(?:^|[;&|()])\\s*+(?:(?:\\w+=\\S*|[-\\d{!]\\S*|if|then|else|do|exec|time|timeout|env)\\s+)*+"
              + "(\"[^\"]*\"|'[^']*'|[^\\s;&|()]+)");

  public Program {
    words = List.copyOf(words);
    build = List.copyOf(build);
  }

  public static Program command(List<String> words) {
    return new Program("", words, false, List.of());
  }

  public static Program shell(String line) {
    return new Program("", List.of(line), true, List.of());
  }

  /**
   * The commands that it starts. A relative path in a shell line is the student's, and is left out.
   */
  public List<String> commands() {
    String line = isShell ? words.get(0) : String.join(" ", words);
    if (!isShell && !words.get(0).matches("env|time|timeout")) {
      return words.subList(0, 1);
    }
    return COMMAND
        .matcher(line)
        .results()
        .map(found -> found.group(1).replaceAll("[\"']", ""))
        .filter(name -> !isShell || !name.matches("[^/:]+/.*"))
        .toList();
  }

  /** This program, with the build command that its user would have to run first. */
  public Program builtAs(List<Program> programs) {
    String line = String.join(" ", words);
    List<Program> built = programs.stream().filter(each -> !each.build.isEmpty()).toList();
    Optional<Program> namedInLine =
        built.stream()
            .filter(each -> line.contains(each.words.get(each.words.size() - 1)))
            .findFirst();
    Optional<Program> first = built.stream().findFirst();
    return namedInLine
        .or(() -> first)
        .map(each -> new Program(folder, words, isShell, each.build))
        .orElse(this);
  }
}
