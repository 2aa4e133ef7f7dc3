package puzzle.grade.reading;

import java.util.Optional;
import java.util.regex.Pattern;
import puzzle.grade.language.Languages;
import puzzle.grade.process.NotRunnable;

/** Something that a run missed on this machine, and what the grader can do about it. */
public record Lacking(String problem, String advice) {
  private static final Pattern LIBRARY =
      Pattern.compile("error while loading shared libraries: ([^:]+)");
  private static final Pattern COMMAND =
      Pattern.compile("sh: (?:(?:line )?\\d+: )?([\\w+.-]+): (?:command )?not found");
  private static final Pattern WINDOWS_COMMAND =
      Pattern.compile("'(?!clear')(\\S+)' is not recognized as");
  private static final int COMMAND_NOT_FOUND = 127;

  /**
   * A shell's "not found" counts only if it ended the run. A program may call {@code system("cls")}
   * and work all the same.
   */
  static Optional<Lacking> in(Output output) {
    String errors = output.exit() == 0 ? "" : String.join("\n", output.err().lastLines());
    Optional<String> tool =
        name(LIBRARY, errors)
            .or(() -> name(COMMAND, errors).filter(any -> output.exit() == COMMAND_NOT_FOUND))
            .or(() -> name(WINDOWS_COMMAND, errors).filter(any -> output.out().isBlank()));
    return Languages.lacking(errors)
        .or(() -> tool.map(NotRunnable::lacking))
        .map(why -> new Lacking(why.problem(), why.advice()));
  }

  private static Optional<String> name(Pattern pattern, String errors) {
    return pattern.matcher(errors).results().findFirst().map(said -> said.group(1));
  }

  public NotRunnable errorOf(String program) {
    return new NotRunnable(program + ": " + problem, advice);
  }
}
