package puzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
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
import java.util.stream.Stream;
import puzzle.grade.Grade;
import puzzle.grade.RunArchive;
import puzzle.submission.Platform;

/**
 * {@code --reports}: for each submission a text file, and a folder with its failing runs. Both are
 * named as nearly after it as is safe.
 */
final class ReportsFolder implements RunArchive {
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

  /** Gives each its name. Many file systems do not tell letter cases apart. */
  void expect(List<String> names) {
    Set<String> taken = new HashSet<>();
    for (String name : names) {
      String first =
          name.replaceAll("^[.-]|[^\\p{L}\\p{M}\\p{N}_.-]", "_").replaceFirst("(.{60}).+", "$1");
      String stem = first;
      for (int copy = 2; !taken.add(stem.toLowerCase(Locale.ROOT)) || !isFree(stem); copy++) {
        stem = first + "-" + copy;
      }
      stems.put(name, stem);
    }
  }

  /** Only an earlier report is written over. */
  private boolean isFree(String stem) {
    Path file = Platform.fileIn(folder, stem + ".txt");
    try (InputStream in = Files.newInputStream(file)) {
      return RunArchive.isOurs("", new String(in.readNBytes(1 << 12), UTF_8));
    } catch (IOException e) {
      return Files.notExists(file);
    }
  }

  void write(Grade grade) {
    write(Platform.fileIn(folder, stems.get(grade.name()) + ".txt"), grade.report());
    Path runs = runFolder(grade.name());
    if (filesIn(runs).isEmpty()) {
      delete(runs);
    }
  }

  @Override
  public void keep(String submission, String run, String transcript) {
    write(runFolder(submission).resolve(run + ".txt"), transcript);
  }

  @Override
  public void drop(String submission, String run) {
    delete(runFolder(submission).resolve(run + ".txt"));
  }

  /** It is cleared of an earlier grading's runs. One that holds anything else is not ours. */
  private Path runFolder(String submission) {
    return runFolders.computeIfAbsent(
        submission,
        key -> {
          String name = requireNonNull(stems.get(key));
          while (!mayHoldRuns(Platform.fileIn(folder, name))) {
            name += "+runs";
          }
          Path runs = Platform.fileIn(folder, name);
          filesIn(runs).forEach(ReportsFolder::delete);
          return runs;
        });
  }

  private static boolean mayHoldRuns(Path place) {
    List<String> names =
        filesIn(place).stream().map(file -> file.getFileName().toString()).toList();
    return Files.notExists(place)
        || (!names.isEmpty() && names.stream().allMatch(name -> RunArchive.isOurs(name, "")));
  }

  private static List<Path> filesIn(Path place) {
    try (Stream<Path> files = Files.list(place)) {
      return files.toList();
    } catch (IOException e) {
      return List.of(); // it is no folder
    }
  }

  private static void write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      // Not writeString, which refuses half a character where a long line was cut.
      Files.write(file, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw fault(e);
    }
  }

  private static void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw fault(e);
    }
  }

  private static UncheckedIOException fault(IOException e) {
    return new UncheckedIOException(
        "cannot write a report (" + e.getMessage() + "); free some space, or name another folder",
        e);
  }
}
