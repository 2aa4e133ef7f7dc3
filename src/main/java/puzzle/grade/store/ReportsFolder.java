package puzzle.grade.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import puzzle.grade.call.RunArchive;
import puzzle.grade.files.Contents;
import puzzle.grade.files.FileNames;
import puzzle.grade.report.Upload;
import puzzle.grade.ruling.OldRecord;
import puzzle.grade.ruling.ToDo;
import puzzle.input.InputException;

/**
 * {@code --reports}: for each submission a text file, and a folder with its failing runs. Both are
 * named as nearly after it as is safe. One grading at a time holds the folder.
 */
public final class ReportsFolder implements RunArchive, AutoCloseable {
  /** The hidden folder with the lock, the list of our files, and what earlier gradings had. */
  static final String HIDDEN = ".solver-files";

  static final String MARKS = HIDDEN + "/marks";
  private static final String HAD_RULINGS = HIDDEN + "/had-rulings";
  private static final List<String> UPLOADS = List.of(Upload.SCORES, Upload.FEEDBACK);
  private static final int FILES_NAMED = 10;

  private final Path folder;
  private final FileChannel lock;
  private final Path markOfRulings;
  private final WholeFiles whole;
  private final OwnFiles files;
  private final Consumer<String> warnings;
  private final Map<String, String> stems = new HashMap<>();

  /**
   * Makes the folder if it is not there, holds it, and removes the old upload.
   *
   * @throws InputException if another grading holds it
   */
  public ReportsFolder(Path folder, Consumer<String> warnings) throws IOException {
    this.folder = folder;
    this.warnings = warnings;
    Path hidden = Files.createDirectories(folder.resolve(HIDDEN));
    lock = locked(hidden.resolve("lock"), warnings);
    markOfRulings = folder.resolve(HAD_RULINGS);
    whole = new WholeFiles(hidden);
    Path list = hidden.resolve("list");
    if (Files.notExists(list)) {
      noteRulings(OldRecord.holdsRulings(folder));
    }
    files = new OwnFiles(folder, list, whole);
    UPLOADS.forEach(files::remove);
  }

  /** The system frees the lock when the process ends, however it ends. */
  private static FileChannel locked(Path file, Consumer<String> warnings) throws IOException {
    FileChannel channel = FileChannel.open(file, CREATE, WRITE);
    try {
      if (channel.tryLock() == null) {
        channel.close();
        throw new InputException(
            "another grading is using the folder of --reports; wait until it ends, or name another folder");
      }
    } catch (IOException e) { // as on a network drive under macOS (JDK-8167023)
      warnings.accept(
          "the folder of --reports cannot be locked, so let only one grading use it at a time");
    }
    return channel;
  }

  /** Whether a class has been graded into this folder. Releases before 3.0.0 kept no marks. */
  public static boolean isOfAClass(Path folder) {
    Stream<String> signs = Stream.of(MARKS, HAD_RULINGS, Upload.SCORES, ToDo.FILE);
    return Files.exists(folder.resolve(HIDDEN))
        ? signs.map(folder::resolve).anyMatch(Files::exists)
        : OldRecord.holdsRulings(folder);
  }

  /** Whether a file is the todo.csv of some folder of reports. */
  public static boolean isToDo(Path file) {
    return file.endsWith(ToDo.FILE) && Files.exists(file.resolveSibling(HIDDEN));
  }

  public Path path() {
    return folder;
  }

  WholeFiles whole() {
    return whole;
  }

  OwnFiles files() {
    return files;
  }

  /** Whether the last grading here had any rulings. */
  public boolean hadRulings() {
    return Files.exists(markOfRulings);
  }

  public void noteRulings(boolean hasAny) throws IOException {
    if (hasAny) {
      Files.writeString(markOfRulings, "");
    } else {
      Files.deleteIfExists(markOfRulings);
    }
  }

  /**
   * Gives each row the name of its report. Many file systems tell neither letter cases nor forms of
   * an accent apart.
   *
   * @param graded where the submissions are. If that is in this folder, nothing is written there.
   */
  public void expect(List<String> names, List<Path> graded) {
    Set<String> taken = new HashSet<>(UPLOADS);
    taken.addAll(List.of(ToDo.FILE, FinishedMarks.CHANGES, OwnFiles.KEPT));
    graded.stream()
        .filter(place -> folder.equals(place.getParent()))
        .forEach(place -> taken.add(lowerCase(FileNames.nameOf(place))));
    for (String name : names) {
      String first =
          FileNames.composed(name)
              .replaceAll("^[.-]|[^\\p{L}\\p{M}\\p{N}_.-]", "_")
              .replaceFirst("(.{60}).+", "$1");
      String stem = first;
      for (int copy = 2; !Collections.disjoint(taken, placesOf(stem)); copy++) {
        stem = first + "-" + copy;
      }
      taken.addAll(placesOf(stem));
      stems.put(name, stem);
    }
  }

  private static List<String> placesOf(String stem) {
    return List.of(lowerCase(stem), lowerCase(stem) + ".txt");
  }

  private static String lowerCase(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /** The reports and the folders of runs that belong to no row. Ask once every row is written. */
  public List<String> leftovers() {
    Set<Path> current =
        Stream.concat(
                stems.values().stream().flatMap(stem -> Stream.of(stem, stem + ".txt")),
                Stream.concat(UPLOADS.stream(), Stream.of(ToDo.FILE)))
            .flatMap(name -> asStored(name).stream())
            .collect(toSet());
    return files.namesFrom("").stream()
        .map(name -> name.split("/", 2)[0])
        .distinct()
        .filter(name -> asStored(name).filter(file -> !current.contains(file)).isPresent())
        .toList();
  }

  /** A file system may store a name in another letter case than the one that it was given. */
  private Optional<Path> asStored(String name) {
    try {
      return Optional.of(files.fileOf(name).toRealPath());
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  public void writeReport(String submission, String report) {
    files.write(stems.get(submission) + ".txt", Contents.of(report));
  }

  public void writeUpload(Map<String, Contents> upload) {
    upload.forEach(files::write);
  }

  public void writeToDo(String text) {
    if (text.isEmpty()) {
      files.remove(ToDo.FILE);
    } else {
      files.write(ToDo.FILE, Contents.of(text));
    }
  }

  @Override
  public void keep(String submission, String run, String transcript) {
    files.write(folderOfRuns(submission) + run + ".txt", Contents.of(transcript));
  }

  @Override
  public void drop(String submission, String run) {
    files.remove(folderOfRuns(submission) + run + ".txt");
  }

  /** Removes an earlier grading's runs. */
  public void clear(String submission) {
    files.namesFrom(folderOfRuns(submission)).forEach(files::remove);
  }

  /** The kept runs, in the order of their names. */
  public List<Path> runsOf(String submission) {
    return files.namesFrom(folderOfRuns(submission)).stream().map(files::fileOf).toList();
  }

  private String folderOfRuns(String submission) {
    return stems.get(submission) + "/";
  }

  @Override
  public void close() throws IOException {
    List<String> moved = files.moved();
    if (!moved.isEmpty()) {
      String more =
          moved.size() > FILES_NAMED ? " and " + (moved.size() - FILES_NAMED) + " more" : "";
      warnings.accept(
          "these files were not as grade wrote them, so it moved them to "
              + OwnFiles.KEPT
              + "/ among the reports: "
              + moved.stream().limit(FILES_NAMED).collect(joining(", "))
              + more);
    }
    try (lock) {
      files.tidy();
    }
  }
}
