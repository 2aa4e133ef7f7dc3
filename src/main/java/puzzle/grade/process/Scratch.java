package puzzle.grade.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/** The temporary folder of one grading. Once it is closed, nothing more is written or started. */
public final class Scratch {
  /** A step that may fail. */
  public interface Step<T> {
    T run() throws IOException;
  }

  public static final String OTHER_FOLDER =
      "name another folder, as in java -Djava.io.tmpdir=FOLDER -jar solver.jar";

  private static final long LEAST_ROOM = 1 << 20;

  private final Path root;
  private final AtomicLong names = new AtomicLong();

  /**
   * No process starts while a file is written. A starting process briefly holds every open file,
   * and Linux refuses to run a program that anyone holds open for writing.
   */
  private final ReadWriteLock writing = new ReentrantReadWriteLock();

  private final AtomicReference<Optional<Path>> discarded = new AtomicReference<>(Optional.empty());

  private volatile boolean closed;
  private volatile long lastRunEnded = System.nanoTime();

  /** Once the disk has failed, no result can be trusted. */
  private volatile @Nullable UncheckedIOException fault;

  /** Throws unless the disk has room for one run that prints and writes as much as is allowed. */
  public Scratch(long mostOutput) throws IOException {
    try {
      root = Files.createTempDirectory("solver-grade-").toRealPath();
    } catch (IOException e) {
      throw described(e);
    }
    if (root.toFile().getUsableSpace() < 2 * mostOutput) {
      Trees.delete(root);
      throw described(new IOException("less than " + ((2 * mostOutput) >> 20) + " MiB are free"));
    }
  }

  private static IOException described(IOException e) {
    String why =
        e instanceof FileSystemException
            ? e.toString().replace("java.nio.file.", "")
            : e.getMessage();
    return new IOException(
        "cannot write in "
            + System.getProperty("java.io.tmpdir")
            + " ("
            + why
            + "); free some space, or "
            + OTHER_FOLDER,
        e);
  }

  /** Ends the grading, since the machine is at fault and no submission. */
  public UncheckedIOException fault(IOException e) {
    IOException described = described(e);
    UncheckedIOException thrown = new UncheckedIOException(described.getMessage(), described);
    fault = thrown;
    return thrown;
  }

  /** A program may not report that its writes failed. So the disk is checked after each run. */
  public void requireRoom() {
    requireOpen();
    if (root.toFile().getUsableSpace() < LEAST_ROOM) {
      requireOpen(); // a folder that has been deleted shows no room either
      throw fault(new IOException("the disk is full"));
    }
  }

  void noteEndOfRun() {
    lastRunEnded = System.nanoTime();
  }

  public long nanosSinceLastRun() {
    return System.nanoTime() - lastRunEnded;
  }

  public Path root() {
    return root;
  }

  /** A path that nothing else has. All are equally long, so none is a prefix of another. */
  public Path newName() {
    return root.resolve(Long.toString(1_000_000_000 + names.incrementAndGet()));
  }

  public Path makeFolder(Path folder) throws IOException {
    return betweenWrites(() -> Files.createDirectories(folder));
  }

  /** Writes a file that may be run. Stops once it passes the limit, and returns its size. */
  public long write(InputStream in, Path file, long limit) throws IOException {
    return holding(
        writing.writeLock(),
        () -> {
          Files.createDirectories(file.getParent());
          long size = 0;
          try (OutputStream out = Files.newOutputStream(file)) {
            byte[] buffer = new byte[1 << 16];
            for (int n = in.read(buffer); n >= 0 && size <= limit; n = in.read(buffer)) {
              out.write(buffer, 0, n);
              size += n;
            }
          }
          file.toFile().setExecutable(true); // a zip does not say which files were
          return size;
        });
  }

  /** A new copy of a folder, with those of its files and folders that are wanted. */
  public Path copyOf(Path folder, DirectoryStream.Filter<Path> isWanted) throws IOException {
    Path copy = newName();
    return holding(writing.writeLock(), () -> copy(folder, copy, isWanted));
  }

  private static Path copy(Path from, Path to, DirectoryStream.Filter<Path> isWanted)
      throws IOException {
    Files.copy(from, to, NOFOLLOW_LINKS);
    if (Files.isDirectory(from, NOFOLLOW_LINKS)) {
      try (DirectoryStream<Path> children = Files.newDirectoryStream(from, isWanted)) {
        for (Path child : children) {
          copy(child, to.resolve(child.getFileName()), isWanted);
        }
      }
    }
    return to;
  }

  public <T> T betweenWrites(Step<T> step) throws IOException {
    return holding(writing.readLock(), step);
  }

  private <T> T holding(Lock lock, Step<T> step) throws IOException {
    lock.lock();
    try {
      requireOpen();
      return step.run();
    } finally {
      lock.unlock();
    }
  }

  public void requireOpen() {
    if (closed) {
      throw new CancellationException("the grading was stopped");
    }
    UncheckedIOException known = fault;
    if (known != null) {
      throw known;
    }
  }

  /** Waits for the steps that are under way, and allows no more. */
  public void close() {
    writing.writeLock().lock();
    try {
      closed = true;
    } finally {
      writing.writeLock().unlock();
    }
  }

  /**
   * Sets a folder aside, and deletes the one that was set aside before. Just after a run, the
   * system is still taking its sandbox apart, and deleting that run's folder would have to wait.
   */
  void discard(Path folder) {
    discarded.getAndSet(Optional.of(folder)).ifPresent(Trees::delete);
  }
}
