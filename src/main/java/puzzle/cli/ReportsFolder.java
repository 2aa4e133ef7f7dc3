package puzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.grade.Grade;
import puzzle.grade.RunArchive;

/**
 * {@code --reports}: for each submission a text file, and a folder with its failing runs. Both are
 * named as nearly after it as is safe.
 */
final class ReportsFolder implements RunArchive {
  private static final int LONGEST_NAME = 60;
  private static final Pattern RUN_FILE = Pattern.compile("\\w+-board-\\d+\\.txt");

  private final Path folder;
  private final Map<String, String> stems = new HashMap<>();
  private final Map<String, Path> runFolders = new ConcurrentHashMap<>();

  private ReportsFolder(Path folder) {
    this.folder = folder;
  }

  /** Makes the folder at once, so that a bad name costs no grading time. */
  static Optional<ReportsFolder> of(Arguments arguments) {
    if (!arguments.has(Option.REPORTS)) {
      return Optional.empty();
    }
    try {
      Path folder = GradeCommand.path(arguments.text(Option.REPORTS, ""));
      return Optional.of(new ReportsFolder(Files.createDirectories(folder)));
    } catch (IOException e) {
      throw arguments.invalid(Option.REPORTS, "a folder that exists or can be made");
    }
  }

  /** Gives each its file name. Many file systems do not tell letter cases apart. */
  void expect(List<String> names) {
    Set<String> taken = new HashSet<>();
    for (String name : names) {
      String safe = name.replaceAll("^[.-]|[^\\w.-]", "_");
      String first = safe.substring(0, Math.min(safe.length(), LONGEST_NAME));
      String stem = first;
      for (int copy = 2; !taken.add(stem.toLowerCase(Locale.ROOT)); copy++) {
        stem = first + "-" + copy;
      }
      stems.put(name, stem);
    }
  }

  void write(Grade grade) {
    write(folder.resolve(stems.get(grade.name()) + ".txt"), grade.report());
    runFolder(grade.name()).toFile().delete(); // if it is empty
  }

  @Override
  public void keep(String submission, String run, String transcript) {
    write(runFolder(submission).resolve(run + ".txt"), transcript);
  }

  @Override
  public void drop(String submission, String run) {
    runFolder(submission).resolve(run + ".txt").toFile().delete();
  }

  /** It is cleared of an earlier grading's runs. One that holds anything else is not ours. */
  private Path runFolder(String submission) {
    return runFolders.computeIfAbsent(
        submission,
        name -> {
          File runs = folder.resolve(stems.get(name)).toFile();
          while (runs.exists() && !holdsOnlyRuns(runs)) {
            runs = new File(runs + "+runs");
          }
          Stream.ofNullable(runs.listFiles()).flatMap(Stream::of).forEach(File::delete);
          return runs.toPath();
        });
  }

  private static boolean holdsOnlyRuns(File folder) {
    String[] names = folder.list();
    return names != null
        && names.length > 0
        && Stream.of(names).allMatch(RUN_FILE.asMatchPredicate());
  }

  private static void write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      // Not writeString, which refuses half a character where a long line was cut.
      Files.write(file, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }
}
