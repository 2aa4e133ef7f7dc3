package puzzle.grade.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static puzzle.testing.Zips.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.grade.process.Isolation;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Program;
import puzzle.grade.roster.Submission;

/** Isolated, since Linux cannot run a script while another test's process holds it open. */
@Isolated
@DisabledOnOs(OS.WINDOWS)
class ToolsTest {
  private static final String STUB = "echo 'No developer tools were found' >&2; exit 1";

  @TempDir Path folder;
  private Workshop workshop;

  @BeforeEach
  void open() throws Exception {
    workshop =
        new Workshop(2, 1 << 20, new Isolation(Isolation.Kind.NO_SANDBOX, List.of(), List.of()));
  }

  @AfterEach
  void close() {
    workshop.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"python3", "python3.12", "java", "javac", "cc", "g++-14", "clang++"})
  void aBrokenToolIsNamedAndQuotedAndTriedOnce(String name) throws IOException {
    String tool = tool("my tools/" + name, STUB);
    for (int i = 0; i < 2; i++) {
      assertBroken(Program.command(List.of(tool, "hw")), tool, "No developer tools were found");
    }
    assertThat(Files.readAllLines(folder.resolve("calls"))).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "TOOL hw.py {algorithm}",
        "cd src&&'TOOL' hw.py",
        "printf '%s\\n' {board} | A=1 timeout 5 \"TOOL\" hw.py",
        "case {algorithm} in bfs) TOOL a.py;; esac",
        "if true; then exec TOOL hw.py; fi"
      })
  void aToolIsFoundInAShellLine(String line) throws IOException {
    String tool = tool("python3", STUB);
    assertBroken(Program.shell(line.replace("TOOL", tool)), tool, "No developer tools");
  }

  @Test
  void aVirtualEnvironmentIsFoundFromTheCurrentFolder() throws IOException {
    Path python = Path.of(tool("venv/bin/python", STUB));
    String relative = Path.of("").toAbsolutePath().relativize(python).toString();
    assertBroken(Program.command(List.of("env", "A=1", relative)), relative, "No developer tools");
  }

  @Test
  void argumentsAndUnknownOrMissingToolsArePassedOver() throws IOException {
    String java = tool("java", STUB);
    List<Program> programs =
        List.of(
            Program.shell("cd " + java + " && venv/bin/python hw.py"),
            Program.command(List.of(tool("ruby", STUB), java)),
            Program.command(List.of("python0.1", "hw.py")));
    assertThat(workshop.requireTools(programs)).isEmpty();
    assertThat(folder.resolve("calls")).doesNotExist();
  }

  @Test
  void threadsShareOneTrialButWorkshopsDoNot() throws Exception {
    var programs = List.of(Program.command(List.of(tool("python3", "echo Python 3.9.6"))));
    assertThat(IntStream.range(0, 16).parallel().mapToObj(i -> workshop.requireTools(programs)))
        .containsOnly(List.of("Python 3.9.6"));
    assertThat(folder.resolve("calls")).hasContent("trial.py\n--version");
    tool("python3", STUB);
    try (Workshop next =
        new Workshop(1, 1 << 20, new Isolation(Isolation.Kind.NO_SANDBOX, List.of(), List.of()))) {
      assertThatThrownBy(() -> next.requireTools(programs)).isInstanceOf(NotRunnable.class);
    }
  }

  @Test
  void aJavaMustRunWhatItsJavacMakes() throws IOException {
    String script = "[ $1 = -version ] || { echo UnsupportedClassVersionError; exit 1; }; ";
    String alone = tool("jre/java", script + "echo 'openjdk version \"11.0.2\" 2019-01-15'");
    assertThat(workshop.requireTools(List.of(Program.command(List.of(alone)))))
        .containsExactly("openjdk version 11.0.2");
    tool("jdk/javac", "echo javac 21");
    String old = tool("jdk/java", script);
    assertBroken(Program.command(List.of(old)), old, "UnsupportedClassVersionError");
  }

  @Test
  @EnabledIfSystemProperty(named = "programs", matches = "true")
  void theRealToolsWorkAndTellTheirVersions() {
    Program all = Program.shell("python3 a; java a; javac a; gcc a; g++ a; python3 b");
    assertThat(workshop.requireTools(List.of(all)))
        .hasSize(5)
        .allMatch(words -> words.matches("(Python|\\w+ version|javac|g(cc|\\+\\+) .*) [\\d.]+"));
  }

  @ParameterizedTest
  @CsvSource({"hw.pdf, false, false", "hw.ipynb, true, false", "hw.rs, false, true"})
  void theAdviceOnNoProgramFitsTheFiles(String file, boolean isNotebook, boolean mayBeProgram)
      throws IOException {
    write(folder, file, "");
    Submission submission = Submission.at(folder.resolve(file));
    assertThatThrownBy(() -> workshop.install(submission, Optional.empty()))
        .hasMessageContainingAll("only " + file, "source files are needed", "ruling on the total")
        .matches(why -> why.getMessage().contains("as a .py file") == isNotebook)
        .matches(why -> why.getMessage().contains("--commands") == mayBeProgram);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hw1.tar.gz", "hw1.tgz", "hw1.7z", "hw1.RAR"})
  void anArchiveThatIsNoZipMustBeUnpacked(String file) throws IOException {
    write(folder, file, "");
    Submission submission = Submission.at(folder.resolve(file));
    assertThatThrownBy(() -> workshop.install(submission, Optional.empty()))
        .hasMessageContaining("only zips are opened");
  }

  private String tool(String name, String script) throws IOException {
    write(folder, name, "#!/bin/sh\necho \"$*\" >> '" + folder + "/calls'\n" + script + "\n");
    assertThat(folder.resolve(name).toFile().setExecutable(true)).isTrue();
    return folder.resolve(name).toString();
  }

  private void assertBroken(Program program, String tool, String said) {
    assertThatThrownBy(() -> workshop.requireTools(List.of(program)))
        .isInstanceOf(NotRunnable.class)
        .hasMessageContainingAll(tool + " does not work", said, "not the student's fault");
  }
}
