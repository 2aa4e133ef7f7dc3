package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SamplesTest {
  static List<Path> expectedOutputs() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("samples").toAbsolutePath())) {
      return files.filter(file -> file.toString().endsWith(".out")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("expectedOutputs")
  void eachSampleIsPrintedAsItStands(Path expected) throws IOException {
    String[] name = expected.getFileName().toString().split("\\.");
    String board = Files.readString(expected.resolveSibling(name[0] + ".txt"));
    assertThat(Result.feed(board, name[1]).out()).isEqualTo(Files.readString(expected));
  }
}
