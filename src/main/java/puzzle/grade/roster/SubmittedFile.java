package puzzle.grade.roster;

import java.io.IOException;
import java.io.InputStream;

/**
 * A file that was handed in, wherever it lies.
 *
 * @param path where it belongs, with {@code /} between folders. Nothing has checked it yet.
 */
record SubmittedFile(String path, Content content) {
  /** The bytes of an item. A file that cannot be used says why only when it is opened. */
  interface Content {
    InputStream open() throws IOException;
  }

  static SubmittedFile unusable(String path, String why) {
    return new SubmittedFile(
        path,
        () -> {
          throw new IOException(why);
        });
  }

  SubmittedFile at(String newPath) {
    return new SubmittedFile(newPath, content);
  }

  /** The first name in the path: the outermost folder, or the file itself. */
  String head() {
    return path.split("/", 2)[0];
  }

  boolean isInFolder() {
    return path.contains("/");
  }

  /** The item as seen from within its outermost folder. */
  SubmittedFile descend() {
    return at(path.substring(path.indexOf('/') + 1));
  }
}
