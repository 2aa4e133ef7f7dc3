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
    // Between a goal and a start with no label, a size line may belong to either board.
    files(corpus::startAndGoal).stream()
        .filter(
            file ->
                !file.text().matches("(?is).*goal.*\\d\\R(.*\\R)?\\d( 2)?\\R.*")
                    || file.text().matches("(?s).*(Start|Initial).*"))
        .forEach(CorpusTest::assertReads);
  }

  @Test
  void aBatch() {
    for (Corpus.File file : files(corpus::batch)) {
      List<String> warnings = new ArrayList<>();
      List<String> records = BatchReaderTest.read(file.text().getBytes(UTF_8), null, warnings);
      assertThat(records)
          .as(file.text())
          .isEqualTo(file.boards().stream().map(Board::toString).toList());
      boolean changesShape = file.boards().stream().map(Board::shape).distinct().count() > 1;
      assertThat(warnings).as(file.text()).hasSize(warningsFor(file) + (changesShape ? 1 : 0));
    }
  }

  private static List<Corpus.File> files(Supplier<Corpus.File> maker) {
    return Stream.generate(maker).limit(FILES).toList();
  }

  private static void assertReads(Corpus.File file) {
    BoardText text =
        new BoardReader(
                new LineReader(new ByteArrayInputStream(file.text().getBytes(UTF_8)), 1), null)
            .read(null);
    assertThat(text.boards().stream().sorted(Comparator.comparing(BoardText::isGoal)))
        .as(file.text())
        .map(board -> board.toBoard(null))
        .isEqualTo(file.boards());
    assertThat(text.warnings()).as(file.text()).hasSize(warningsFor(file));
  }

  private static int warningsFor(Corpus.File file) {
    return file.title().replaceAll("\\D", "").length() >= 5 ? 1 : 0;
  }
}
