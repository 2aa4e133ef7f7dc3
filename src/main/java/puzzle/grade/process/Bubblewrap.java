package puzzle.grade.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The sandbox of Linux. A run starts with no files at all, and each one that it gets is a mount.
 */
final class Bubblewrap implements Sandbox.Tool {
  private static final Path TMP = Path.of("/tmp");
  private static final Path ETC = Path.of("/etc");

  /** A run has no network, terminal or root powers, sees no other process, and ends when we do. */
  private static final List<String> LIMITS =
      List.of("--unshare-all", "--new-session", "--cap-drop", "ALL", "--die-with-parent");

  /** What the programs see as /etc. */
  private final Path etc;

  Bubblewrap() {
    this(ETC);
  }

  private Bubblewrap(Path etc) {
    this.etc = etc;
  }

  @Override
  public String name() {
    return "bwrap";
  }

  @Override
  public List<Path> systemFolders() {
    return Stream.of("/usr", "/etc", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
        .map(Path::of)
        .toList();
  }

  /**
   * If root grades, the programs would own /etc/shadow and the like. So they get a copy of what
   * every user may read. To cover each secret with a mount would slow every run.
   */
  @Override
  public Bubblewrap preparedIn(Scratch scratch) throws IOException {
    boolean isRoot = System.getProperty("user.name").equals("root");
    return isRoot ? new Bubblewrap(scratch.copyOf(ETC, Bubblewrap::isForEveryone)) : this;
  }

  private static boolean isForEveryone(Path path) {
    try {
      PosixFileAttributes file =
          Files.readAttributes(path, PosixFileAttributes.class, NOFOLLOW_LINKS);
      return !file.isOther() && file.permissions().contains(PosixFilePermission.OTHERS_READ);
    } catch (IOException e) {
      return false;
    }
  }

  /**
   * bwrap starts outside the copy. Otherwise an empty entry of LD_LIBRARY_PATH would have it load a
   * student's library, before there is any sandbox.
   */
  @Override
  public void wrap(ProcessBuilder program, File self, View view, Room room) throws IOException {
    List<String> words = new ArrayList<>(List.of(self.getPath()));
    words.addAll(LIMITS);
    words.addAll(mounts(view, room));
    add(words, "--chdir", program.directory(), "--");
    words.addAll(program.command());
    program.command(words).directory(room.own().toFile());
  }

  /**
   * Later mounts cover earlier ones. /dev/shm is a scratch folder too, since the bwrap of Ubuntu
   * 22.04 cannot limit the size of a folder in memory. So is the folder above the copy, where a
   * program may write its ../log.txt.
   */
  private List<String> mounts(View view, Room room) throws IOException {
    List<String> words = new ArrayList<>();
    List<Path> readOnly = new ArrayList<>(List.of(Path.of("/"), Path.of("/dev"), Path.of("/proc")));
    add(words, "--proc", "/proc", "--dev", "/dev");
    add(words, "--bind", room.makeFolder("shm"), "/dev/shm");
    add(words, "--bind", room.makeFolder("var-tmp"), "/var/tmp");
    add(words, "--bind", room.own().resolve("tmp"), TMP);
    Path above = requireNonNull(room.copy().getParent());
    view.rules()
        .forEach(
            (path, isShown) -> {
              if (isShown == view.showsFolderOf(path) || path.equals(above)) {
                return;
              } else if (isShown) {
                add(words, "--ro-bind", path.equals(ETC) ? etc : path, path);
              } else if (Files.isDirectory(path)) {
                add(words, "--tmpfs", path);
                readOnly.add(path);
              } else if (Files.exists(path)) {
                add(words, "--ro-bind", "/dev/null", path);
              }
            });
    view.links()
        .forEach(
            (link, target) -> {
              if (!view.showsFolderOf(link)) {
                add(words, "--symlink", target, link);
              }
            });
    if (!above.startsWith(TMP) || view.showsFolderOf(above)) {
      add(words, "--bind", room.makeFolder("above"), above);
    }
    add(words, "--bind", room.own(), room.own(), "--bind", room.copy(), room.copy());
    readOnly.forEach(path -> add(words, "--remount-ro", path));

    return words;
  }

  private static void add(List<String> words, Object... more) {
    Stream.of(more).map(Object::toString).forEach(words::add);
  }

  @Override
  public Path temporary(Room room) {
    return TMP;
  }

  @Override
  public String fix(boolean isInstalled) {
    return isInstalled
        ? "bwrap needs user namespaces, so on Ubuntu 24.04 load the AppArmor profile bwrap-userns-restrict from the package apparmor-profiles, and do not grade inside Docker"
        : "install the package bubblewrap, as in sudo apt install bubblewrap";
  }
}
