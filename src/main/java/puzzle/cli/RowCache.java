package puzzle.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import puzzle.grade.Grade;
import puzzle.grade.Task;
import puzzle.submission.Submission;

/**
 * Keeps each finished row in a hidden folder among the reports, for {@code --resume}. A row is used
 * again only if its stamp still fits. It is a cache and no format, so whatever cannot be read is
 * run again.
 */
final class RowCache {
  /** Something that writes what a digest is to cover. */
  private interface Contents {
    void writeTo(DataOutputStream out) throws IOException;
  }

  private static final String FOLDER = ".solver-cache";

  private final ReportsFolder reports;
  private final Task task;
  private final CommandsFile commands;
  private final boolean resumes;
  private final Map<String, String> scoresBefore = new ConcurrentHashMap<>();
  private final AtomicInteger reused = new AtomicInteger();

  /** Of the jar and the options. */
  private final String terms;

  RowCache(ReportsFolder reports, TaskOptions options, CommandsFile commands, boolean resumes) {
    this.reports = reports;
    this.task = options.task();
    this.commands = commands;
    this.resumes = resumes;
    terms =
        digest(
            out -> {
              out.writeChars(options.toString());
              for (String jar :
                  System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
                Files.copy(Path.of(jar), out);
              }
            });
  }

  int reused() {
    return reused.get();
  }

  /** The {@link Grade#ownScore} that a row had before this grading came to it. */
  Optional<String> scoreBefore(String name) {
    return Optional.ofNullable(scoresBefore.get(name));
  }

  Grade gradeOf(Submission submission, Supplier<Grade> afresh) {
    Path file =
        reports.folder().resolve(FOLDER).resolve(digest(out -> out.writeChars(submission.name())));
    String inputs = inputs(submission);
    Optional<Grade> kept = read(file, submission, inputs);
    if (kept.isPresent()) {
      reused.incrementAndGet();
      return kept.get();
    }
    reports.clear(submission.name());
    Grade grade = afresh.get();
    boolean isSure = grade.wasRun() && inputs.equals(inputs(submission));
    write(file, grade, isSure ? stamp(submission, inputs) : "");
    return grade;
  }

  private String inputs(Submission submission) {
    return digest(
        out -> {
          out.writeChars(terms + commands.commandFor(submission.name()));
          submission.describe(out);
        });
  }

  /** The kept runs count too, so that one which was lost or changed is made again. */
  private String stamp(Submission submission, String inputs) {
    return inputs
        + digest(
            out -> {
              for (Path run : reports.runsOf(submission.name())) {
                out.writeChars(run.getFileName().toString());
                out.writeLong(Files.copy(run, out));
              }
            });
  }

  /** It is inflated whole before it is read, since only then is its checksum tested. */
  private Optional<Grade> read(Path file, Submission submission, String inputs) {
    try (InputStream zipped = Files.newInputStream(file);
        InputStream bytes = new GZIPInputStream(zipped);
        ObjectInputStream in =
            new ObjectInputStream(new ByteArrayInputStream(bytes.readAllBytes()))) {
      scoresBefore.put(submission.name(), in.readUTF());
      boolean fits = resumes && in.readUTF().equals(stamp(submission, inputs));
      return fits ? Optional.of(Grade.restore(in, submission, task)) : Optional.empty();
    } catch (IOException | ClassNotFoundException e) {
      return Optional.empty();
    }
  }

  private static void write(Path file, Grade grade, String stamp) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(new GZIPOutputStream(bytes))) {
      out.writeUTF(grade.ownScore());
      out.writeUTF(stamp);
      grade.save(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    ReportsFolder.write(file, bytes.toByteArray());
  }

  /** What cannot be read gets a digest that nothing else has. */
  private static String digest(Contents contents) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      contents.writeTo(
          new DataOutputStream(new DigestOutputStream(OutputStream.nullOutputStream(), digest)));
      return HexFormat.of().formatHex(digest.digest());
    } catch (IOException | NoSuchAlgorithmException e) {
      return UUID.randomUUID().toString();
    }
  }
}
