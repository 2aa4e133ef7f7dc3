package puzzle.submission;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What one student handed in. */
public final class Submission {
  /**
   * What a course site says of a submission.
   *
   * @param id the student's number there
   */
  public record Origin(Optional<String> id, boolean isLate) {
    public static final Origin UNKNOWN = new Origin(Optional.empty(), false);
  }

  private final String name;
  private final Origin origin;
  private final List<SubmittedFile> items;

  Submission(String name, List<SubmittedFile> items) {
    this(name, Origin.UNKNOWN, items);
  }

  Submission(String name, Origin origin, List<SubmittedFile> items) {
    this.name = name;
    this.origin = origin;
    this.items = items;
  }

  /** A folder, a zip or a source file. */
  public static Submission at(Path place) {
    return of(SubmittedFiles.at(place));
  }

  /** The submission of one file, or of all that lies in one folder. */
  static Submission of(List<SubmittedFile> items) {
    if (items.isEmpty()) {
      return new Submission("", items);
    }
    SubmittedFile first = items.get(0);
    return first.isInFolder()
        ? new Submission(first.head(), items.stream().map(SubmittedFile::descend).toList())
        : new Submission(SubmittedFile.stem(first.path()), items);
  }

  public String name() {
    return name;
  }

  public Origin origin() {
    return origin;
  }

  List<SubmittedFile> items() {
    return items;
  }
}
