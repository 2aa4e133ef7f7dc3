package puzzle.submission;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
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
  private final List<SubmittedFile> files;
  private final boolean isGathered;

  /** The files of earlier attempts, which do not count. */
  private final List<String> earlier;

  private Submission(
      String name,
      Origin origin,
      List<SubmittedFile> files,
      boolean isGathered,
      List<String> earlier) {
    this.name = name;
    this.origin = origin;
    this.files = files;
    this.isGathered = isGathered;
    this.earlier = earlier;
  }

  /** A folder, a zip or a source file. */
  public static Submission at(Path place) {
    return of(SubmittedFiles.at(place));
  }

  /** The submission of one file, or of all that lies in one folder. */
  static Submission of(List<SubmittedFile> files) {
    boolean isFolder = files.isEmpty() || files.get(0).isInFolder();
    String head = files.isEmpty() ? "" : files.get(0).head();
    List<SubmittedFile> own =
        isFolder ? files.stream().map(SubmittedFile::descend).toList() : files;
    return new Submission(
        isFolder ? head : SubmittedFile.stem(head), Origin.UNKNOWN, own, false, List.of());
  }

  static Submission ofLoose(
      String name, Origin origin, List<SubmittedFile> files, List<String> earlier) {
    return new Submission(name, origin, files, files.size() > 1, earlier);
  }

  Submission named(String other) {
    return new Submission(other, origin, files, isGathered, earlier);
  }

  public String name() {
    return name;
  }

  public Origin origin() {
    return origin;
  }

  /** Whether it was put together from several loose files, by nothing but their names. */
  public boolean isGathered() {
    return isGathered;
  }

  /** Writes all that a grade can depend on, up to a size that could never be unpacked. */
  public void describe(DataOutputStream out) throws IOException {
    out.writeBoolean(isGathered);
    long left = (long) Unpacker.MOST_MEBIBYTES << 20;
    for (SubmittedFile file : files) {
      out.writeChars(file.path());
      try (InputStream in = file.content().open()) {
        for (byte[] part = in.readNBytes(1 << 16);
            part.length > 0 && left >= 0;
            part = in.readNBytes(1 << 16)) {
          out.write(part);
          left -= part.length;
        }
      } catch (IOException e) {
        out.writeChars(e.toString()); // a folder, or a file that unpacking will refuse
      }
      out.writeLong(left);
    }
  }

  List<SubmittedFile> files() {
    return files;
  }

  List<String> earlier() {
    return earlier;
  }
}
