package puzzle.grade.roster;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import puzzle.grade.files.FileNames;

/** The submissions of a class, in name order. They can be read until the roster is closed. */
public final class Roster implements AutoCloseable {
  /** Any other loose file gets a row, even if it cannot be run, so that nobody goes missing. */
  private static final Set<String> DOCUMENTS =
      Set.of("txt", "md", "pdf", "doc", "docx", "csv", "tsv", "xls", "xlsx", "html", "json");

  private static final Pattern END_OF_WORD = Pattern.compile("[ ._-]");

  /** Such a document may be all that a student handed in. */
  private static final Set<String> WRITEUPS = Set.of("pdf", "doc", "docx");

  private final @Nullable ZipFile zip;
  private final List<Submission> submissions = new ArrayList<>();
  private final List<String> passedOver = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();

  private Roster(
      List<SubmittedFile> files,
      List<String> own,
      @Nullable ZipFile zip,
      Predicate<String> isSource) {
    this.zip = zip;
    passedOver.addAll(own);
    List<SubmittedFile> loose = loose(files);
    List<Row> rows = new ArrayList<>(Blackboard.take(loose, passedOver));
    rows.addAll(new Canvas(isSource).take(loose, passedOver, warnings));
    files.stream()
        .filter(SubmittedFile::isInFolder)
        .collect(groupingBy(SubmittedFile::head, TreeMap::new, toList()))
        .values()
        .forEach(folder -> add(folder, rows));
    loose.stream().filter(file -> !isWriteup(file)).forEach(file -> add(List.of(file), rows));
    addWriteups(loose.stream().filter(Roster::isWriteup).toList(), rows);

    Map<String, Long> uses =
        rows.stream().collect(groupingBy(row -> row.submission().name(), counting()));
    Set<String> taken = new HashSet<>();
    for (Row row : rows) {
      String name = row.submission().name();
      name = uses.getOrDefault(name, 0L) > 1 ? row.longName() : name;
      while (!taken.add(name)) {
        name += "+";
      }
      submissions.add(row.submission().named(name));
    }
    submissions.sort(
        Comparator.comparing(Submission::name, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Submission::name));
  }

  private static List<SubmittedFile> loose(List<SubmittedFile> files) {
    return files.stream()
        .filter(file -> !file.isInFolder())
        .sorted(Comparator.comparing(SubmittedFile::path))
        .collect(toCollection(ArrayList::new));
  }

  /** Adds a folder's files, or one loose file. */
  private void add(List<SubmittedFile> files, List<Row> rows) {
    SubmittedFile first = files.get(0);
    String head = first.head();
    if (head.isEmpty() || head.equals("..")) { // it leads outside, and will be refused
      rows.add(
          new Row(
              Submission.ofLoose(
                  first.path(), Submission.Origin.UNKNOWN, Optional.empty(), files, List.of()),
              head));
    } else if (head.startsWith(".") || (!first.isInFolder() && isDocument(head))) {
      passedOver.add(head);
    } else {
      rows.add(new Row(Submission.of(files), head));
    }
  }

  private static boolean isWriteup(SubmittedFile file) {
    return !file.path().startsWith(".") && WRITEUPS.contains(FileNames.extension(file.path()));
  }

  /**
   * ada.pdf and Ada_report.pdf belong to the row ada. A write-up that belongs to no row gets one.
   */
  private void addWriteups(List<SubmittedFile> writeups, List<Row> rows) {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    rows.forEach(row -> names.add(row.submission().name()));
    for (SubmittedFile file : writeups) {
      Stream<String> owners =
          END_OF_WORD
              .matcher(file.path())
              .results()
              .map(end -> file.path().substring(0, end.start()));
      if (owners.anyMatch(names::contains)) {
        passedOver.add(file.path());
      } else {
        rows.add(new Row(Submission.of(List.of(file)), file.path()));
      }
    }
  }

  /**
   * The class in a folder or a zip.
   *
   * @param isOwn tells the grader's own files in that folder, which are no submissions
   * @param isSource tells by its name whether a file is in a language that can be run
   */
  public static Roster of(Path place, Predicate<Path> isOwn, Predicate<String> isSource)
      throws IOException {
    if (!Files.isDirectory(place)) {
      ZipFile zip = SubmittedFiles.openZip(place);
      return new Roster(
          unwrapped(SubmittedFiles.inZip(zip), true, isSource), List.of(), zip, isSource);
    }
    List<SubmittedFile> files = new ArrayList<>();
    List<String> own = new ArrayList<>();
    try (Stream<Path> children = Files.list(place)) {
      for (Path child : children.sorted().toList()) {
        if (isOwn.test(child)) {
          own.add(FileNames.nameOf(child));
        } else if (!SubmittedFiles.isLitter(FileNames.nameOf(child))) {
          files.addAll(SubmittedFiles.at(child));
        }
      }
    }
    return new Roster(unwrapped(files, false, isSource), own, null, isSource);
  }

  /**
   * A lone folder may be a wrapper around the class, or a class of one. It is a wrapper if it holds
   * a bulk download or several submissions. Loose source files count as several only in a zip,
   * since zipping a folder is what makes wrappers.
   */
  private static List<SubmittedFile> unwrapped(
      List<SubmittedFile> items, boolean zipped, Predicate<String> isSource) {
    if (items.stream().map(SubmittedFile::head).distinct().count() != 1
        || !items.get(0).isInFolder()) {
      return items;
    }
    List<SubmittedFile> inner =
        items.stream().map(SubmittedFile::descend).filter(item -> !item.path().isEmpty()).toList();
    List<SubmittedFile> loose = loose(inner);
    boolean isBulk =
        !Blackboard.take(loose(inner), new ArrayList<>()).isEmpty()
            || !new Canvas(isSource)
                .take(loose(inner), new ArrayList<>(), new ArrayList<>())
                .isEmpty();
    boolean isProgram = !zipped && loose.stream().anyMatch(item -> isSource.test(item.path()));
    boolean isSeveral =
        inner.stream().map(SubmittedFile::head).filter(head -> !isDocument(head)).distinct().count()
            > 1;
    return isBulk || (isSeveral && !isProgram) ? inner : items;
  }

  private static boolean isDocument(String name) {
    return DOCUMENTS.contains(FileNames.extension(name));
  }

  public List<Submission> submissions() {
    return List.copyOf(submissions);
  }

  /**
   * What belongs to no row: hidden files, loose documents, earlier attempts and the grader's own.
   */
  public List<String> passedOver() {
    return List.copyOf(passedOver);
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  @Override
  public void close() throws IOException {
    if (zip != null) {
      zip.close();
    }
  }
}
