package puzzle.grade.report;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import puzzle.grade.csv.Csv;
import puzzle.grade.files.Contents;

/**
 * Two files for Canvas: the scores for its gradebook, and the reports for "Re-Upload Submissions".
 */
final class CanvasUpload {
  /** One time for every entry, so that the same grades give the same bytes. */
  private static final LocalDateTime TIME = LocalDateTime.of(2026, 1, 1, 0, 0);

  private CanvasUpload() {}

  static Map<String, Contents> files(
      String column, List<Upload.Entry> entries, Consumer<String> warnings) {
    if (column.matches(
        ".*(?:(?:Current|Final) (?:Score|Points|Grade)|Override (?:Score|Grade)).*")) {
      warnings.accept(
          "Canvas skips a column with words such as Final Score or Current Grade in its heading; rename the assignment there, and give --upload the new heading");
    }
    // Canvas would make a new assignment of any further column.
    StringBuilder csv =
        new StringBuilder("Student,ID,Section," + Csv.quotedIfNeeded(column) + "\n");
    Map<String, Contents> feedback = new LinkedHashMap<>();
    List<String> unpaired = new ArrayList<>();
    for (Upload.Entry each : entries) {
      String name = each.submission().name();
      String id = each.submission().origin().id().orElseThrow();
      csv.append(Csv.line(List.of(name, id, "", each.score().toString())));
      each.address()
          .feedbackFile()
          .ifPresentOrElse(
              file -> feedback.put(file, feedback(file, each)), () -> unpaired.add(name));
    }
    if (!unpaired.isEmpty()) {
      warnings.accept(
          "these students handed in no zip and no text file, so send them their reports yourself: "
              + String.join(", ", unpaired));
    }
    Map<String, Contents> files = new LinkedHashMap<>();
    files.put(Upload.FEEDBACK, out -> zip(feedback, out));
    files.put(Upload.SCORES, Contents.of(csv.toString()));
    return files;
  }

  private static Contents feedback(String file, Upload.Entry entry) {
    if (!file.toLowerCase(Locale.ROOT).endsWith(".zip")) {
      return Contents.of(entry.report());
    }
    Map<String, Contents> files = new LinkedHashMap<>();
    files.put("report.txt", Contents.of(entry.report()));
    for (Path run : entry.runs()) {
      files.put("runs/" + run.getFileName(), out -> Files.copy(run, out));
    }
    return out -> zip(files, out);
  }

  /** Leaves the stream open, as it may be an entry of another zip. */
  private static void zip(Map<String, Contents> files, OutputStream out) throws IOException {
    ZipOutputStream zip = new ZipOutputStream(out);
    for (Map.Entry<String, Contents> file : files.entrySet()) {
      ZipEntry entry = new ZipEntry(file.getKey());
      entry.setTimeLocal(TIME);
      zip.putNextEntry(entry);
      file.getValue().writeTo(new DataOutputStream(zip));
    }
    zip.finish();
  }
}
