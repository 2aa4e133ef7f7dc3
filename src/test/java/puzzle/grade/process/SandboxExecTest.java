package puzzle.grade.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The command that a Mac would be given. No Mac has run it. */
@DisabledOnOs(OS.WINDOWS)
class SandboxExecTest {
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
      (allow file-read-data (subpath (param "PATH0")))
      (deny file-read-data (subpath (param "PATH1")))
      (allow file-read-data (subpath (param "PATH2")))
      (allow file-read-data file-write* (subpath (param "PATH3")))
      (allow file-read-data file-write* (subpath (param "PATH4")))
      """;

  @Test
  void everyPathIsAParameterAndTheDeeperOneComesLater(@TempDir Path temporary) throws IOException {
    Path root = temporary.toRealPath();
    Path shown = Files.createDirectories(root.resolve("a\")) (allow default"));
    Path hidden = shown.resolve("class");
    Path deeper = Files.createDirectories(hidden.resolve("scripts"));
    Path link = Files.createSymbolicLink(root.resolve("link"), shown);
    Scratch scratch = new Scratch(0);
    Room room = Room.open(scratch, root.resolve("copy"));
    View view = new View(List.of(deeper, link), List.of(link.resolve("class")));
    ProcessBuilder program = new ProcessBuilder("python3", "hw.py").directory(room.copy().toFile());

    new Sandbox(new SandboxExec(), new File("/usr/bin/sandbox-exec"), view, Map.of())
        .apply(program, room);

    assertThat(program.command())
        .containsExactly(
            "/usr/bin/sandbox-exec",
            "-D",
            "PATH0=" + shown,
            "-D",
            "PATH1=" + hidden,
            "-D",
            "PATH2=" + deeper,
            "-D",
            "PATH3=" + room.own(),
            "-D",
            "PATH4=" + room.copy(),
            "-p",
            PROFILE,
            "python3",
            "hw.py");
    assertThat(program.directory()).isEqualTo(room.copy().toFile());
    assertThat(program.environment())
        .containsEntry("HOME", room.own() + "/home")
        .containsEntry("TMPDIR", room.own() + "/tmp");
    Trees.delete(scratch.root());
  }
}
