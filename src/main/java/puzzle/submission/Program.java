package puzzle.submission;

import java.util.List;

/**
 * One thing in a submission that can be started.
 *
 * @param folder where it runs, from the submission's root; empty for the root itself
 * @param words the command, or else one line for the shell
 * @param build the command that built it, run in the root; empty if none was needed
 */
public record Program(String folder, List<String> words, boolean isShell, List<String> build) {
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
}
