package puzzle.grade.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What a Mac's sandbox must allow and deny. No Mac has run it, so this test reads the profile by
 * itself: the last rule that fits wins.
 */
@DisabledOnOs(OS.WINDOWS)
class SandboxExecTest {
  private static final String READ = "file-read-data";
  private static final String WRITE = "file-write-data";

  private static final Pattern RULE = Pattern.compile("\\((allow|deny) ([^(]+?)( \\(.*)?\\)");
  private static final Pattern FILTER =
      Pattern.compile("\\(([a-z-]+) (\\(param )?#?\"?([^\")]+)\"?\\)");

  private Scratch scratch;
  private Room room;
  private Path shown;
  private ProcessBuilder program;

  @BeforeEach
  void wrapAProgram(@TempDir Path temporary) throws IOException {
    Path root = temporary.toRealPath();
    shown = Files.createDirectories(root.resolve("a\")) (allow default"));
    Path scripts = Files.createDirectories(shown.resolve("class/scripts"));
    Path link = Files.createSymbolicLink(root.resolve("link"), shown);
    scratch = new Scratch(0);
    room = Room.open(scratch, scratch.newName());
    View view = new View(List.of(scripts, link), List.of(link.resolve("class"), scratch.root()));
    program = new ProcessBuilder("python3", "hw.py").directory(room.copy().toFile());
    new Sandbox(new SandboxExec(), new File("/usr/bin/sandbox-exec"), view, Map.of())
        .apply(program, room);
  }

  @AfterEach
  void cleanUp() {
    Trees.delete(scratch.root());
  }

  @ParameterizedTest
  @CsvSource({
    "true, process-exec, /usr/bin/python3",
    "true, file-read-data, /usr/lib/libc++.dylib",
    "true, file-write-data, /dev/null",
    "true, file-write-create, /private/var/folders/ab/cd/T/xcrun_db-1",
    "true, signal, same-sandbox",
    "false, signal, others",
    "false, network-outbound, anywhere",
    "false, file-read-data, /Users/grader/marks.csv",
    "false, file-read-data, /Volumes/stick/marks.csv",
    "false, file-write-data, /Users/grader/.zshrc",
    "false, file-write-create, /private/tmp/log",
    "false, file-write-create, /private/var/folders/ab/cd/T/log",
    "false, file-read-data, /dev/tty",
    "false, file-write-data, /dev/ttys003",
    "false, mach-lookup, com.apple.pasteboard.1",
    "false, lsopen, Terminal",
    "false, appleevent-send, Finder",
    "false, job-creation, launchd"
  })
  void theMachineIsKeptSafe(boolean isAllowed, String operation, String object) {
    assertThat(allows(operation, object)).isEqualTo(isAllowed);
  }

  @Test
  void aRunHasOnlyItsOwnPartOfTheScratchFolder() {
    for (String operation : List.of(READ, WRITE)) {
      assertThat(allows(operation, room.copy() + "/hw.py")).isTrue();
      assertThat(allows(operation, room.own() + "/board.txt")).isTrue();
      assertThat(allows(operation, scratch.newName() + "/hw.py")).isFalse();
    }
  }

  @Test
  void theDeeperFolderDecidesAndNothingShownCanBeWritten() {
    assertThat(allows(READ, shown + "/tool")).isTrue();
    assertThat(allows(READ, shown + "/class/ada.py")).isFalse();
    assertThat(allows(READ, shown + "/class/scripts/run.sh")).isTrue();
    assertThat(allows(WRITE, shown + "/class/scripts/run.sh")).isFalse();
  }

  @Test
  void theProgramFollowsAProfileThatHoldsNoFoldersName() {
    assertThat(profile()).startsWith("(version 1)\n").doesNotContain(shown.getFileName() + "");
    assertThat(program.command())
        .startsWith("/usr/bin/sandbox-exec")
        .endsWith("-p", profile(), "python3", "hw.py");
    assertThat(program.directory()).isEqualTo(room.copy().toFile());
    assertThat(program.environment())
        .containsEntry("HOME", room.own() + "/home")
        .containsEntry("TMPDIR", room.own() + "/tmp");
  }

  private String profile() {
    return program.command().get(program.command().indexOf("-p") + 1);
  }

  private boolean allows(String operation, String object) {
    boolean isAllowed = false;
    for (String line : profile().lines().skip(1).toList()) {
      var rule = RULE.matcher(line);
      assertThat(rule.matches()).as(line).isTrue();
      String operations =
          rule.group(2).replace("default", "*").replace("*", ".*").replace(' ', '|');
      if (operation.matches(operations)
          && (rule.group(3) == null
              || FILTER.matcher(rule.group(3)).results().anyMatch(each -> fits(each, object)))) {
        isAllowed = rule.group(1).equals("allow");
      }
    }
    return isAllowed;
  }

  private boolean fits(MatchResult filter, String object) {
    String value = filter.group(2) == null ? filter.group(3) : parameter(filter.group(3));
    return switch (filter.group(1)) {
      case "subpath" -> Path.of(object).startsWith(value);
      case "regex" -> Pattern.compile(value).matcher(object).find();
      default -> object.equals(value);
    };
  }

  private String parameter(String name) {
    List<String> words = program.command();
    String word =
        words.stream().filter(each -> each.startsWith(name + "=")).findFirst().orElseThrow();
    assertThat(words.get(words.indexOf(word) - 1)).isEqualTo("-D");
    return word.substring(name.length() + 1);
  }
}
