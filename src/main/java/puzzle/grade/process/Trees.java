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

  /** Leaves only plain files and folders there, and makes them all readable. */
  static Path makePlain(Path path) throws IOException {
    boolean isPlain = isFolder(path) || Files.isRegularFile(path, NOFOLLOW_LINKS);
    if (!isPlain || path.toString().length() > LONGEST_PATH) {
      delete(path);
    } else if (isFolder(unlocked(path))) {
      for (Path child : children(path)) {
        makePlain(child);
      }
    }
    return path;
  }

  /**
   * Says whether the path is gone. Each folder is moved to the top, as its path may be too long.
   */
  public static boolean delete(Path top) {
    try {
      Deque<Path> folders = new ArrayDeque<>(isFolder(top) ? List.of(unlocked(top)) : List.of());
      for (Path folder = folders.poll(); folder != null; folder = folders.poll()) {
        for (Path child : children(folder)) {
          if (isFolder(child)) {
            folders.add(Files.move(unlocked(child), top.resolve(UUID.randomUUID().toString())));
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

  private static Path unlocked(Path path) throws IOException {
    return Platform.IS_WINDOWS
        ? path
        : Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
  }
}
