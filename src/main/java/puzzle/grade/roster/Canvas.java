package puzzle.grade.roster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.grade.files.FileNames;
import puzzle.grade.roster.Submission.Address;
import puzzle.grade.roster.Submission.Site;

/**
 * Sorts the loose files of Canvas's download by student. It holds only the current attempt, so two
 * files are never versions of one.
 */
final class Canvas {
  /** What editors add to the name of a file, for their own copy of it. */
  private static final Pattern BACKUP = Pattern.compile("^[.#]|(?:[~#]|\\.\\w+)$");

  /** A name that was uploaded before gets -N, or -UUID from the eighth copy on. */
  private static final Pattern SUFFIX =
      Pattern.compile("-(?:\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|\\d+)(?=\\.\\w+$)");

  private static final Set<String> TEXT =
      Set.of(
          "py", "java", "c", "cc", "cpp", "cxx", "h", "hpp", "cs", "js", "go", "rs", "txt", "md");

  private final Predicate<String> isSource;

  Canvas(Predicate<String> isSource) {
    this.isSource = isSource;
  }

  /**
   * Takes Canvas's files out of the loose ones. It takes none if their ids show that they are no
   * real download. An editor's backups of them are listed as passed over.
   */
  List<Row> take(List<SubmittedFile> loose, List<String> passedOver, List<String> warnings) {
    Set<String> names = loose.stream().map(SubmittedFile::path).collect(toSet());
    Map<Boolean, List<SubmittedFile>> isBackup =
        loose.stream().collect(partitioningBy(file -> isBackupAmong(names, file.path())));
    List<CanvasFile> guesses = new ArrayList<>();
    List<CanvasFile> uploads = CanvasFile.among(requireNonNull(isBackup.get(false)), guesses);
    List<String> ids = uploads.stream().flatMap(each -> Stream.ofNullable(each.id())).toList();
    Map<String, List<CanvasFile>> byUser =
        uploads.stream().collect(groupingBy(CanvasFile::user, TreeMap::new, toList()));
    long students =
        uploads.stream().map(each -> List.of(each.user(), each.student())).distinct().count();
    if (uploads.isEmpty()
        || new HashSet<>(ids).size() < ids.size()
        || students > byUser.size()
        || isOnePrefix(uploads, students)) {
      return List.of();
    }
    if (!guesses.isEmpty()) {
      warnings.add(
          "where a file's name has three numbers in a row, the first two were taken for Canvas's ids; check that %s is from the user %s"
              .formatted(guesses.get(0).file().path(), guesses.get(0).user()));
    }
    List<CanvasFile> backups = CanvasFile.among(requireNonNull(isBackup.get(true)), guesses);
    backups.forEach(each -> passedOver.add(each.file().path()));
    loose.removeAll(
        Stream.concat(uploads.stream(), backups.stream()).map(CanvasFile::file).collect(toSet()));
    return byUser.values().stream().map(this::row).toList();
  }

  private static boolean isBackupAmong(Set<String> names, String name) {
    String original = BACKUP.matcher(name).replaceAll("");
    return !original.equals(name) && names.contains(original);
  }

  /**
   * Whether all names just share a prefix, as hw_1_2026_1001_ada.py and hw_1_2026_1002_bob.py do.
   * They would otherwise look like one group called hw_1.
   */
  private static boolean isOnePrefix(List<CanvasFile> uploads, long students) {
    return students == 1
        && uploads.size() > 1
        && uploads.get(0).student().matches("(?!anon_).*_\\d+");
  }

  private Row row(List<CanvasFile> uploads) {
    CanvasFile any = uploads.get(0);
    List<SubmittedFile> files = new ArrayList<>();
    for (CanvasFile upload : uploads) {
      namesOf(upload, uploads).forEach(name -> files.add(upload.file().at(name)));
    }
    // Under anonymous grading, the number in the name is not the gradebook's.
    Optional<String> id =
        Optional.of(any.user()).filter(user -> !any.student().equals("anon_" + user));
    var origin = new Submission.Origin(id, uploads.stream().anyMatch(CanvasFile::isLate));
    var address =
        new Address(
            Site.CANVAS,
            any.student(),
            feedbackFile(uploads),
            uploads.stream()
                .filter(each -> !each.isSure())
                .map(each -> each.file().path())
                .findFirst());
    return new Row(
        Submission.ofLoose(any.student(), origin, Optional.of(address), files, List.of()),
        any.student() + "_" + any.user());
  }

  /**
   * Canvas shows feedback under the name of a file that the student handed in, so that file must be
   * a zip or text. It takes the first two numbers in the name for the ids of the user and the file.
   * It drops a file whose last part begins with "link", so that part is ours.
   */
  private static Optional<String> feedbackFile(List<CanvasFile> uploads) {
    return Stream.of(Set.of("zip"), TEXT)
        .flatMap(
            kinds ->
                uploads.stream().filter(each -> kinds.contains(FileNames.extension(each.name()))))
        .findFirst()
        .map(
            paired -> {
              String letters = paired.student().replaceAll("\\P{L}", "");
              return String.join(
                  "_",
                  letters.isEmpty() ? "student" : letters,
                  paired.user(),
                  paired.id(),
                  FileNames.extension(paired.name()).equals("zip")
                      ? "feedback.zip"
                      : "feedback.txt");
            });
  }

  private static String bareName(CanvasFile upload) {
    return SUFFIX.matcher(upload.name()).replaceFirst("");
  }

  /** A program may open a file of data by either name, as the suffix may be the student's own. */
  private List<String> namesOf(CanvasFile upload, List<CanvasFile> all) {
    List<CanvasFile> others = all.stream().filter(other -> !other.equals(upload)).toList();
    String bare = bareName(upload);
    if (others.stream().anyMatch(other -> other.name().equalsIgnoreCase(upload.name()))) {
      return List.of(upload.file().path());
    } else if (others.stream()
        .anyMatch(
            other ->
                bareName(other).equalsIgnoreCase(bare) || other.name().equalsIgnoreCase(bare))) {
      return List.of(upload.name());
    }
    boolean isCode = isSource.test(bare) || FileNames.extension(bare).equals("zip");
    return isCode ? List.of(bare) : Stream.of(bare, upload.name()).distinct().toList();
  }
}
