package puzzle.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The tools with which a language builds one unpacked submission. */
final class Builder {
  private static final Duration TIME_TO_COMPILE = Duration.ofMinutes(2);
  private static final Pattern ERROR = Pattern.compile("error|undefined reference");

  /** By compiler and option. A machine's compilers are asked once. */
  private static final Map<String, Boolean> ACCEPTED = new ConcurrentHashMap<>();

  private final Runner runner;
  private final Path root;
  private final List<NotRunnable> failures = new ArrayList<>();

  Builder(Runner runner, Path root) {
    this.runner = runner;
    this.root = root;
  }

  /** Why a part of the submission, or all of it, cannot run. */
  Optional<NotRunnable> failure() {
    return failures.stream().findFirst();
  }

  void noteFailure(NotRunnable failure) {
    failures.add(failure);
  }

  Path root() {
    return root;
  }

  /** The files of these kinds, from the root, the shallowest first. */
  List<String> files(Set<String> extensions) {
    return files().stream()
        .filter(file -> extensions.contains(SubmittedFile.extension(file)))
        .toList();
  }

  List<String> files() {
    try (Stream<Path> all = Files.walk(root)) {
      return all.filter(Files::isRegularFile)
          .map(root::relativize)
          .sorted(Comparator.comparingInt(Path::getNameCount).thenComparing(Path::toString))
          .map(Platform::slashed)
          .filter(Platform::canSpell)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The head of a file, a character for each byte: enough to search it for keywords. */
  String text(String file) {
    try (var in = Files.newInputStream(root.resolve(file))) {
      return new String(in.readNBytes(1 << 20), ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A file's name as an argument, which no tool can take for an option. */
  static String argument(String file) {
    return file.startsWith("-") || file.startsWith("@") ? "./" + file : file;
  }

  /** The first of these tools that is on the path. */
  static String tool(String... names) {
    String path = System.getenv().getOrDefault("PATH", System.getenv().getOrDefault("Path", ""));
    for (String name : names) {
      for (String folder : path.split(File.pathSeparator, -1)) {
        if (new File(folder, Platform.IS_WINDOWS ? name + ".exe" : name).canExecute()) {
          return name;
        }
      }
    }
    throw NotRunnable.lacking(names[0]);
  }

  boolean accepts(String compiler, String option) {
    List<String> command = List.of(compiler, option, "-E", "-x", "c", "-");
    return ACCEPTED.computeIfAbsent(compiler + option, key -> compile(command).isEmpty());
  }

  /** The first of these commands that succeeds. If none does, the first one's failure is noted. */
  Optional<List<String>> compileByFirst(List<List<String>> commands) {
    List<NotRunnable> complaints = new ArrayList<>();
    for (List<String> command : commands) {
      Optional<NotRunnable> complaint = compile(command);
      if (complaint.isEmpty()) {
        return Optional.of(command);
      }
      complaints.add(complaint.get());
    }
    noteFailure(complaints.get(0));
    return Optional.empty();
  }

  /** Runs a compiler in the root, and returns its complaint if it has one. */
  Optional<NotRunnable> compile(List<String> command) {
    ProcessBuilder compiler = new ProcessBuilder(command).directory(root.toFile());
    Runner.Terms terms = new Runner.Terms(TIME_TO_COMPILE, false, false, () -> 0);
    String advice = "mend it, or say how to build and start it in --commands";
    return runner.run(
        compiler,
        terms,
        line -> line,
        ended ->
            Optional.of(ended.execution())
                .filter(run -> run.end() != Execution.End.ITSELF || run.exit() != 0)
                .map(
                    run ->
                        new NotRunnable(
                            "the build with " + command.get(0) + " failed: " + complaint(run),
                            advice)));
  }

  private static String complaint(Execution run) {
    if (run.end() == Execution.End.TIMEOUT) {
      return "it timed out";
    }
    try (var in = Files.newInputStream(run.output())) {
      return new String(in.readNBytes(1 << 16), UTF_8)
          .lines()
          .filter(line -> ERROR.matcher(line).find())
          .map(line -> line.substring(0, Math.min(line.length(), 200)).strip())
          .findFirst()
          .orElse("exit status " + run.exit());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
