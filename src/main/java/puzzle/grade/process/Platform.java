package puzzle.grade.process;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What differs from one system, or one locale, to the next. */
public final class Platform {
  public static final boolean IS_WINDOWS = File.separatorChar == '\\';
  public static final boolean IS_MAC = System.getProperty("os.name").startsWith("Mac");

  /** macOS has no C.UTF-8 before version 15, and many a Linux has no other. */
  private static final String LOCALE = IS_MAC ? "en_US.UTF-8" : "C.UTF-8";

  private static final String JAVA_OPTIONS =
      "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8"
          + " -Duser.language=en -Duser.country=US";

  /**
   * The variables that every run gets, whatever the grader's own settings. Python's output is not
   * buffered, or the answer of a program that hangs would be lost. Its hash seed is fixed, so that
   * its sets have the same order in every run.
   */
  public static final Map<String, String> ENVIRONMENT =
      Map.of(
          "LC_ALL", LOCALE,
          "JAVA_TOOL_OPTIONS",
              (System.getenv().getOrDefault("JAVA_TOOL_OPTIONS", "") + " " + JAVA_OPTIONS).strip(),
          "PYTHONIOENCODING", "utf-8",
          "PYTHONUTF8", "1",
          "PYTHONUNBUFFERED", "1",
          "PYTHONHASHSEED", "0",
          "PYTHONDONTWRITEBYTECODE", "1");

  /** What Java then prints on standard error, which is no part of a program's output. */
  public static final String JAVA_NOTICE =
      "Picked up JAVA_TOOL_OPTIONS: "
          + ENVIRONMENT.get("JAVA_TOOL_OPTIONS")
          + System.lineSeparator();

  private Platform() {}

  /** Whether a tool is at that absolute path, or else on the search path. */
  public static boolean isInstalled(String tool) {
    return find(tool).isPresent();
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
