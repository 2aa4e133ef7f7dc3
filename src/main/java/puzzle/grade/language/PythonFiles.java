package puzzle.grade.language;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Platform;
import puzzle.grade.process.Program;

/** Any Python file may be the main one. Each runs in its own folder, as its author ran it. */
final class PythonFiles implements Language {
  private static final Pattern TAKES_INPUT = Pattern.compile("argv|argparse|stdin|\\binput\\(");
  private static final Pattern MAIN_NAME = Pattern.compile("(?i)main[^/]*$");
  private static final Pattern TEST_NAME = Pattern.compile("(?i)\\btest|_test|\\bsetup|__init__");

  private static final Pattern IMPORT = Pattern.compile("(?mU)^\\h*+(?:from|import)\\h++(\\w++)");

  private static final Pattern MISSING_MODULE = Pattern.compile("No module named '?([^\\s';]+)");

  /** Modules that Python 3 has renamed or dropped. */
  private static final Set<String> OF_PYTHON_2 =
      Set.of("Queue", "Tkinter", "cPickle", "StringIO", "cStringIO", "ConfigParser", "sets");

  private record Candidate(String file, int promise) {}

  @Override
  public String name() {
    return "Python";
  }

  @Override
  public Set<String> extensions() {
    return Set.of("py");
  }

  @Override
  public List<Tools.Trial> trials() {
    return List.of(new Tools.Trial("python|pypy|py", "import collections, heapq", "trial.py"));
  }

  @Override
  public List<String> commands() {
    return List.of("python3", "python", "pyenv");
  }

  @Override
  public Map<CrashKind, String> crashes() {
    return Map.of(
        CrashKind.TIE, "'<' not supported between|array with more than one",
        CrashKind.REJECTED, "SyntaxError|'(?:xrange|raw_input)' is not defined",
        CrashKind.INPUT, "(?:Index|Key|Value|EOF|Assertion|OS)Error|StopIteration|FileNotFound");
  }

  @Override
  public Optional<NotRunnable> lacking(String errors) {
    return MISSING_MODULE.matcher(errors).results().findFirst().map(said -> without(said.group(1)));
  }

  private static NotRunnable without(String module) {
    return OF_PYTHON_2.contains(module)
        ? new NotRunnable(
            "it imports " + module + ", which only Python 2 has", "name a Python 2 in --commands")
        : NotRunnable.lacking("the Python module " + module + " (or it was not handed in)");
  }

  @Override
  public List<Program> build(Builder builder) {
    List<String> python = interpreter();
    List<String> files = builder.files(extensions());
    Set<String> imported = new HashSet<>();
    files.forEach(
        file ->
            IMPORT
                .matcher(builder.text(file))
                .results()
                .forEach(name -> imported.add(name.group(1))));
    return files.stream()
        .map(file -> new Candidate(file, promise(file, builder.text(file))))
        .sorted(Comparator.comparingInt(Candidate::promise).reversed())
        .limit(MOST_PROGRAMS)
        .map(Candidate::file)
        .map(file -> builder.from(file, program(python, file, roots(file, files, imported))))
        .toList();
  }

  /**
   * Without -3, the launcher of Windows obeys a #! line, which can lead to the Store's placeholder.
   * With -3, it ignores a virtual environment. So python is used while one is active.
   */
  private static List<String> interpreter() {
    if (!Platform.IS_WINDOWS) {
      return List.of(Builder.tool("python3", "python"));
    }
    boolean usesLauncher = Platform.isInstalled("py") && System.getenv("VIRTUAL_ENV") == null;
    return usesLauncher ? List.of("py", "-3") : List.of(Builder.tool("python"));
  }

  /** The folders above a file that hold an imported module. An IDE would put them on the path. */
  private static List<String> roots(String file, List<String> files, Set<String> imported) {
    List<String> roots = new ArrayList<>();
    List<String> folders = List.of(file.split("/", -1));
    for (int up = 1; up < folders.size(); up++) {
      String root =
          folders.subList(0, folders.size() - 1 - up).stream()
              .map(name -> name + "/")
              .collect(joining());
      if (files.stream()
          .filter(other -> other.startsWith(root))
          .anyMatch(
              other -> imported.contains(other.substring(root.length()).split("[/.]", 2)[0]))) {
        roots.add("../".repeat(up));
      }
    }
    return roots;
  }

  private static int promise(String file, String code) {
    return (TAKES_INPUT.matcher(code).find() ? 4 : 0)
        + (code.contains("__main__") ? 2 : 0)
        + (MAIN_NAME.matcher(file).find() ? 1 : 0)
        - (TEST_NAME.matcher(file).find() ? 4 : 0);
  }

  private static Program program(List<String> interpreter, String file, List<String> roots) {
    int slash = file.lastIndexOf('/');
    String folder = file.substring(0, Math.max(slash, 0));
    String name = Builder.argument(file.substring(slash + 1));
    if (roots.isEmpty()) {
      List<String> words = Stream.concat(interpreter.stream(), Stream.of(name)).toList();
      return new Program(folder, words, false, List.of());
    }
    String python = String.join(" ", interpreter);
    String line =
        Platform.IS_WINDOWS
            ? "set PYTHONPATH=" + String.join(";", roots) + "&& " + python + " \"" + name + "\""
            : "PYTHONPATH="
                + String.join(":", roots)
                + " "
                + python
                + " '"
                + name.replace("'", "'\\''")
                + "'";
    return new Program(folder, List.of(line), true, List.of());
  }
}
