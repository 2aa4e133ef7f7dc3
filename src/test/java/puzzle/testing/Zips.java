package puzzle.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes zips and folders from names and contents in turn. A content has a character a byte. */
public final class Zips {
  private Zips() {}

  public static String zip(String... namesAndContents) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < namesAndContents.length; i += 2) {
        zip.putNextEntry(new ZipEntry(namesAndContents[i]));
        zip.write(namesAndContents[i + 1].getBytes(ISO_8859_1));
      }
    }
    return bytes.toString(ISO_8859_1);
  }

  public static Path write(Path folder, String... namesAndContents) throws IOException {
    for (int i = 0; i < namesAndContents.length; i += 2) {
      Path file = folder.resolve(namesAndContents[i]);
      Files.createDirectories(file.getParent());
      Files.writeString(file, namesAndContents[i + 1], ISO_8859_1);
    }
    return folder;
  }
}
