package puzzle.grade.roster;

import static java.util.stream.Collectors.joining;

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
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import puzzle.grade.files.FileNames;

/** Lists the files of a folder or a zip, less the litter that tools leave behind. */
final class SubmittedFiles {
  private static final Set<String> LITTER =
      Set.of(
          ".solver-cache", // our own, if the reports lie inside a submission
          ".solver-files",
          ".solver-record",
          "__MACOSX",
          ".DS_Store",
          "Thumbs.db",
          "desktop.ini",
          ".git",
          ".idea",
          ".vscode",
          ".history",
          ".ipynb_checkpoints",
          "venv",
          ".venv",
          "site-packages",
          "__pycache__",
          "node_modules");

  /** A virtual environment of any name is known by this file, beside which its folders lie. */
  private static final String VENV_MARK = "pyvenv.cfg";

  private static final List<String> VENV_FOLDERS =
      List.of("bin/", "Scripts/", "lib/", "lib64", "Lib/", "include/", "Include/", "share/");

  private SubmittedFiles() {}

  static boolean isLitter(String name) {
    return LITTER.contains(name) || name.startsWith("._");
  }

  /** Names in a zip are nearly always UTF-8. If they are not, the format says IBM437. */
  static ZipFile openZip(Path file) throws IOException {
    try {
      return new ZipFile(file.toFile());
    } catch (ZipException e) {
      return new ZipFile(file.toFile(), Charset.forName("IBM437"));
    }
  }

  private static List<SubmittedFile> withoutVenvs(List<SubmittedFile> files) {
    List<String> folders = new ArrayList<>();
    for (SubmittedFile file : files) {
      if (("/" + file.path()).endsWith("/" + VENV_MARK)) {
        String venv = file.path().substring(0, file.path().length() - VENV_MARK.length());
        VENV_FOLDERS.forEach(folder -> folders.add(venv + folder));
      }
    }
    return files.stream()
        .filter(file -> folders.stream().noneMatch(file.path()::startsWith))
        .toList();
  }

  /**
   * Empty folders are listed too, with a path that ends in {@code /}. So is the folder that holds
   * litter, which may be all that there is of a student.
   */
  static List<SubmittedFile> inZip(ZipFile zip) {
    List<SubmittedFile> items = new ArrayList<>();
    Set<String> littered = new TreeSet<>();
    for (ZipEntry entry : zip.stream().toList()) {
      String path = entry.getName().replace('\\', '/').replaceFirst("^(\\./)+|^/$", "");
      String kept =
          Stream.of(path.split("(?<=/)"))
              .takeWhile(name -> !isLitter(name.replace("/", "")))
              .collect(joining());
      if (!kept.isEmpty() && kept.equals(path)) {
        items.add(new SubmittedFile(path, () -> zip.getInputStream(entry)));
      } else if (!kept.isEmpty() && littered.add(kept)) {
        items.add(SubmittedFile.unusable(kept, "it is a folder"));
      }
    }
    return withoutVenvs(items);
  }

  /** The file itself, or the folder and all below it. Each path starts with its name. */
  static List<SubmittedFile> at(Path place) {
    String name = FileNames.nameOf(place.toAbsolutePath().normalize());
    try {
      Walk walk = new Walk(place.toRealPath(), name);
      Files.walkFileTree(walk.root, walk);
      walk.items.sort(Comparator.comparing(SubmittedFile::path));
      return withoutVenvs(walk.items);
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
      Path parent = file.getParent();
      return file.equals(root) || parent == null
          ? name
          : pathOf(parent) + "/" + FileNames.nameOf(file);
    }
  }
}
