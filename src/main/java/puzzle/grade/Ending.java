package puzzle.grade;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import puzzle.check.Judge;
import puzzle.submission.Execution.End;

/**
 * How a run ended.
 *
 * @param trouble the crash or the limit in words, or empty if there was none
 * @param lines the lines of output that show it, or else the last ones
 * @param errorLines how many lines standard error has, which is more for a deeper crash
 * @param lacking the module or tool that the run missed on this machine
 */
record Ending(
    End end,
    int exit,
    String trouble,
    List<String> lines,
    long errorLines,
    Optional<String> lacking) {
  /** How Python, Java and the dynamic linker say that something is not installed. */
  private static final Pattern LACKS_LIBRARY =
      Pattern.compile(
          "No module named '?(\\w[\\w.]*)"
              + "|compiled by a (more recent version of the Java Runtime)"
              + "|error while loading shared libraries: ([^:]+)");

  private static final Pattern LACKS_COMMAND =
      Pattern.compile("sh: (?:(?:line )?\\d+: )?([\\w+.-]+): (?:command )?not found");
  private static final Pattern LACKS_WINDOWS_COMMAND =
      Pattern.compile("'(?!clear')(\\S+)' is not recognized as");
  private static final int COMMAND_NOT_FOUND = 127;

  /** With the crash that the judge found, and the stream that holds it. */
  static Ending of(Output output, Task task, Optional<String> crash, Printout withCrash) {
    String trouble =
        switch (output.end()) {
          case TIMEOUT -> "the program timed out after " + Report.seconds(task.timeout());
          case TOO_MUCH_OUTPUT ->
              "the program "
                  + (output.fillsDisk() ? "wrote too much to files" : "printed too much output")
                  + " (more than "
                  + Judge.MAX_MEBIBYTES
                  + " MiB)";
          case ITSELF ->
              output
                  .signal()
                  .map(signal -> "the program crashed with the fatal signal " + signal)
                  .or(() -> crash)
                  .orElse("");
        };
    Printout shown =
        crash.isPresent() ? withCrash : output.out().isBlank() ? output.err() : output.out();
    List<String> lines = output.end() == End.TOO_MUCH_OUTPUT ? shown.around(1) : shown.end();
    return new Ending(
        output.end(), output.exit(), trouble, lines, output.err().lines().count(), lacking(output));
  }

  /** A shell's complaint counts only if that shell was the run: {@code system("cls")} is not. */
  private static Optional<String> lacking(Output output) {
    if (output.exit() == 0) {
      return Optional.empty();
    }
    String errors = String.join("\n", output.err().end());
    return name(LACKS_LIBRARY, errors)
        .map(
            name ->
                errors.contains("No module")
                    ? "the Python module " + name + " (or it was not handed in)"
                    : name)
        .or(() -> name(LACKS_COMMAND, errors).filter(any -> output.exit() == COMMAND_NOT_FOUND))
        .or(() -> name(LACKS_WINDOWS_COMMAND, errors).filter(any -> output.out().isBlank()));
  }

  private static Optional<String> name(Pattern pattern, String errors) {
    Matcher said = pattern.matcher(errors);
    for (int group = said.find() ? said.groupCount() : 0; group > 0; group--) {
      if (said.group(group) != null) {
        return Optional.of(said.group(group));
      }
    }
    return Optional.empty();
  }

  boolean isClean() {
    return trouble.isEmpty();
  }

  /** The same for two runs that end alike, digits aside. */
  int shape() {
    return LineShapes.of(trouble);
  }

  Symptom as(Fault fault) {
    return new Symptom(fault, trouble, lines);
  }
}
