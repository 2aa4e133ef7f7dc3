package puzzle.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import puzzle.board.Board;
import puzzle.testing.Effort;

/**
 * Ordinary files give the boards that were put in, and a warning just where a title could be one.
 */
class CorpusTest {
  private static final int FILES = Effort.either(500, 10_000);

  private final Corpus corpus = new Corpus(1);

  @Test
  void oneBoard() {
    files(corpus::oneBoard).forEach(CorpusTest::assertReads);
  }

  @Test
  void aStartAndItsGoal() {
    files(corpus::startAndGoal).forEach(CorpusTest::assertReads);
  }

  @Test
  void aBatch() {
    for (Corpus.File file : files(corpus::batch)) {
      List<String> warnings = new ArrayList<>();
      List<String> records = BatchReaderTest.read(file.text().getBytes(UTF_8), null, warnings);
      boolean hasLabels = file.text().matches("(?s).*(Board|Start|Initial|s =).*");
      boolean titleHasRecord = file.title().startsWith("ID: ") && hasLabels && warnings.isEmpty();
      assertThat(records.subList(titleHasRecord ? 1 : 0, records.size()))
          .as(file.text())
          .isEqualTo(file.boards().stream().map(Board::toString).toList());
      assertThat(warnings).as(file.text()).hasSize(titleHasRecord ? 0 : warningsFor(file));
    }
  }

  /** Leaves out {@code Case: 12} above rows of two digits, which is as much a row as a title. */
  private static List<Corpus.File> files(Supplier<Corpus.File> maker) {
    return Stream.generate(maker)
        .filter(file -> !file.title().startsWith("Case") || columns(file) > 2)
        .limit(FILES)
        .toList();
  }

  private static int columns(Corpus.File file) {
    Board first = file.boards().get(0);
    return first.shape().cells() > 10 ? 1 : first.shape().columns();
  }

  private static void assertReads(Corpus.File file) {
    BoardText text =
        BoardReader.readAll(
            new LineReader(new ByteArrayInputStream(file.text().getBytes(UTF_8)), 1), null);
    assertThat(text.boards().stream().sorted(Comparator.comparing(BoardText::isGoal)))
        .as(file.text())
        .map(board -> board.toBoard(null))
        .isEqualTo(file.boards());
    assertThat(text.warnings())
        .as(file.text())
        .filteredOn(warning -> !warning.endsWith("a size line, not a tile"))
        .hasSize(warningsFor(file));
  }

  private static int warningsFor(Corpus.File file) {
    return file.title().replaceAll("\\D", "").length() >= 6 ? 1 : 0;
  }
}
