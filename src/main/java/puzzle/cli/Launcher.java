package puzzle.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Starts {@link Main} from {@code solver.jar}, sooner than Java would.
 *
 * <p>Loading some 200 classes is most of what the assignment's run costs. For each, Java's own
 * loader asks its parents, builds a URL and consults the manifest, all in code that is not compiled
 * yet. This loader only reads the bytes. Nothing else depends on it: an IDE can run {@code Main}.
 */
final class Launcher extends ClassLoader {
  private final ZipFile jar;

  private Launcher(ZipFile jar) {
    this.jar = jar;
  }

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    File classPath = new File(System.getProperty("java.class.path"));
    if (!classPath.isFile()) {
      Main.main(args);
      return;
    }
    new WarmUp().start();
    try (ZipFile jar = new ZipFile(classPath)) {
      Class<?> main = new Launcher(jar).loadClass("puzzle.cli.Main");
      main.getMethod("main", String[].class).invoke(null, (Object) args);
    }
  }

  /**
   * picocli compiles a pattern with {@code \w}, for which Java must link its first lambda. Another
   * core can do that while this one loads classes.
   */
  private static final class WarmUp extends Thread {
    @Override
    @SuppressWarnings("ReturnValueIgnored")
    public void run() {
      Pattern.compile("\\w");
    }
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    ZipEntry entry =
        name.startsWith("java.") ? null : jar.getEntry(name.replace('.', '/') + ".class");
    if (entry == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    try (InputStream in = jar.getInputStream(entry)) {
      byte[] bytes = new byte[(int) entry.getSize()];
      return defineClass(name, bytes, 0, in.readNBytes(bytes, 0, bytes.length));
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }

  /** Java would go through a {@code jar:} URL, which breaks if a folder's name ends in "!". */
  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    ZipEntry entry = jar.getEntry(name);
    try {
      return entry == null ? null : jar.getInputStream(entry);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
