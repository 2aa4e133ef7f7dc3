package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Runs under Wine, if {@code WINEPATH} names the folder of a JDK for Windows. */
@EnabledIfEnvironmentVariable(named = "WINEPATH", matches = ".+")
class WindowsIT {
  @TempDir Path folder;

  @Test
  void solvesABoardWithABareStar() throws Exception {
    Files.createFile(folder.resolve("a.txt"));
    Files.createDirectory(folder.resolve("Zed"));
    String solver = "WINEDEBUG=-all wine java.exe -jar \"Z:$JAR\" ";
    assertThat(Shell.bash(folder, solver + "astar2 '*' 1 3 4 2 5 7 8 6").out())
        .isEqualTo(Files.readString(Path.of("samples/assignment.astar2.out")));
  }
}
