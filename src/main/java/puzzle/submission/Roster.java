package puzzle.submission;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The submissions of a class, in name order. They can be read until the roster is closed. */
public final class Roster implements AutoCloseable {
  /** A submission, and the name that tells it from another of the same name. */
  record Entry(Submission submission, String longName) {}

  /** Any other loose file gets a row, even if it cannot be run, so that nobody goes missing. */
  private static final Set<String> DOCUMENTS =
      Set.of("txt", "md", "pdf", "doc", "docx", "csv", "tsv", "xls", "xlsx", "html", "json");

  private final @Nullable ZipFile zip;
  private final List<Submission> submissions = new ArrayList<>();
  private final List<String> passedOver = new ArrayList<>();

  private Roster(List<SubmittedFile> items, @Nullable ZipFile zip) {
    this.zip = zip;
    Map<String, List<SubmittedFile>> byHead =
        items.stream().collect(groupingBy(SubmittedFile::head, TreeMap::new, toList()));
    BulkDownload bulk = new BulkDownload();
    List<Entry> entries = new ArrayList<>();
    byHead.forEach(
        (head, group) -> {
          boolean isFolder = group.get(0).isInFolder();
          if (!isFolder && bulk.take(group.get(0))) {
            return;
          }
          if (head.isEmpty() || head.equals("..")) { // it leads outside, and will be refused
            entries.add(new Entry(new Submission(group.get(0).path(), group), head));
          } else if (head.startsWith(".") || (!isFolder && isDocument(head))) {
            passedOver.add(head);
          } else {
            entries.add(new Entry(Submission.of(group), head));
          }
        });
    entries.addAll(bulk.entries());
    Map<String, Long> uses =
        entries.stream().collect(groupingBy(each -> each.submission.name(), counting()));
    for (Entry entry : entries) {
      boolean shared = uses.getOrDefault(entry.submission.name(), 0L) > 1;
      submissions.add(
          shared
              ? new Submission(entry.longName, entry.submission.origin(), entry.submission.items())
              : entry.submission);
    }
    submissions.sort(
        Comparator.comparing(Submission::name, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Submission::name));
  }

  /**
   * The class in a folder or a zip.
   *
   * @param isOwn tells the grader's own files in that folder, which are no submissions
   */
  public static Roster of(Path place, Predicate<Path> isOwn) throws IOException {
    if (!Files.isDirectory(place)) {
      ZipFile zip = SubmittedFiles.openZip(place);
      return new Roster(unwrapped(SubmittedFiles.inZip(zip), true), zip);
    }
    try (Stream<Path> children = Files.list(place)) {
      List<SubmittedFile> items =
          children
              .filter(
                  child ->
                      !SubmittedFiles.isLitter(child.getFileName().toString())
                          && !isOwn.test(child))
              .flatMap(child -> SubmittedFiles.at(child).stream())
              .toList();
      return new Roster(unwrapped(items, false), null);
    }
  }

  /**
   * A lone folder may be a wrapper around the class, or a class of one. It is a wrapper if it holds
   * a bulk download or several submissions. Loose source files count as several only in a zip,
   * since zipping a folder is what makes wrappers.
   */
  private static List<SubmittedFile> unwrapped(List<SubmittedFile> items, boolean zipped) {
    if (items.stream().map(SubmittedFile::head).distinct().count() != 1
        || !items.get(0).isInFolder()) {
      return items;
    }
    List<SubmittedFile> inner =
        items.stream().map(SubmittedFile::descend).filter(item -> !item.path().isEmpty()).toList();
    List<SubmittedFile> loose = inner.stream().filter(item -> !item.isInFolder()).toList();
    boolean isBulk = loose.stream().anyMatch(new BulkDownload()::take);
    boolean isProgram = !zipped && loose.stream().anyMatch(item -> Builder.canUse(item.path()));
    boolean isSeveral =
        inner.stream().map(SubmittedFile::head).filter(head -> !isDocument(head)).distinct().count()
            > 1;
    return isBulk || (isSeveral && !isProgram) ? inner : items;
  }

  private static boolean isDocument(String name) {
    return DOCUMENTS.contains(SubmittedFile.extension(name));
  }

  public List<Submission> submissions() {
    return List.copyOf(submissions);
  }

  /** The hidden files and loose documents, which belong to no submission. */
  public List<String> passedOver() {
    return List.copyOf(passedOver);
  }

  @Override
  public void close() throws IOException {
    if (zip != null) {
      zip.close();
    }
  }
}
