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
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds an unpacked submission in every {@link Language} that it holds, and lends them tools. */
final class Builder {
  /** Finds and builds the programs of one language, the likeliest first. */
  interface Language {
    Set<String> extensions();

    List<Program> build(Builder builder);
  }

  private static final List<Language> LANGUAGES =
      List.of(new PythonFiles(), new JavaFiles(), CFiles.CPP, CFiles.C);

  /** How many possible main files of one language are worth a try. */
  static final int MOST_PROGRAMS = 8;

  private static final Duration TIME_TO_COMPILE = Duration.ofMinutes(2);
  private static final Pattern ERROR = Pattern.compile("error|undefined reference");

  private final Runner runner;
  private final Path root;
  private final List<Program> programs = new ArrayList<>();
  private final List<NotRunnable> failures = new ArrayList<>();

  Builder(Runner runner, Path root) {
    this.runner = runner;
    this.root = root;
  }

  static boolean canUse(String file) {
    return LANGUAGES.stream()
        .anyMatch(each -> each.extensions().contains(SubmittedFile.extension(file)));
  }

  Builder buildAll() {
    for (Language language : LANGUAGES) {
      if (!files(language.extensions()).isEmpty()) {
        try {
          programs.addAll(language.build(this));
        } catch (NotRunnable e) {
          failures.add(e);
        }
      }
    }
    return this;
  }

  List<Program> programs() {
    return programs;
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
    try (Stream<Path> all = Files.walk(root)) {
      return all.filter(Files::isRegularFile)
          .map(root::relativize)
          .sorted(Comparator.comparingInt(Path::getNameCount).thenComparing(Path::toString))
          .map(Workshop::slashed)
          .filter(file -> extensions.contains(SubmittedFile.extension(file)))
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
        if (new File(folder, Workshop.IS_WINDOWS ? name + ".exe" : name).canExecute()) {
          return name;
        }
      }
    }
    throw NotRunnable.lacking(names[0]);
  }

  /** Runs a compiler in the root, and returns its complaint if it has one. */
  Optional<NotRunnable> compile(List<String> command) {
    try {
      return runner.run(
          new ProcessBuilder(command).directory(root.toFile()),
          null,
          TIME_TO_COMPILE,
          false,
          line -> line,
          run ->
              run.end() == Execution.End.ITSELF && run.exit() == 0
                  ? Optional.empty()
                  : Optional.of(
                      new NotRunnable(
                          "the build with " + command.get(0) + " failed: " + complaint(run),
                          "mend it, or say how to build and start it in --commands")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
