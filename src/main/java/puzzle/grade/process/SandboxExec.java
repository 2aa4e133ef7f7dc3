package puzzle.grade.process;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * The sandbox of macOS. It allows everything, and then takes rights away, since denying everything
 * breaks Java and xcrun. In a profile, the last rule that fits wins. Each path is a parameter, so
 * no name of a file is ever read as a rule.
 */
final class SandboxExec implements Sandbox.Tool {
  /**
   * Apple's compilers keep a cache called xcrun_db in the user's temporary folder. With lsopen, an
   * Apple event or a job of launchd, a program could start another one outside the sandbox.
   */
  private static final String PROFILE =
      """
      (version 1)
      (allow default)
      (deny network*)
      (deny file-write*)
      (allow file-write* (subpath "/dev"))
      (allow file-write* (regex #"^/private/var/folders/[^/]+/[^/]+/T/xcrun_db"))
      (deny file-read-data (subpath "/Users") (subpath "/Volumes"))
      (deny lsopen)
      (deny appleevent-send)
      (deny job-creation)
      (deny signal)
      (allow signal (target same-sandbox))
      (deny mach-lookup (global-name "com.apple.pasteboard.1"))
      (deny file-read* file-write* (literal "/dev/tty") (regex #"^/dev/ttys[0-9]+$"))
      """;

  @Override
  public String name() {
    return "sandbox-exec";
  }

  @Override
  public List<Path> systemFolders() {
    return List.of();
  }

  @Override
  public void wrap(ProcessBuilder program, File self, View view, Room room) {
    List<String> words = new ArrayList<>(List.of(self.getPath()));
    StringBuilder profile = new StringBuilder(PROFILE);
    BiConsumer<String, Path> rule =
        (right, path) -> {
          String parameter = "PATH" + words.size() / 2;
          words.addAll(List.of("-D", parameter + "=" + path));
          profile.append("(" + right + " (subpath (param \"" + parameter + "\")))\n");
        };
    view.rules()
        .forEach(
            (path, isShown) ->
                rule.accept(isShown ? "allow file-read-data" : "deny file-read-data", path));
    rule.accept("allow file-read-data file-write*", room.own());
    rule.accept("allow file-read-data file-write*", room.copy());
    words.addAll(List.of("-p", profile.toString()));
    words.addAll(program.command());
    program.command(words);
  }

  @Override
  public Path temporary(Room room) {
    return room.own().resolve("tmp");
  }

  @Override
  public String fix(boolean isInstalled) {
    return isInstalled
        ? "sandbox-exec does not work inside another sandbox, so grade from Terminal"
        : "put /usr/bin on your PATH";
  }
}
