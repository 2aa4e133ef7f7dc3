package puzzle.grade;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Knows how Python, Java, the dynamic linker and the shells say that something is not installed.
 */
final class Lacking {
  private static final Pattern MODULE = Pattern.compile("No module named '?(\\w[\\w.]*)");
  private static final Pattern JAVA =
      Pattern.compile("compiled by a (more recent version of the Java Runtime)");
  private static final Pattern LIBRARY =
      Pattern.compile("error while loading shared libraries: ([^:]+)");
  private static final Pattern COMMAND =
      Pattern.compile("sh: (?:(?:line )?\\d+: )?([\\w+.-]+): (?:command )?not found");
  private static final Pattern WINDOWS_COMMAND =
      Pattern.compile("'(?!clear')(\\S+)' is not recognized as");
  private static final int COMMAND_NOT_FOUND = 127;

  private Lacking() {}

  /** A shell's complaint counts only if that shell was the run: {@code system("cls")} is not. */
  static Optional<String> in(Output output) {
    String errors = output.exit() == 0 ? "" : String.join("\n", output.err().lastLines());
    return name(MODULE, errors)
        .map(name -> "the Python module " + name + " (or it was not handed in)")
        .or(() -> name(JAVA, errors))
        .or(() -> name(LIBRARY, errors))
        .or(() -> name(COMMAND, errors).filter(any -> output.exit() == COMMAND_NOT_FOUND))
        .or(() -> name(WINDOWS_COMMAND, errors).filter(any -> output.out().isBlank()));
  }

  private static Optional<String> name(Pattern pattern, String errors) {
    return pattern.matcher(errors).results().findFirst().map(said -> said.group(1));
  }
}
