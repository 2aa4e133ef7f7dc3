package puzzle.grade.process;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Which of the machine's files a sandbox shows, to be read. A path is shown or hidden with all that
 * is below it, and the deeper path wins. All paths here are real, so no link gets round a rule.
 */
public final class View {
  /** Whether each path is shown. A folder comes before all that it holds. */
  private final SortedMap<Path, Boolean> rules = new TreeMap<>();

  /** The links that lead to what is shown, and what each one says. */
  private final SortedMap<Path, Path> links = new TreeMap<>();

  /** A missing path cannot be shown. It can be hidden, in case it is made later. */
  View(List<Path> shown, List<Path> hidden) throws IOException {
    for (Path path : shown) {
      if (Files.exists(path)) {
        rules.put(path.toRealPath(), true);
        for (Path link : linksTo(path)) {
          links.put(link, Files.readSymbolicLink(link));
        }
      }
    }
    hidden.forEach(path -> rules.put(real(path), false));
  }

  /** Whether a file is, or lies in, that folder. Neither has to exist. */
  public static boolean holds(Path folder, Path file) {
    return real(file).startsWith(real(folder));
  }

  private static Path real(Path path) {
    try {
      return path.toFile().getCanonicalFile().toPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The links that the system follows on its way to an existing file, each at its real place. */
  public static List<Path> linksTo(Path path) throws IOException {
    List<Path> links = new ArrayList<>();
    Path place = requireNonNull(path.getRoot());
    for (Path name : path) {
      place = place.resolve(name).normalize();
      if (Files.isSymbolicLink(place)) {
        links.add(place);
        links.addAll(linksTo(place.resolveSibling(Files.readSymbolicLink(place))));
        place = place.toRealPath();
      }
    }
    return links;
  }

  SortedMap<Path, Boolean> rules() {
    return rules;
  }

  SortedMap<Path, Path> links() {
    return links;
  }

  boolean shows(Path path) {
    return rules.getOrDefault(real(path), showsFolderOf(real(path)));
  }

  /** Whether the folder that holds this path is shown. */
  boolean showsFolderOf(Path path) {
    Path folder = path.getParent();
    return folder != null && rules.getOrDefault(folder, showsFolderOf(folder));
  }
}
