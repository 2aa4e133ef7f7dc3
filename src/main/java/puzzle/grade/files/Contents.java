package puzzle.grade.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataOutputStream;
import java.io.IOException;

/** Something that can write its bytes, to a file or to a {@link Digest}. */
public interface Contents {
  void writeTo(DataOutputStream out) throws IOException;

  static Contents of(String text) {
    return out -> out.write(text.getBytes(UTF_8));
  }
}
