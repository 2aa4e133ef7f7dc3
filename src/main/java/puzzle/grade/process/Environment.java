package puzzle.grade.process;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The variables that a run gets. */
final class Environment {
  private static final String JAVA_VARIABLE = "JAVA_TOOL_OPTIONS";

  /** Java's heap fits into the {@link Memory} of a run. A smaller default heap stays as it is. */
  private static final String JAVA_OPTIONS =
      "-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8"
          + " -Duser.language=en -Duser.country=US -XX:ErgoHeapSizeLimit=768m";

  /** macOS has no C.UTF-8 before version 15, and many a Linux has no other. */
  private static final String LOCALE = Platform.IS_MAC ? "en_US.UTF-8" : "C.UTF-8";

  /**
   * Python's output is not buffered, or the answer of a program that hangs would be lost. Its hash
   * seed is fixed, so that its sets have the same order in every run. matplotlib opens no window.
   */
  private static final Map<String, String> FIXED =
      Map.of(
          "LC_ALL", LOCALE,
          "MPLBACKEND", "Agg",
          "PYTHONIOENCODING", "utf-8",
          "PYTHONUTF8", "1",
          "PYTHONUNBUFFERED", "1",
          "PYTHONHASHSEED", "0",
          "PYTHONDONTWRITEBYTECODE", "1");

  /** The variables that list folders. A sandbox shows none of those folders unasked. */
  private static final String FOLDER_LISTS =
      "PYTHONPATH|CLASSPATH|LD_LIBRARY_PATH|LIBRARY_PATH|CPATH|C_INCLUDE_PATH|CPLUS_INCLUDE_PATH";

  /** The grader's variables that tools need. Any other may hold a secret. */
  private static final Pattern NEEDED =
      Pattern.compile(
          FOLDER_LISTS
              + "|PATH|HOME|TMPDIR|TERM|TZ|USER|LOGNAME|JAVA_HOME|DEVELOPER_DIR|SDKROOT"
              + "|PYENV_.*|PYTHON(HOME|USERBASE|NOUSERSITE)|VIRTUAL_ENV|CONDA_(PREFIX|BUILD_SYSROOT)"
              + "|SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|PATHEXT|TE?MP|USER(NAME|PROFILE)|(LOCAL)?APPDATA|PY_PYTHON3?",
          Platform.IS_WINDOWS ? Pattern.CASE_INSENSITIVE : 0);

  private Environment() {}

  /** Adds what every run gets, whatever the grader's own settings. */
  static void complete(Map<String, String> variables) {
    variables.putAll(FIXED);
    addForJava(variables, JAVA_OPTIONS);
  }

  /** Removes the variables that no tool needs, and then adds those that every run gets. */
  static void shorten(Map<String, String> variables) {
    variables.keySet().removeIf(NEEDED.asMatchPredicate().negate());
    complete(variables);
  }

  /**
   * The folders that the grader has in PYTHONPATH, CLASSPATH and the like. For an entry such as
   * {@code lib/*}, that is {@code lib}.
   */
  static Stream<File> listedFolders() {
    return Stream.of(FOLDER_LISTS.split("\\|"))
        .flatMap(
            name -> Stream.of(System.getenv().getOrDefault(name, "").split(File.pathSeparator)))
        .map(entry -> new File(entry.replaceFirst("/\\*$", "")))
        .filter(folder -> folder.isAbsolute() && folder.exists());
  }

  /** Java ignores HOME and TMPDIR, so it gets the same folders as options. */
  static void setFolders(Map<String, String> variables, Path home, Path temporary) {
    variables.put("HOME", home.toString());
    variables.put("TMPDIR", temporary.toString());
    addForJava(variables, "\"-Duser.home=" + home + "\" \"-Djava.io.tmpdir=" + temporary + "\"");
  }

  private static void addForJava(Map<String, String> variables, String options) {
    variables.merge(JAVA_VARIABLE, options, (old, more) -> (old + " " + more).strip());
  }

  /** What Java prints on standard error under these variables. It is no part of a run's output. */
  static String javaNotice(Map<String, String> variables) {
    return "Picked up "
        + JAVA_VARIABLE
        + ": "
        + variables.get(JAVA_VARIABLE)
        + System.lineSeparator();
  }
}
