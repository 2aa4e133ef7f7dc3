package puzzle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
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
import puzzle.submission.Platform;

/**
 * {@code --reports}: for each submission a text file, and a folder with its failing runs. Both are
 * named as nearly after it as is safe.
 */
final class ReportsFolder implements RunArchive {
  /** What a file manager leaves in a folder that somebody has looked at. */
  private static final Pattern LITTER =
      Pattern.compile("\\.DS_Store|\\._.*|Thumbs\\.db|desktop\\.ini");

  private static final String IF_TAKEN = "+runs";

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

  Path folder() {
    return folder;
  }

  /**
   * Gives each its name. Many file systems tell neither letter cases nor forms of an accent apart.
   */
  void expect(List<String> names) {
    Set<String> taken = new HashSet<>();
    for (String name : names) {
      String first =
          Normalizer.normalize(name, Normalizer.Form.NFC)
              .replaceAll("^[.-]|[^\\p{L}\\p{M}\\p{N}_.-]", "_")
              .replaceFirst("(.{60}).+", "$1");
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
    write(
        Platform.fileIn(folder, stems.get(grade.name()) + ".txt"), grade.report().getBytes(UTF_8));
    Path runs = runFolder(grade.name());
    if (filesIn(runs).isEmpty()) {
      delete(runs);
    }
  }

  @Override
  public void keep(String submission, String run, String transcript) {
    write(runFolder(submission).resolve(run + ".txt"), transcript.getBytes(UTF_8));
  }

  @Override
  public void drop(String submission, String run) {
    delete(runFolder(submission).resolve(run + ".txt"));
  }

  /** Removes an earlier grading's runs, also from a second folder that they once needed. */
  void clear(String submission) {
    Path runs = runFolder(submission);
    for (Path place : List.of(runs, Platform.fileIn(folder, stems.get(submission) + IF_TAKEN))) {
      if (mayHoldRuns(place)) {
        filesIn(place).forEach(ReportsFolder::delete);
        delete(place);
      }
    }
  }

  /** The kept runs, in the order of their names. */
  List<Path> runsOf(String submission) {
    return filesIn(runFolder(submission)).stream().filter(ReportsFolder::isRun).sorted().toList();
  }

  /** A folder that holds anything of somebody else's is left alone. */
  private Path runFolder(String submission) {
    return runFolders.computeIfAbsent(
        submission,
        key -> {
          String name = requireNonNull(stems.get(key));
          while (!mayHoldRuns(Platform.fileIn(folder, name))) {
            name += IF_TAKEN;
          }
          return Platform.fileIn(folder, name);
        });
  }

  private static boolean mayHoldRuns(Path place) {
    return (Files.notExists(place) || Files.isDirectory(place))
        && filesIn(place).stream()
            .allMatch(
                file -> isRun(file) || LITTER.matcher(file.getFileName().toString()).matches());
  }

  private static boolean isRun(Path file) {
    return RunArchive.isOurs(file.getFileName().toString(), "");
  }

  private static List<Path> filesIn(Path place) {
    try (Stream<Path> files = Files.list(place)) {
      return files.toList();
    } catch (IOException e) {
      return List.of(); // it is no folder
    }
  }

  static void write(Path file, byte[] bytes) {
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, bytes);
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
