package puzzle.grade.store;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import puzzle.grade.files.Contents;
import puzzle.grade.files.Digest;
import puzzle.grade.process.Isolation;
import puzzle.grade.roster.Submission;
import puzzle.grade.score.Sheet;
import puzzle.grade.task.Task;

/**
 * Keeps each finished row in a hidden folder among the reports, for {@code --resume}. A row is used
 * again only if its stamp still fits. It is a cache and no format, so whatever cannot be read is
 * run again.
 */
public final class RowCache {
  /** Reads a kept row: its stamp, and then its sheet. */
  private interface Rest<T> {
    Optional<T> read(ObjectInputStream in) throws IOException, ClassNotFoundException;
  }

  private static final String FOLDER = ".solver-cache";

  /**
   * With no sandbox, a student's program can write in the cache, so no other class is loaded from
   * there.
   */
  private static final ObjectInputFilter PARTS_OF_A_GRADE =
      ObjectInputFilter.Config.createFilter(
          "maxdepth=20;maxarray=1000000;puzzle.grade.**;java.math.*"
              + ";java.lang.Object;java.lang.String;java.lang.Enum;java.lang.Number"
              + ";java.util.ArrayList;java.util.CollSer;java.util.ImmutableCollections$*;!*");

  private final ReportsFolder reports;
  private final Function<String, Optional<String>> commands;
  private final boolean resumes;
  private final AtomicInteger reused = new AtomicInteger();

  /** The digests of the jar and of the options, each before a slash. Every stamp begins so. */
  private final String terms;

  public RowCache(
      ReportsFolder reports,
      Task task,
      Isolation isolation,
      Function<String, Optional<String>> commands,
      boolean resumes) {
    this.reports = reports;
    this.commands = commands;
    this.resumes = resumes;
    terms = digestOfJars() + "/" + Digest.of(task + isolation.terms()) + "/";
  }

  /** Classes in folders, as an IDE has them, may change unseen. Then no kept row fits. */
  private static String digestOfJars() {
    List<Path> jars =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of)
            .toList();
    if (!jars.stream().allMatch(Files::isRegularFile)) {
      return UUID.randomUUID().toString();
    }
    return Digest.of(
        out -> {
          for (Path jar : jars) {
            Files.copy(jar, out);
          }
        });
  }

  public int reused() {
    return reused.get();
  }

  /** For each of these rows that was kept under other terms, what has changed since. */
  public List<String> changesSinceKept(List<Submission> submissions) {
    return submissions.stream()
        .flatMap(each -> read(each, in -> Optional.of(in.readUTF())).stream())
        .filter(stamp -> !stamp.startsWith(terms))
        .map(stamp -> change(stamp.split("/", -1)))
        .toList();
  }

  private String change(String[] stamp) {
    if (stamp.length < 2) {
      return "the options or the jar have changed"; // version 3 had one digest for both
    } else if (terms.startsWith(stamp[0])) {
      return "the options have changed";
    }
    return terms.contains(stamp[1])
        ? "the jar has changed"
        : "the options and the jar have changed";
  }

  public Sheet sheetOf(Submission submission, Supplier<Sheet> afresh) {
    String inputs = inputs(submission);
    Optional<Sheet> kept =
        read(
            submission,
            in ->
                resumes && in.readUTF().equals(stamp(submission, inputs))
                    ? Optional.of((Sheet) in.readObject())
                    : Optional.empty());
    if (kept.isPresent()) {
      reused.incrementAndGet();
      return kept.get();
    }
    reports.clear(submission.name());
    Sheet sheet = afresh.get();
    boolean isSure = sheet.wasRun() && inputs.equals(inputs(submission));
    write(submission.name(), sheet, isSure ? stamp(submission, inputs) : terms);
    return sheet;
  }

  private Path fileOf(String name) {
    return reports.path().resolve(FOLDER).resolve(Digest.of(out -> out.writeChars(name)));
  }

  private String inputs(Submission submission) {
    return Digest.of(
        out -> {
          out.writeChars(commands.apply(submission.name()).toString());
          submission.describe(out);
        });
  }

  /** The kept runs count too, so that one which was lost or changed is made again. */
  private String stamp(Submission submission, String inputs) {
    return terms
        + inputs
        + Digest.of(
            out -> {
              for (Path run : reports.runsOf(submission.name())) {
                out.writeChars(run.getFileName().toString());
                out.writeLong(Files.copy(run, out));
              }
            });
  }

  /** The file is inflated whole before it is read, since only then is its checksum tested. */
  private <T> Optional<T> read(Submission submission, Rest<T> rest) {
    try (InputStream zipped = Files.newInputStream(fileOf(submission.name()));
        InputStream bytes = new GZIPInputStream(zipped);
        ObjectInputStream in =
            new ObjectInputStream(new ByteArrayInputStream(bytes.readAllBytes()))) {
      in.setObjectInputFilter(PARTS_OF_A_GRADE);

      return rest.read(in);
    } catch (IOException | UncheckedIOException | ClassNotFoundException | ClassCastException e) {
      return Optional.empty();
    }
  }

  private void write(String name, Sheet sheet, String stamp) {
    Contents row =
        file -> {
          try (ObjectOutputStream out = new ObjectOutputStream(new GZIPOutputStream(file))) {
            out.writeUTF(stamp);
            out.writeObject(sheet);
          }
        };
    try {
      reports.whole().write(fileOf(name), row);
    } catch (IOException e) {
      throw WholeFiles.fault(e);
    }
  }
}
