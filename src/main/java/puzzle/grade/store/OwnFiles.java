package puzzle.grade.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import puzzle.grade.files.Contents;
import puzzle.grade.files.Digest;
import puzzle.grade.files.FileNames;

/**
 * The files that gradings have written into a folder, each with its digest. Only a file that is
 * still just as it was written is replaced or removed. Any other file in the way is first moved to
 * {@code kept}.
 *
 * <p>A file's name is its path in the folder, with slashes. Any thread may call.
 */
final class OwnFiles {
  static final String KEPT = "kept";

  private static final String BETWEEN = "  ";

  private final Path folder;
  private final Path list;
  private final WholeFiles whole;
  private final SortedMap<String, String> digests = new TreeMap<>();
  private final SortedSet<String> moved = new TreeSet<>();

  /** In the list, a later line on a name counts in place of an earlier one. */
  OwnFiles(Path folder, Path list, WholeFiles whole) throws IOException {
    this.folder = folder;
    this.list = list;
    this.whole = whole;
    if (Files.exists(list)) {
      new String(Files.readAllBytes(list), UTF_8)
          .lines()
          .map(line -> line.split(BETWEEN, 2))
          .filter(
              cells -> cells.length == 2 && FileNames.fileIn(folder, cells[1]).startsWith(folder))
          .forEach(cells -> digests.put(cells[1], cells[0]));
    }
  }

  Path fileOf(String name) {
    return FileNames.fileIn(folder, name);
  }

  /** The names that begin so, in order. Their files may have been changed or removed since. */
  synchronized List<String> namesFrom(String start) {
    return List.copyOf(digests.subMap(start, start + Character.MAX_VALUE).keySet());
  }

  /** The file is listed before it is written, so that a grading may be stopped at any time. */
  synchronized void write(String name, Contents contents) {
    String digest = Digest.of(contents);
    try {
      boolean isThere = digest.equals(digestOf(name));
      if (!isThere) {
        makeRoom(name);
      }
      Files.writeString(list, line(name, digest), CREATE, APPEND);
      digests.put(name, digest);
      if (!isThere) {
        whole.write(fileOf(name), contents);
      }
    } catch (IOException e) {
      throw WholeFiles.fault(e);
    }
  }

  /** Removes a file, and its folder too if that is then empty. */
  synchronized void remove(String name) {
    try {
      Path file = fileOf(name);
      if (Files.exists(file, NOFOLLOW_LINKS)) {
        makeRoom(name);
        Files.deleteIfExists(file);
        if (name.contains("/")) {
          requireNonNull(file.getParent()).toFile().delete();
        }
      }
      digests.remove(name);
    } catch (IOException e) {
      throw WholeFiles.fault(e);
    }
  }

  private void makeRoom(String name) throws IOException {
    String top = name.split("/", 2)[0];
    if (!top.equals(name) && !Files.isDirectory(fileOf(top))) {
      keep(top);
    } else if (!digestOf(name).equals(digests.get(name))) {
      keep(name);
    }
  }

  /** Empty for anything but a plain file that can be read. */
  private String digestOf(String name) {
    Path file = fileOf(name);
    boolean isPlain = Files.isRegularFile(file, NOFOLLOW_LINKS) && Files.isReadable(file);
    return isPlain ? Digest.of(out -> Files.copy(file, out)) : "";
  }

  private void keep(String name) throws IOException {
    if (Files.exists(fileOf(name), NOFOLLOW_LINKS)) {
      keepAs(name.replace('/', '-'), fileOf(name));
      moved.add(name);
    }
  }

  /** Moves a file to {@code kept}, and returns its name there. That may get a number. */
  String keepAs(String name, Path file) throws IOException {
    String stem = FileNames.stem(name);
    String place = KEPT + "/" + name;
    for (int copy = 2; Files.exists(fileOf(place), NOFOLLOW_LINKS); copy++) {
      place = KEPT + "/" + stem + "-" + copy + name.substring(stem.length());
    }
    Files.createDirectories(fileOf(KEPT));
    Files.move(file, fileOf(place));
    return place;
  }

  /** The old names of the files that were moved to {@code kept}. */
  synchronized List<String> moved() {
    return List.copyOf(moved);
  }

  /** Writes the list again, with one line for each name. */
  synchronized void tidy() throws IOException {
    StringBuilder lines = new StringBuilder();
    digests.forEach((name, digest) -> lines.append(line(name, digest)));
    whole.write(list, Contents.of(lines.toString()));
  }

  private static String line(String name, String digest) {
    return digest + BETWEEN + name + "\n";
  }
}
