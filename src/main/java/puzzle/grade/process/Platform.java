package puzzle.grade.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What differs from one system, or one locale, to the next. */
public final class Platform {
  public static final boolean IS_WINDOWS = File.separatorChar == '\\';
  public static final boolean IS_MAC = System.getProperty("os.name").startsWith("Mac");

  static final boolean IS_LINUX = System.getProperty("os.name").equals("Linux");

  private Platform() {}

  /**
   * Whether a tool is at that absolute path, or else on the search path. Python from the Microsoft
   * Store is no file that Java can see, so a tool that is not found is started.
   */
  public static boolean isInstalled(String tool) {
    return find(tool).isPresent() || starts(tool);
  }

  private static boolean starts(String tool) {
    try {
      new ProcessBuilder(tool, "--version")
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start()
          .destroyForcibly();
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  public static Path home() {
    return Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
  }

  /** Where such a tool is. Links are not followed. */
  public static Optional<File> find(String tool) {
    String path = System.getenv().getOrDefault("PATH", System.getenv().getOrDefault("Path", ""));
    String file = IS_WINDOWS && !tool.endsWith(".exe") ? tool + ".exe" : tool;
    return Stream.of(path.split(File.pathSeparator, -1))
        .map(folder -> new File(file).isAbsolute() ? new File(file) : new File(folder, file))
        .filter(File::canExecute)
        .map(File::getAbsoluteFile)
        .findFirst();
  }

  /**
   * On macOS, listing processes can throw while others start or end (JDK-8276651, JDK-8339487). So
   * it is tried three times. If every try throws, the list is empty.
   */
  static List<ProcessHandle> descendants(ProcessHandle process) {
    for (int tries = 0; tries < 3; tries++) {
      try {
        return process.descendants().toList();
      } catch (RuntimeException e) {
        // the next try may work
      }
    }
    return List.of();
  }

  /** Empty if the system does not tell. macOS may throw instead. */
  static Optional<Duration> processorTime(ProcessHandle process) {
    try {
      return process.info().totalCpuDuration();
    } catch (RuntimeException e) {
      return Optional.empty();
    }
  }

  /** One of the files in which Linux describes a process. */
  static String procFile(long pid, String name) {
    try {
      return Files.readString(Path.of("/proc", Long.toString(pid), name), ISO_8859_1);
    } catch (IOException e) {
      return ""; // it has ended, or is another user's
    }
  }

  /** The words that start a program in its folder. */
  public static List<String> command(Program program, Path folder) {
    List<String> words = new ArrayList<>(program.words());
    if (program.isShell()) {
      // With /s, cmd takes off just the outer quotes, and not those of a path that begins the line.
      String line = words.get(0);
      return IS_WINDOWS ? List.of("cmd", "/s", "/c", '"' + line + '"') : List.of("sh", "-c", line);
    } else if (IS_WINDOWS) {
      words.replaceAll(word -> word.equals("*") ? "\"*\"" : word); // java.exe would expand it
      if (words.get(0).startsWith("./")) {
        words.set(0, folder.resolve(words.get(0)).toString()); // or Windows looks in our folder
      }
    }
    return words;
  }
}
