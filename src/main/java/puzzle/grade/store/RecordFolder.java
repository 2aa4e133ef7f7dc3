package puzzle.grade.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import puzzle.grade.files.Contents;
import puzzle.grade.files.Digest;
import puzzle.grade.report.Upload;
import puzzle.grade.ruling.RulingRecord;
import puzzle.grade.ruling.Rulings;

/**
 * The hidden folder among the reports that outlives a grading. It holds each student's {@link
 * RulingRecord}, and the digests of the files that were written for the upload.
 */
public final class RecordFolder {
  private static final List<String> UPLOADS = List.of(Upload.SCORES, Upload.FEEDBACK);

  private final WholeFiles files;
  private final Path folder;
  private final Path uploadDigests;
  private final Set<String> names;

  /** The names are those of all the rows of the class. */
  public RecordFolder(WholeFiles files, List<String> names) {
    this.files = files;
    this.names = new HashSet<>(names);
    folder = files.folder().resolve(".solver-record");
    uploadDigests = folder.resolve("upload.sha256");
  }

  /** Whether any student, of this class or not, has had a ruling here. */
  public boolean holdsRulings() {
    return WholeFiles.in(folder).stream()
        .filter(file -> file.getFileName().toString().matches("\\p{XDigit}+\\.txt"))
        .anyMatch(file -> read(file).holdsRulings());
  }

  /** Ties all new rulings to the rows that the grader saw, before any of those rows is replaced. */
  public void meet(Rulings rulings) {
    for (String name : names.stream().filter(rulings::areOn).toList()) {
      RulingRecord record = read(name);
      record.meet(rulings, name);
      write(name, record);
    }
  }

  public RulingRecord read(String name) {
    return read(fileOf(name));
  }

  private static RulingRecord read(Path file) {
    return Files.notExists(file) ? new RulingRecord() : new RulingRecord(textOf(file));
  }

  public void write(String name, RulingRecord record) {
    if (!record.text().equals(textOf(fileOf(name)))) {
      files.write(fileOf(name), record.text());
    }
  }

  /** A name keeps its record when a Mac stores its accents apart, unless both forms are rows. */
  private Path fileOf(String name) {
    String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
    String key = names.contains(composed) ? name : composed;
    return folder.resolve(Digest.of(out -> out.write(key.getBytes(UTF_8))) + ".txt");
  }

  /** Empty if the file cannot be read. */
  private static String textOf(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      return "";
    }
  }

  /** The files that have the name of an upload, but are not as a grading wrote them. */
  public List<String> foreignUploads() {
    return UPLOADS.stream()
        .filter(name -> Files.exists(upload(name), NOFOLLOW_LINKS))
        .filter(
            name ->
                !textOf(uploadDigests).contains(Digest.of(out -> Files.copy(upload(name), out))))
        .toList();
  }

  /** Removes an earlier grading's upload. */
  public void removeUpload() {
    List<String> foreign = foreignUploads();
    UPLOADS.stream()
        .filter(name -> !foreign.contains(name))
        .map(this::upload)
        .forEach(WholeFiles::delete);
  }

  /** The digests come first, so that a file is known to be ours from the moment that it exists. */
  public void writeUpload(Map<String, Contents> upload) {
    StringBuilder digests = new StringBuilder();
    upload.forEach((name, contents) -> digests.append(Digest.of(contents) + "  " + name + "\n"));
    files.write(uploadDigests, digests.toString());
    upload.forEach((name, contents) -> files.write(upload(name), contents));
  }

  private Path upload(String name) {
    return files.folder().resolve(name);
  }
}
