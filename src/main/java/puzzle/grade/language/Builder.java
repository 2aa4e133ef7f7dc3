package puzzle.grade.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.grade.files.FileNames;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Platform;
import puzzle.grade.process.Program;

/** The tools with which a language builds one unpacked submission. */
final class Builder {
  /** Whether a compiler accepts an option. Each pair is tried only once. */
  private static final Map<String, Boolean> ACCEPTED = new ConcurrentHashMap<>();

  private static final Pattern IN_TEST_FOLDER =
      Pattern.compile("(?i)(?:^|/)(?:unit_?)?test(?:s|ing)?/");

  private final Tools tools;
  private final Path root;
  private final List<NotRunnable> failures = new ArrayList<>();
  private final List<String> unbuilt = new ArrayList<>();
  private final Map<Program, String> sources = new LinkedHashMap<>();

  Builder(Tools tools, Path root) {
    this.tools = tools;
    this.root = root;
  }

  /** Why a part of the submission, or all of it, cannot run. */
  Optional<NotRunnable> failure() {
    return failures.stream().findFirst();
  }

  void noteFailure(NotRunnable failure) {
    failures.add(failure);
  }

  Build result(List<Program> programs) {
    Namesakes namesakes = new Namesakes(this, sources);
    Map<Program, Map<String, List<Program>>> found = new HashMap<>();
    return new Build(
        programs,
        failure(),
        List.copyOf(unbuilt),
        each -> found.computeIfAbsent(each, namesakes::of));
  }

  /** Records that something which may be the real program did not build. */
  void noteUnbuilt(String what, String error) {
    unbuilt.add(what + " does not build: " + error);
  }

  /** Records the file that holds a program's main part, and returns the program. */
  Program from(String source, Program program) {
    sources.put(program, source);
    return program;
  }

  Path root() {
    return root;
  }

  /**
   * The paths, from the root, of the files with these extensions. The shallowest come first. A
   * folder of tests may hold a teacher's solution, so it is left out.
   */
  List<String> files(Set<String> extensions) {
    return files(file -> extensions.contains(FileNames.extension(file)));
  }

  List<String> files(Predicate<String> isWanted) {
    return files().stream().filter(isWanted).filter(IN_TEST_FOLDER.asPredicate().negate()).toList();
  }

  /** A file that was unpacked under two names is listed once. */
  List<String> files() {
    try (Stream<Path> all = Files.walk(root)) {
      return all.filter(Files::isRegularFile)
          .map(root::relativize)
          .sorted(Comparator.comparingInt(Path::getNameCount).thenComparing(Path::toString))
          .map(FileNames::slashed)
          .filter(file -> FileNames.canSpell(file) && file.equals(FileNames.composed(file)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The head of a file: enough to search it for keywords and names. */
  String text(String file) {
    return text(file, UTF_8);
  }

  String text(String file, Charset encoding) {
    try (var in = Files.newInputStream(root.resolve(file))) {
      return new String(in.readNBytes(1 << 20), encoding);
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
    return Stream.of(names)
        .filter(Platform::isInstalled)
        .findFirst()
        .orElseThrow(() -> NotRunnable.lacking(names[0]));
  }

  boolean accepts(String compiler, String option) {
    List<String> command = List.of(compiler, option, "-E", "-x", "c", "-");
    return ACCEPTED.computeIfAbsent(compiler + option, key -> compile(command).errors().isEmpty());
  }

  /** Runs a compiler in the root. */
  Tools.Reply compile(List<String> command) {
    return tools.run(command, root);
  }

  /**
   * Records the error as the student's. Throws instead if the compiler itself is broken.
   *
   * @param firstAdvice words to put before the usual advice, or nothing
   */
  void noteFailedBuild(String compiler, String error, String firstAdvice) {
    String version = " (the compiler is " + tools.require(compiler) + ")";
    noteFailure(
        new NotRunnable(
            "the build with " + compiler + " failed: " + error + version,
            firstAdvice
                + "correct the error, or use --commands to say how to build and start the program"));
  }
}
