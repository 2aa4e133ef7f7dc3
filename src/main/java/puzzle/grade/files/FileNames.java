package puzzle.grade.files;

import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;

/** The names of files, in any script and with any locale. */
public final class FileNames {
  private FileNames() {}

  /**
   * The file of that name in an existing folder. Where no locale is set, Java spells only ASCII
   * names; a URI holds the bytes themselves, in UTF-8.
   */
  public static Path fileIn(Path folder, String name) {
    try {
      return Path.of(
              URI.create(folder.toUri() + new URI(null, null, "./" + name, null).toASCIIString()))
          .normalize();
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /**
   * The name of a file, also read through a URI. A name that is not UTF-8 keeps its % escapes, so
   * that two such names stay different.
   */
  public static String nameOf(Path file) {
    URI uri = file.toUri();
    String name = last(uri.getPath());
    return name.contains("\uFFFD") ? last(uri.getRawPath()) : name;
  }

  /** For {@code src/Main.java}, this is {@code Main.java}. */
  public static String last(String path) {
    return path.replaceFirst("/$", "").replaceFirst("(?s).*/", "");
  }

  public static boolean canSpell(String path) {
    try {
      return Path.of(path).getNameCount() >= 0;
    } catch (InvalidPathException e) {
      return false;
    }
  }

  public static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** In lower case and without its dot; empty if there is none. */
  public static String extension(String name) {
    int dot = name.lastIndexOf('.');
    return dot <= name.lastIndexOf('/') + 1 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  public static String stem(String name) {
    return extension(name).isEmpty() ? name : name.substring(0, name.lastIndexOf('.'));
  }

  /** A letter and its accent as one character, as in source code. Finder stores them as two. */
  public static String composed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }
}
