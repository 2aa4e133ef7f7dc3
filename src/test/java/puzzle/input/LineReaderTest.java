package puzzle.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineReaderTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void dropsTheByteOrderMarksOfJoinedFiles(String charset) {
    byte[] bytes = "\uFEFFone\r\n\uFEFFtwo\r\uFEFF".getBytes(Charset.forName(charset));
    LineReader in = new LineReader(new ByteArrayInputStream(bytes), 1);
    assertThat(in.next()).contains("one");
    assertThat(in.next()).contains("two");
    assertThat(in.next()).isEmpty();
  }

  @Test
  void anArgumentLosesItsMarkToo() {
    assertThat(BoardText.of("\uFEFF1 2\r\n3 *").toBoard(null)).hasToString("1 2/3 *");
  }
}
