package puzzle.grade.roster;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import puzzle.grade.files.Digest;
import puzzle.grade.files.FileNames;
import puzzle.grade.process.Scratch;

/**
 * What one student handed in.
 *
 * @param address none if it is from no course site's download
 * @param isGathered whether it was put together from several loose files, by their names alone
 * @param earlier the files of earlier attempts, which do not count
 */
public record Submission(
    String name,
    Origin origin,
    Optional<Address> address,
    List<SubmittedFile> files,
    boolean isGathered,
    List<String> earlier) {
  /**
   * What a course site says of a submission.
   *
   * @param id the student's number there
   */
  public record Origin(Optional<String> id, boolean isLate) {
    public static final Origin UNKNOWN = new Origin(Optional.empty(), false);
  }

  /** A course site whose download can be read. */
  public enum Site {
    BLACKBOARD,
    CANVAS
  }

  /**
   * What it takes to send a grade back to the site that a submission came from.
   *
   * @param name the student's name in the names of the downloaded files
   * @param feedbackFile what to call a file of feedback, if the site takes one for this student
   * @param unsureFile a file whose name can be read with two ids, if nothing shows which is meant
   */
  public record Address(
      Site site, String name, Optional<String> feedbackFile, Optional<String> unsureFile) {}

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
        isFolder ? head : FileNames.stem(head),
        Origin.UNKNOWN,
        Optional.empty(),
        own,
        false,
        List.of());
  }

  static Submission ofLoose(
      String name,
      Origin origin,
      Optional<Address> address,
      List<SubmittedFile> files,
      List<String> earlier) {
    return new Submission(name, origin, address, files, files.size() > 1, earlier);
  }

  Submission named(String other) {
    return new Submission(other, origin, address, files, isGathered, earlier);
  }

  /** Writes all that a grade can depend on, up to a size that could never be unpacked. */
  public void describe(DataOutputStream out) throws IOException {
    out.writeBoolean(isGathered);
    AtomicLong left = new AtomicLong((long) Unpacker.MOST_MEBIBYTES << 20);
    for (SubmittedFile file : ownFiles()) {
      out.writeChars(file.path());
      copy(file, out, left);
      out.writeLong(left.get());
    }
  }

  /** What the student handed in: the {@link #fingerprint}, and what they typed on the site. */
  public String contents() {
    return fingerprint()
        + files.stream()
            .filter(this::isReceipt)
            .map(Blackboard::typedIn)
            .sorted()
            .collect(joining());
  }

  /**
   * A digest of the files' contents, without their names. The versions in rulings depend on it, so
   * no release may change it.
   */
  public String fingerprint() {
    AtomicLong left = new AtomicLong((long) Unpacker.MOST_MEBIBYTES << 20);
    Set<String> digests = new TreeSet<>();
    for (SubmittedFile file : ownFiles()) {
      if (!file.path().isEmpty() && !file.path().endsWith("/")) {
        digests.add(Digest.of(out -> copy(file, out, left)));
      }
    }
    return Digest.of(out -> out.writeBytes(String.join("", digests)));
  }

  /** Blackboard's receipt is left out, since it changes with every grade. */
  private List<SubmittedFile> ownFiles() {
    return files.stream().filter(file -> !isReceipt(file)).toList();
  }

  private boolean isReceipt(SubmittedFile file) {
    return Blackboard.isReceipt(
        file, address.filter(each -> each.site() == Site.BLACKBOARD).isPresent());
  }

  private static void copy(SubmittedFile file, DataOutputStream out, AtomicLong bytesLeft)
      throws IOException {
    try (InputStream in = file.content().open()) {
      for (byte[] part = in.readNBytes(1 << 16);
          part.length > 0 && bytesLeft.get() >= 0;
          part = in.readNBytes(1 << 16)) {
        out.write(part);
        bytesLeft.addAndGet(-part.length);
      }
    } catch (IOException e) {
      out.writeBytes("unreadable"); // a folder, or a file that unpacking will refuse
    }
  }

  /**
   * Writes its files into a folder, and opens its zips until a source file turns up.
   *
   * @throws NotRunnable if a file is damaged, too large, or would lie outside the folder
   */
  public void unpack(Scratch scratch, Path folder, Predicate<String> isSource) {
    new Unpacker(scratch, folder, isSource).unpack(files());
  }

  /** The names of extra copies. For Canvas's data-1.txt, the extra copy is data.txt. */
  public Set<String> secondNames() {
    Map<SubmittedFile.Content, String> seen = new HashMap<>();
    return files.stream()
        .flatMap(file -> Stream.ofNullable(seen.put(file.content(), file.path())))
        .collect(toSet());
  }
}
