package puzzle.grade.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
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
import puzzle.grade.call.RunArchive;
import puzzle.grade.files.FileNames;
import puzzle.grade.report.Report;
import puzzle.grade.report.Upload;
import puzzle.grade.ruling.Grade;
import puzzle.input.UserText;

/**
 * {@code --reports}: for each submission a text file, and a folder with its failing runs. Both are
 * named as nearly after it as is safe.
 */
public final class ReportsFolder implements RunArchive {
  /** What a file manager leaves in a folder that somebody has looked at. */
  private static final Pattern LITTER =
      Pattern.compile("\\.DS_Store|\\._.*|Thumbs\\.db|desktop\\.ini");

  private static final String IF_TAKEN = "+runs";

  private final Path folder;
  private final boolean isClass;
  private final WholeFiles files;
  private final Map<String, String> stems = new HashMap<>();
  private final Map<String, Path> runFolders = new ConcurrentHashMap<>();

  public ReportsFolder(Path folder, boolean isClass) {
    this.folder = folder;
    this.isClass = isClass;
    files = new WholeFiles(folder);
  }

  public WholeFiles files() {
    return files;
  }

  /**
   * Gives each its name. Many file systems tell neither letter cases nor forms of an accent apart.
   */
  public void expect(List<String> names) {
    Set<String> taken = new HashSet<>(List.of(Upload.SCORES, Upload.FEEDBACK));
    for (String name : names) {
      String first =
          UserText.composed(name)
              .replaceAll("^[.-]|[^\\p{L}\\p{M}\\p{N}_.-]", "_")
              .replaceFirst("(.{60}).+", "$1");
      String stem = first;
      for (int copy = 2; !taken.add(stem.toLowerCase(Locale.ROOT)) || !isFree(stem); copy++) {
        stem = first + "-" + copy;
      }
      stems.put(name, stem);
    }
  }

  /** Only an earlier report is written over, or an empty file. */
  private boolean isFree(String stem) {
    Path file = FileNames.fileIn(folder, stem + ".txt");
    return Files.notExists(file)
        || beginningOf(file).filter(text -> text.isEmpty() || isReport(text)).isPresent();
  }

  private static Optional<String> beginningOf(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(new String(in.readNBytes(1 << 12), UTF_8));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static boolean isReport(String beginning) {
    return RunArchive.isOurs("", beginning);
  }

  /** The reports and the folders of runs that belong to no row. Ask once every row is written. */
  public List<String> leftovers() {
    Set<Path> current =
        stems.keySet().stream()
            .flatMap(name -> Stream.of(reportOf(name), runFolder(name)))
            .map(ReportsFolder::asStored)
            .collect(toSet());
    return WholeFiles.in(folder).stream()
        .filter(file -> !current.contains(asStored(file)))
        .filter(
            file ->
                file.toString().endsWith(".txt")
                    ? beginningOf(file).filter(ReportsFolder::isReport).isPresent()
                    : WholeFiles.in(file).stream().anyMatch(ReportsFolder::isRun))
        .map(file -> file.getFileName().toString())
        .toList();
  }

  /** A file system may store a name in another letter case than the one that it was given. */
  private static Path asStored(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException e) {
      return file;
    }
  }

  private Path reportOf(String submission) {
    return FileNames.fileIn(folder, stems.get(submission) + ".txt");
  }

  public void write(Grade grade) {
    files.write(reportOf(grade.name()), isClass ? Report.forClass(grade) : Report.forOne(grade));
    Path runs = runFolder(grade.name());
    if (WholeFiles.in(runs).isEmpty()) {
      WholeFiles.delete(runs);
    }
  }

  @Override
  public void keep(String submission, String run, String transcript) {
    files.write(runFolder(submission).resolve(run + ".txt"), transcript);
  }

  @Override
  public void drop(String submission, String run) {
    WholeFiles.delete(runFolder(submission).resolve(run + ".txt"));
  }

  /** Removes an earlier grading's runs, also from a second folder that they once needed. */
  public void clear(String submission) {
    Path runs = runFolder(submission);
    for (Path place : List.of(runs, FileNames.fileIn(folder, stems.get(submission) + IF_TAKEN))) {
      if (mayHoldRuns(place)) {
        WholeFiles.in(place).forEach(WholeFiles::delete);
        WholeFiles.delete(place);
      }
    }
  }

  /** The kept runs, in the order of their names. */
  public List<Path> runsOf(String submission) {
    return WholeFiles.in(runFolder(submission)).stream().filter(ReportsFolder::isRun).toList();
  }

  /** A folder that holds anything of somebody else's is left alone. */
  private Path runFolder(String submission) {
    return runFolders.computeIfAbsent(
        submission,
        key -> {
          String name = requireNonNull(stems.get(key));
          while (!mayHoldRuns(FileNames.fileIn(folder, name))) {
            name += IF_TAKEN;
          }
          return FileNames.fileIn(folder, name);
        });
  }

  private static boolean mayHoldRuns(Path place) {
    return (Files.notExists(place) || Files.isDirectory(place))
        && WholeFiles.in(place).stream()
            .allMatch(
                file -> isRun(file) || LITTER.matcher(file.getFileName().toString()).matches());
  }

  private static boolean isRun(Path file) {
    return RunArchive.isOurs(file.getFileName().toString(), "");
  }
}
