package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import puzzle.testing.Effort;

class PackageIT {
  static List<Path> expectedOutputs() throws IOException {
    return Effort.sample(SamplesTest.expectedOutputs(), 2);
  }

  @ParameterizedTest
  @MethodSource("expectedOutputs")
  void theJarPrintsEachSampleFromAnyFolder(Path expected, @TempDir Path elsewhere)
      throws Exception {
    String[] name = expected.getFileName().toString().split("\\.");
    Result result = Shell.jar(elsewhere, expected.resolveSibling(name[0] + ".txt"), name[1]);
    assertThat(result.out()).isEqualTo(Files.readString(expected));
    assertThat(result.exit()).isEqualTo(result.out().startsWith("Failure") ? 1 : 0);
  }

  @Test
  void theJarCarriesPicoclisLicence() throws IOException {
    try (ZipFile jar = new ZipFile(Shell.JAR.toFile())) {
      assertThat(jar.getInputStream(jar.getEntry("META-INF/licenses/picocli/LICENSE")))
          .asString(StandardCharsets.UTF_8)
          .contains("Apache License", "Version 2.0, January 2004", "END OF TERMS AND CONDITIONS");
    }
  }

  @Test
  void theSubmissionsJarIsTheSolverAlone(@TempDir Path folder) throws Exception {
    Path jar = folder.resolve("solver.jar");
    try (ZipFile zip = new ZipFile("target/submission.zip")) {
      Files.copy(zip.getInputStream(zip.getEntry("solver.jar")), jar);
    }
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .contains("META-INF/licenses/picocli/LICENSE")
          .noneMatch(name -> name.contains("grade"));
    }
    assertThat(Shell.java(folder, "-jar", "solver.jar", "--help").out())
        .contains("solver play")
        .doesNotContain("check", "grade");
    Shell.java(folder, "-jar", "solver.jar", "grade").assertRefused("unknown algorithm 'grade'");
  }

  @Test
  void theSubmissionHoldsWhatTheHandoutAsksForAndNoMore() throws IOException {
    try (ZipFile zip = new ZipFile("target/submission.zip")) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .contains("samples/assignment.txt", "src/main/java/puzzle/cli/Main.java")
          .noneMatch(name -> name.contains("/grade"))
          .filteredOn(name -> !name.matches(".*/|samples/.*|src/main/.*|lib/jspecify.*"))
          .containsExactlyInAnyOrder(
              "solver.jar",
              "README.md",
              "output-sample.txt",
              "pom.xml",
              "src/build/solver-jar.xml");
      String readme =
          new String(
              zip.getInputStream(zip.getEntry("README.md")).readAllBytes(), StandardCharsets.UTF_8);
      assertThat(readme.lines()).hasSizeLessThanOrEqualTo(50);
      assertThat(Pattern.compile("]\\((.*?)\\)").matcher(readme).results())
          .isNotEmpty()
          .allMatch(link -> zip.getEntry(link.group(1)) != null);
    }
  }
}
