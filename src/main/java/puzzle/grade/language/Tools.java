package puzzle.grade.language;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.grade.process.Execution;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Platform;
import puzzle.grade.process.Program;
import puzzle.grade.process.Runner;
import puzzle.grade.process.Scratch;

/** Runs the compilers and interpreters of one grading, and finds out whether they work. */
final class Tools {
  /**
   * How to try one kind of tool on a tiny program.
   *
   * @param names a regular expression for the tool's names
   * @param arguments the last of them is the file that the source is written to
   * @param compiler for a tool that takes no source, the compiler whose trial makes its program
   */
  record Trial(
      String names, String source, String arguments, String versionOption, String compiler) {
    Trial(String names, String source, String arguments) {
      this(names, source, arguments, "--version", "");
    }
  }

  private static final Pattern ERROR =
      Pattern.compile("[Ee]rror|undefined reference|referenced from");

  /** A line up to the end of its first number, as in "Python 3.11.7". */
  private static final Pattern VERSION = Pattern.compile("(?m)^.*? \\d[\\w.+-]*+(?= |$)");

  /** What a tool printed. If the tool failed, there is at least one error. */
  record Reply(String text, List<String> errors) {}

  private final Scratch scratch;
  private final Runner runner;

  /** Where the tiny programs are written. */
  private final Path trials;

  private final Map<String, String> versions = new HashMap<>();
  private final Map<String, NotRunnable> faults = new HashMap<>();

  Tools(Scratch scratch, Runner runner) {
    trials = scratch.newName();
    this.scratch = scratch;
    this.runner = runner;
  }

  /** The versions of the machine's tools that a program starts. Throws if one is broken. */
  Stream<String> requireFor(Program program) {
    return program.commands().stream()
        .filter(name -> Languages.trialOf(name).isPresent())
        .map(name -> new File(name).getParent() == null ? name : new File(name).getAbsolutePath())
        .filter(Platform::isInstalled)
        .map(this::require);
  }

  /** The tool's version in words. Throws if the tool is broken. */
  synchronized String require(String tool) {
    if (!tryOnce(tool)) {
      throw requireNonNull(faults.get(tool));
    }
    return requireNonNull(versions.get(tool));
  }

  synchronized boolean caused(NotRunnable failure) {
    return faults.containsValue(failure);
  }

  /**
   * Says whether the tool works. A tool such as java is tried on what the compiler beside it has
   * built. If that compiler is broken or missing, the tool is only asked for its version.
   */
  private boolean tryOnce(String tool) {
    if (!versions.containsKey(tool) && !faults.containsKey(tool)) {
      Trial trial = Languages.trialOf(tool).orElseThrow();
      String[] arguments = trial.arguments.split(" ");
      Path file = trials.resolve(arguments[arguments.length - 1]);
      try {
        scratch.makeFolder(trials);
        scratch.betweenWrites(() -> Files.writeString(file, trial.source));
        String compiler = tool.replaceFirst(trial.names + "(?=[^/\\\\]*$)", trial.compiler);
        if (trial.compiler.isEmpty() || tryOnce(compiler)) {
          ask(tool, arguments);
        }
        String said = ask(tool, trial.versionOption);
        Matcher version = VERSION.matcher(said.replace("\"", ""));
        versions.put(tool, version.find() ? version.group() : tool + " of an unknown version");
      } catch (NotRunnable e) {
        faults.put(tool, e);
      } catch (IOException e) {
        throw scratch.fault(e);
      }
    }
    return versions.containsKey(tool);
  }

  private String ask(String tool, String... arguments) {
    Reply reply = run(Stream.concat(Stream.of(tool), Stream.of(arguments)).toList(), trials);
    if (!reply.errors.isEmpty()) {
      String test = "A tiny test of it failed with \"" + reply.errors.get(0) + "\"";
      throw new NotRunnable(
          tool + " does not work on this machine. " + test,
          "this is not the student's fault, so repair " + tool + " and grade again");
    }
    return reply.text;
  }

  Reply run(List<String> command, Path folder) {
    return runner.runTool(command, folder, Tools::read);
  }

  private static Reply read(Execution run) {
    if (run.end() == Execution.End.TIMEOUT) {
      return new Reply("", List.of("it timed out"));
    } else if (run.end() == Execution.End.TOO_MUCH_MEMORY) {
      return new Reply("", List.of("it used too much memory"));
    }
    String text = run.tidy().apply(run.output().head(1 << 16));
    List<String> lines =
        (text.isBlank() ? "exit status " + run.exit() : text.strip())
            .lines()
            .map(line -> line.substring(0, Math.min(line.length(), 200)).strip())
            .toList();
    List<String> errors = lines.stream().filter(ERROR.asPredicate()).toList();
    boolean succeeded = run.end() == Execution.End.ITSELF && run.exit() == 0;
    return new Reply(text, succeeded ? List.of() : errors.isEmpty() ? lines : errors);
  }
}
