package puzzle.grade;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import puzzle.submission.NotRunnable;

/** Something that a run missed on this machine, and what the grader can do about it. */
record Lacking(String problem, String advice) {
  private static final Pattern MODULE = Pattern.compile("No module named '?([^\\s';]+)");

  /** Modules that Python 3 has renamed or dropped. */
  private static final Set<String> OF_PYTHON_2 =
      Set.of("Queue", "Tkinter", "cPickle", "StringIO", "cStringIO", "ConfigParser", "sets");

  private static final Pattern JAVA =
      Pattern.compile("compiled by a (more recent version of the Java Runtime)");
  private static final Pattern LIBRARY =
      Pattern.compile("error while loading shared libraries: ([^:]+)");
  private static final Pattern COMMAND =
      Pattern.compile("sh: (?:(?:line )?\\d+: )?([\\w+.-]+): (?:command )?not found");
  private static final Pattern WINDOWS_COMMAND =
      Pattern.compile("'(?!clear')(\\S+)' is not recognized as");
  private static final int COMMAND_NOT_FOUND = 127;

  /** A shell's complaint counts only if that shell was the run: {@code system("cls")} is not. */
  static Optional<Lacking> in(Output output) {
    String errors = output.exit() == 0 ? "" : String.join("\n", output.err().lastLines());
    Optional<String> tool =
        name(JAVA, errors)
            .or(() -> name(LIBRARY, errors))
            .or(() -> name(COMMAND, errors).filter(any -> output.exit() == COMMAND_NOT_FOUND))
            .or(() -> name(WINDOWS_COMMAND, errors).filter(any -> output.out().isBlank()));
    return name(MODULE, errors).map(Lacking::module).or(() -> tool.map(Lacking::installable));
  }

  private static Lacking module(String name) {
    return OF_PYTHON_2.contains(name)
        ? new Lacking(
            "it imports " + name + ", which only Python 2 has", "name a Python 2 in --commands")
        : installable("the Python module " + name + " (or it was not handed in)");
  }

  private static Lacking installable(String what) {
    return new Lacking("this machine lacks " + what, "install it and grade again");
  }

  private static Optional<String> name(Pattern pattern, String errors) {
    return pattern.matcher(errors).results().findFirst().map(said -> said.group(1));
  }

  NotRunnable errorOf(String program) {
    return new NotRunnable(program + ": " + problem, advice);
  }
}
