package puzzle.grade.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;

/**
 * A copy of a built submission, for one run at a time. It is used again only if the run did not
 * change it.
 */
public final class WorkingCopy {
  private final Path folder;
  private final Survey built;
  private Survey latest;

  public WorkingCopy(Path folder) {
    this.folder = folder;
    built = Survey.of(folder);
    latest = built;
  }

  public Path folder() {
    return folder;
  }

  /** The bytes that it has grown by. */
  public long growth() {
    latest = Survey.of(folder);
    return latest.bytes - built.bytes;
  }

  /** Whether nothing had changed when {@link #growth} was last called. */
  public boolean isUntouched() {
    return latest.hash == built.hash;
  }

  static long bytesIn(Path folder) {
    return Survey.of(folder).bytes;
  }

  private static final class Survey extends SimpleFileVisitor<Path> {
    /** Even an empty file takes room, and a loop may make them without end. */
    private static final int BYTES_OF_AN_ENTRY = 1024;

    private static final String RIGHTS = Platform.IS_WINDOWS ? "dos:readonly" : "unix:mode";

    long bytes;
    long hash;

    static Survey of(Path folder) {
      Survey survey = new Survey();
      try {
        Files.walkFileTree(folder, survey);
      } catch (IOException e) {
        survey.hash++; // the run is changing it just now
      }
      return survey;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
        throws IOException {
      return visitFile(folder, attributes);
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
      Object rights = Files.getAttribute(file, RIGHTS, NOFOLLOW_LINKS);
      bytes += BYTES_OF_AN_ENTRY + attributes.size();
      hash += Objects.hash(file, attributes.size(), attributes.lastModifiedTime(), rights);
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) {
      hash++;
      return FileVisitResult.CONTINUE;
    }
  }
}
