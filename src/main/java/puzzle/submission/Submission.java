package puzzle.submission;

import java.nio.file.Path;
import java.util.List;

/** What one student handed in. */
public final class Submission {
  private final String name;
  private final List<SubmittedFile> items;

  Submission(String name, List<SubmittedFile> items) {
    this.name = name;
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

  List<SubmittedFile> items() {
    return items;
  }
}
