package puzzle.grade.roster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import puzzle.grade.files.FileNames;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Platform;
import puzzle.grade.process.Scratch;
import puzzle.grade.process.Trees;

/** Writes one submission into a scratch folder, within limits and never outside that folder. */
final class Unpacker {
  static final int MOST_FILES = 10_000;
  static final int MOST_MEBIBYTES = 256;
  private static final int MOST_NESTED_ZIPS = 3;

  private static final Pattern UNUSUAL = Pattern.compile("[^\\w ./-]");

  private final Scratch scratch;
  private final Path root;
  private final Predicate<String> isSource;
  private int filesLeft = MOST_FILES;
  private long bytesLeft = (long) MOST_MEBIBYTES << 20;

  Unpacker(Scratch scratch, Path root, Predicate<String> isSource) {
    this.scratch = scratch;
    this.root = root;
    this.isSource = isSource;
  }

  /** Zips are opened only while no program is in sight: beside one, a zip is data or a backup. */
  void unpack(List<SubmittedFile> items) {
    List<Path> files = write(items, root);
    for (int depth = 0;
        depth < MOST_NESTED_ZIPS && files.stream().map(Path::toString).noneMatch(isSource);
        depth++) {
      List<Path> zips =
          files.stream()
              .filter(file -> FileNames.extension(file.toString()).equals("zip"))
              .toList();
      files = new ArrayList<>();
      for (Path zip : zips) {
        files.addAll(
            unzip(zip, zips.size() == 1 ? "" : FileNames.stem(zip.getFileName().toString())));
      }
    }
  }

  private List<Path> unzip(Path file, String folder) {
    try {
      Path aside = Files.move(file, scratch.newName());
      try (ZipFile zip = SubmittedFiles.openZip(aside)) {
        return write(SubmittedFiles.inZip(zip), file.resolveSibling(folder));
      } finally {
        Trees.delete(aside);
      }
    } catch (IOException | IllegalArgumentException e) {
      scratch.requireRoom();
      throw refusal(file.getFileName().toString(), "it is damaged, or it is not a zip file");
    }
  }

  private List<Path> write(List<SubmittedFile> items, Path folder) {
    filesLeft -= items.size();
    if (filesLeft < 0) {
      throw refusal("the submission", "it has more than " + MOST_FILES + " files");
    }
    List<Path> written = new ArrayList<>();
    for (SubmittedFile item : items) {
      String path = FileNames.composed(item.path());
      Path target = placeFor(path, folder);
      try {
        if (item.path().isEmpty() || item.path().endsWith("/")) {
          scratch.makeFolder(target);
        } else {
          write(item, target);
          written.add(target);
          String name = path.substring(path.lastIndexOf('/') + 1);
          if (!Platform.IS_WINDOWS && !FileNames.canSpell(name)) {
            write(
                item,
                FileNames.fileIn(
                    requireNonNull(target.getParent()), name)); // as its program calls it
          } else if (!path.equals(item.path()) && FileNames.canSpell(item.path())) {
            write(item, folder.resolve(item.path()).normalize()); // a program may use either name
          }
        }
      } catch (IOException e) {
        scratch.requireRoom();
        throw refusal(item.path(), String.valueOf(e.getMessage()).replace(root.toString(), "."));
      }
    }
    return written;
  }

  private void write(SubmittedFile item, Path target) throws IOException {
    try (InputStream in = item.content().open()) {
      bytesLeft -= scratch.write(in, target, bytesLeft);
    }
    if (bytesLeft < 0) {
      throw refusal("the submission", "it is larger than " + MOST_MEBIBYTES + " MiB");
    }
  }

  /** A letter that Java cannot put into a file name here, or a command, is spelled in ASCII. */
  private Path placeFor(String name, Path folder) {
    String path =
        FileNames.canSpell(name)
            ? name
            : UNUSUAL
                .matcher(name)
                .replaceAll(letter -> "u" + Integer.toHexString(letter.group().codePointAt(0)));
    Path target = folder.resolve(path).normalize();
    if (!target.startsWith(folder)) {
      throw refusal(name, "it leads outside its folder");
    }
    // On macOS, Java 17 decomposes a name again, unless it comes from a URI.
    return Platform.IS_MAC ? FileNames.fileIn(root, root.relativize(target).toString()) : target;
  }

  private static NotRunnable refusal(String what, String why) {
    return new NotRunnable(
        "cannot unpack " + what + ": " + why, "ask the student to send the files again");
  }
}
