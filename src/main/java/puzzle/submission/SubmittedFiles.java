package puzzle.submission;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Lists the files of a folder or a zip, less the litter that tools leave behind. */
final class SubmittedFiles {
  private static final Set<String> LITTER =
      Set.of(
          "__MACOSX",
          ".DS_Store",
          "Thumbs.db",
          "desktop.ini",
          ".git",
          ".idea",
          ".vscode",
          ".ipynb_checkpoints",
          "venv",
          ".venv",
          "site-packages",
          "__pycache__",
          "node_modules");

  /** What the format prescribes for names that are not marked as UTF-8. */
  private static final Charset ZIP_NAMES = Charset.forName("IBM437");

  private SubmittedFiles() {}

  static boolean isLitter(String name) {
    return LITTER.contains(name) || name.startsWith("._");
  }

  static ZipFile openZip(Path file) throws IOException {
    return new ZipFile(file.toFile(), ZIP_NAMES);
  }

  /** Empty folders are listed too, with a path that ends in {@code /}. */
  static List<SubmittedFile> inZip(ZipFile zip) {
    List<SubmittedFile> items = new ArrayList<>();
    for (ZipEntry entry : zip.stream().toList()) {
      String path = entry.getName().replace('\\', '/').replaceFirst("^(\\./)+", "");
      if (!path.isEmpty() && Stream.of(path.split("/", -1)).noneMatch(SubmittedFiles::isLitter)) {
        items.add(new SubmittedFile(path, () -> zip.getInputStream(entry)));
      }
    }
    return items;
  }

  /** The file itself, or the folder and all below it. Each path starts with its name. */
  static List<SubmittedFile> at(Path place) {
    String name = String.valueOf(place.toAbsolutePath().normalize().getFileName());
    try {
      Walk walk = new Walk(place.toRealPath(), name);
      Files.walkFileTree(walk.root, walk);
      walk.items.sort(Comparator.comparing(SubmittedFile::path));
      return walk.items;
    } catch (IOException e) {
      return List.of(SubmittedFile.unusable(name, "it cannot be read"));
    }
  }

  private static final class Walk extends SimpleFileVisitor<Path> {
    final List<SubmittedFile> items = new ArrayList<>();
    final Path root;
    final String name;

    Walk(Path root, String name) {
      this.root = root;
      this.name = name;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      if (isLitter(folder)) {
        return FileVisitResult.SKIP_SUBTREE;
      }
      items.add(SubmittedFile.unusable(pathOf(folder) + "/", "it is a folder"));
      return FileVisitResult.CONTINUE;
    }

    /** A link to a file inside is copied as that file. Pipes and the like are no part of it. */
    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
      if (isLitter(file)) {
        return FileVisitResult.CONTINUE;
      }
      if (attributes.isSymbolicLink()
          && Files.exists(file)
          && !file.toRealPath().startsWith(root)) {
        items.add(
            SubmittedFile.unusable(pathOf(file), "it is a link that leads outside its folder"));
      } else if (Files.isRegularFile(file)) {
        items.add(new SubmittedFile(pathOf(file), () -> Files.newInputStream(file)));
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) {
      items.add(SubmittedFile.unusable(pathOf(file), "it cannot be read"));
      return FileVisitResult.CONTINUE;
    }

    private boolean isLitter(Path file) {
      return !file.equals(root) && SubmittedFiles.isLitter(file.getFileName().toString());
    }

    private String pathOf(Path file) {
      return file.equals(root) ? name : name + "/" + Workshop.slashed(root.relativize(file));
    }
  }
}
