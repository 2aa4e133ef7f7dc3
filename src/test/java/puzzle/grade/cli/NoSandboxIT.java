package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Zips.write;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.cli.Result;
import puzzle.cli.Shell;

/** What {@code grade} does where no sandbox works. It needs no bwrap, only stand-ins for one. */
@EnabledOnOs(OS.LINUX)
class NoSandboxIT {
  private static final String GRADE =
      "PATH=$PWD/bin; solver grade -q --algorithms bfs --boards 1 --commands commands --reports out ";

  @TempDir Path folder;

  /** Ada's command leaves a file with her environment, if it ever runs. */
  @BeforeEach
  void layOutAClass() throws Exception {
    write(
        folder,
        "class/ada/hw.txt",
        "",
        "commands",
        "ada\texport -p > " + folder + "/ran; echo No solution");
    Shell.bash(folder, "mkdir bin; ln -s /bin/sh bin");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        " | bwrap is not on your PATH; install the package bubblewrap",
        "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1 | uid map: Permission denied",
        "exit 0 | did not run a tiny test",
        "while [ $1 != --chdir ]; do shift; done; cd $2; shift 3; exec \"$@\" | reach a file outside"
      })
  void aClassIsRefusedBeforeAnythingRunsOrIsWritten(String standIn, String cause) throws Exception {
    if (standIn != null) {
      write(folder, "bin/bwrap", "#!/bin/sh\n" + standIn);
    }
    Result result = Shell.bash(folder, "chmod -f +x bin/bwrap; " + GRADE + "--class class");
    result.assertRefused(cause);
    assertThat(result.err()).contains("--no-sandbox");
    assertThat(folder.toFile().list()).containsOnly("class", "commands", "bin");
  }

  @Test
  void oneSubmissionIsRefusedToo() throws Exception {
    Shell.bash(folder, "mkdir tmp; HEAP=-Djava.io.tmpdir=tmp; " + GRADE + "class/ada")
        .assertRefused("add --no-sandbox, if the program is your own");
    assertThat(folder.toFile().list()).containsOnly("class", "commands", "bin", "tmp");
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--class class", "class/ada"})
  void withoutASandboxByChoiceTheEnvironmentIsShortAllTheSame(String what) throws Exception {
    Result result =
        Shell.bash(
            folder, "export TOKEN=classified PYENV_VERSION=3; " + GRADE + "--no-sandbox " + what);
    assertThat(result.err()).isEmpty();
    assertThat(folder.resolve("ran"))
        .content()
        .contains("PYENV_VERSION", "LC_ALL")
        .doesNotContain("classified");
  }

  @Test
  void theUsersOwnCommandKeepsItsWholeEnvironment() throws Exception {
    Result result =
        Shell.bash(
            folder,
            "export TOKEN=mine; PATH=$PWD/bin; solver grade -q --algorithms bfs --boards 1 -- sh -c 'export -p > ran'");
    assertThat(result.err()).isEmpty();
    assertThat(folder.resolve("ran")).content().contains("TOKEN", "ErgoHeapSizeLimit=768m");
  }
}
