package puzzle.grade.roster;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import puzzle.grade.files.FileNames;
import puzzle.grade.roster.Submission.Address;
import puzzle.grade.roster.Submission.Site;

/**
 * Sorts the loose files of Canvas's download by student. It holds only the current attempt, so two
 * files are never versions of one.
 */
final class Canvas {
  private static final String FILE = "_(?:(?<id>\\d+)_(?=.)|(?=(?:link|text)\\.html$))(?<file>.+)";
  private static final List<Pattern> NAMES =
      List.of(
          Pattern.compile("(?<late>LATE_)?(?<name>anon_(?<user>\\p{Alnum}+))" + FILE),
          Pattern.compile("(?<name>.+?)(?<late>(?i)_late)?_(?<user>\\d+)" + FILE));

  /** A name that was uploaded before gets -N, or -UUID from the eighth copy on. */
  private static final Pattern SUFFIX =
      Pattern.compile("-(?:\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}|\\d+)(?=\\.\\w+$)");

  private static final Set<String> TEXT =
      Set.of(
          "py", "java", "c", "cc", "cpp", "cxx", "h", "hpp", "cs", "js", "go", "rs", "txt", "md");

  /** A file, and what its name says. A link or a text has no id. */
  private record Upload(
      SubmittedFile file,
      String student,
      String user,
      boolean isLate,
      @Nullable String id,
      String name) {
    String bareName() {
      return SUFFIX.matcher(name).replaceFirst("");
    }
  }

  private final Predicate<String> isSource;

  Canvas(Predicate<String> isSource) {
    this.isSource = isSource;
  }

  /** Takes its files out of the loose ones, unless their ids show that they only look like its. */
  List<Row> take(List<SubmittedFile> loose) {
    List<Upload> uploads = loose.stream().flatMap(file -> upload(file).stream()).toList();
    List<String> ids = uploads.stream().flatMap(each -> Stream.ofNullable(each.id)).toList();
    Map<String, List<Upload>> byUser =
        uploads.stream().collect(groupingBy(Upload::user, TreeMap::new, toList()));
    long students =
        uploads.stream().map(each -> List.of(each.user, each.student)).distinct().count();
    if (new HashSet<>(ids).size() < ids.size() || students > byUser.size()) {
      return List.of();
    }
    loose.removeIf(file -> upload(file).isPresent());
    return byUser.values().stream().map(this::row).toList();
  }

  private static Optional<Upload> upload(SubmittedFile file) {
    return NAMES.stream()
        .map(pattern -> pattern.matcher(file.path()))
        .filter(Matcher::matches)
        .findFirst()
        .map(
            name ->
                new Upload(
                    file,
                    name.group("name"),
                    name.group("user"),
                    name.group("late") != null,
                    name.group("id"),
                    name.group("file")));
  }

  private Row row(List<Upload> uploads) {
    Upload any = uploads.get(0);
    List<SubmittedFile> files = new ArrayList<>();
    for (Upload upload : uploads) {
      namesOf(upload, uploads).forEach(name -> files.add(upload.file.at(name)));
    }
    // Under anonymous grading, the number in the name is not the gradebook's.
    Optional<String> id = Optional.of(any.user).filter(user -> !any.student.equals("anon_" + user));
    var origin = new Submission.Origin(id, uploads.stream().anyMatch(Upload::isLate));
    var address = new Address(Site.CANVAS, any.student, feedbackFile(uploads));
    return new Row(
        Submission.ofLoose(any.student, origin, Optional.of(address), files, List.of()),
        any.student + "_" + any.user);
  }

  /**
   * Canvas shows feedback under the name of a file that the student handed in, so that file must be
   * a zip or text. It takes the first two numbers in the name for the ids of the user and the file.
   */
  private static Optional<String> feedbackFile(List<Upload> uploads) {
    return Stream.of(Set.of("zip"), TEXT)
        .flatMap(
            kinds ->
                uploads.stream().filter(each -> kinds.contains(FileNames.extension(each.name))))
        .findFirst()
        .map(
            paired -> {
              String letters = paired.student.replaceAll("\\P{L}", "");
              return String.join(
                  "_",
                  letters.isEmpty() ? "student" : letters,
                  paired.user,
                  paired.id,
                  paired.name);
            });
  }

  /** A program may open a file of data by either name, as the suffix may be the student's own. */
  private List<String> namesOf(Upload upload, List<Upload> all) {
    List<Upload> others = all.stream().filter(other -> !other.equals(upload)).toList();
    String bare = upload.bareName();
    if (others.stream().anyMatch(other -> other.name.equalsIgnoreCase(upload.name))) {
      return List.of(upload.file.path());
    } else if (others.stream()
        .anyMatch(
            other ->
                other.bareName().equalsIgnoreCase(bare) || other.name.equalsIgnoreCase(bare))) {
      return List.of(upload.name);
    }
    boolean isCode = isSource.test(bare) || FileNames.extension(bare).equals("zip");
    return isCode ? List.of(bare) : Stream.of(bare, upload.name).distinct().toList();
  }
}
