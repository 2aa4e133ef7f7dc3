package puzzle.grade.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.cli.RealPrograms.BRIEF;
import static puzzle.grade.cli.RealPrograms.JAVA;
import static puzzle.grade.cli.RealPrograms.RIGHT;
import static puzzle.grade.cli.RealPrograms.SEARCH;
import static puzzle.testing.Zips.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import puzzle.cli.Result;
import puzzle.cli.Shell;

/** Runs under Wine, if {@code WINEPATH} names the folders of a JDK and a Python for Windows. */
@EnabledIfEnvironmentVariable(named = "WINEPATH", matches = ".+")
class GradeWindowsIT {
  @TempDir Path folder;

  @Test
  void gradesAJavaProgramThatTakesAStarAndACommandThatBeginsWithAQuote() throws Exception {
    write(
        folder,
        "class/ada/Solver.java",
        JAVA.replace("in.next()", "args[start.length() + 1]"),
        "class/bob/my tools/run.bat",
        "@python hw.py %*\r\n",
        "class/bob/hw.py",
        SEARCH + "solve(sys.argv[1], sys.argv[2].split())",
        "class/cy/src/search.py",
        SEARCH,
        "class/cy/src/main.py",
        RIGHT.replace(SEARCH, "from src.search import *\n"),
        "commands.tsv",
        "bob\t\"my tools\\run.bat\" {algorithm} {board}");
    assertThat(
            solver(
                    "grade --no-sandbox --format csv --class class --commands commands.tsv --timeout 30"
                        + BRIEF)
                .rows())
        .endsWith(
            "ada,graded,10,10,10,,,,,,,",
            "bob,graded,10,10,10,,,,,,,",
            "cy,graded,10,10,10,,,,,,,");
  }

  /** A copy of python.exe stands in for the launcher. It refuses -3, so the note shows the call. */
  @Test
  void theLauncherIsAskedForPython3UnlessAVirtualEnvironmentIsActive() throws Exception {
    write(folder, "hw.py", "#!/usr/bin/env python3\n" + RIGHT);
    copyPythonAsLauncher();
    String launcher = "WINEPATH+=\";Z:$PWD\" ";
    String grade = "grade --no-sandbox hw.py --timeout 30" + BRIEF;
    assertThat(solver(launcher, grade).out()).contains("py -3 hw.py");
    assertThat(solver(launcher + "VIRTUAL_ENV=venv ", grade).out())
        .contains("Started as python hw.py", "10 of 10");
  }

  /**
   * Windows starts a program of the current folder, though it is no file on the path. So it is with
   * the Store's Python.
   */
  @Test
  void aToolThatStartsIsInstalledEvenIfNoFileIsFound() throws Exception {
    write(folder, "hw.py", RIGHT);
    copyPythonAsLauncher();
    assertThat(solver("grade --no-sandbox hw.py --timeout 30" + BRIEF).out())
        .contains("py -3 hw.py");
  }

  private void copyPythonAsLauncher() throws IOException {
    for (String place : System.getenv("WINEPATH").split(";", -1)) {
      Path python = Path.of(place.replaceFirst("^Z:", ""), "python.exe");
      if (Files.exists(python)) {
        Files.copy(python, folder.resolve("py.exe"));
      }
    }
  }

  private Result solver(String arguments) throws Exception {
    return solver("", arguments);
  }

  private Result solver(String before, String arguments) throws Exception {
    return Shell.bash(folder, before + "WINEDEBUG=-all wine java.exe -jar \"Z:$JAR\" " + arguments);
  }
}
