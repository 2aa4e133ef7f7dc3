package puzzle.grade.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Cleans up folders in which a program may have left anything at all. No link is followed. */
public final class Trees {
  /** One more name still fits into the 1,024 bytes that a path may have on macOS. */
  private static final int LONGEST_PATH = 700;

  private Trees() {}

  /** Deletes links, pipes and overlong paths from a folder, and makes the rest readable. */
  static Path makePlain(Path path) throws IOException {
    boolean isPlain = isFolder(path) || Files.isRegularFile(path, NOFOLLOW_LINKS);
    if (!isPlain || path.toString().length() > LONGEST_PATH) {
      delete(path);
      return path;
    }
    unlock(path);
    for (Path child : isFolder(path) ? children(path) : List.<Path>of()) {
      makePlain(child);
    }
    return path;
  }

  /**
   * Deletes a file or a folder, and says whether that worked. A program can nest folders so deeply
   * that their paths are too long to use. So each inner folder is first moved up into {@code top}.
   */
  public static boolean delete(Path top) {
    try {
      Deque<Path> folders = new ArrayDeque<>();
      if (isFolder(top)) {
        unlock(top);
        folders.add(top);
      }
      for (Path folder = folders.poll(); folder != null; folder = folders.poll()) {
        for (Path child : children(folder)) {
          if (isFolder(child)) {
            unlock(child);
            folders.add(Files.move(child, top.resolve(UUID.randomUUID().toString())));
          } else {
            Files.deleteIfExists(child);
          }
        }
        if (!folder.equals(top)) {
          Files.delete(folder);
        }
      }
      Files.deleteIfExists(top);
      return true;
    } catch (IOException | UncheckedIOException e) {
      return false;
    }
  }

  private static boolean isFolder(Path path) {
    return Files.isDirectory(path, NOFOLLOW_LINKS);
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.toList();
    }
  }

  /** Gives us back the rights that a program may have taken away. */
  private static void unlock(Path path) throws IOException {
    if (!Platform.IS_WINDOWS) {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
    }
  }
}
