package puzzle.cli;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import puzzle.grade.report.Upload;
import puzzle.grade.roster.Submission;
import puzzle.grade.ruling.Grade;
import puzzle.grade.ruling.RulingRecord;
import puzzle.grade.ruling.Rulings;
import puzzle.grade.store.RecordFolder;
import puzzle.grade.store.ReportsFolder;
import puzzle.grade.store.RowCache;
import puzzle.input.UserText;
import puzzle.output.Words;

/**
 * What {@code --reports} adds to a grading: before the first row, with each row, and at the end.
 */
final class ReportedGrading {
  private final Arguments arguments;
  private final Streams streams;
  private final ReportsFolder reports;
  private final RowCache cache;
  private final RecordFolder records;
  private final Rulings rulings;
  private final Optional<Upload> upload;

  /** By name. They are taken before any run, so a file that changes meanwhile counts as changed. */
  private final Map<String, String> fingerprints = new HashMap<>();

  /** The names are those of all the rows, whether or not they are graded now. */
  ReportedGrading(
      Arguments arguments,
      Streams streams,
      ReportsFolder reports,
      RowCache cache,
      List<String> names,
      Rulings rulings,
      Optional<Upload> upload) {
    this.arguments = arguments;
    this.streams = streams;
    this.reports = reports;
    this.cache = cache;
    this.rulings = rulings;
    this.upload = upload;
    records = new RecordFolder(reports.files(), names);
    reports.expect(names);
  }

  /** Nothing in the folder changes until the options have been found good. */
  void begin(List<Submission> submissions) {
    if (!arguments.has(Option.RULINGS) && records.holdsRulings()) {
      String problem = "the reports folder records rulings, but --rulings is not given";
      if (upload.isPresent()) {
        throw new UsageException(problem + "; --upload needs that file, even if it is empty now");
      }
      streams.warn(problem + ", so the reports are written without them");
    }
    if (upload.isPresent()) {
      requireRoomForUpload();
    }
    records.removeUpload();
    records.meet(rulings);
    submissions.forEach(each -> fingerprints.put(each.name(), each.fingerprint()));
    long changed = arguments.has(Option.RESUME) ? cache.keptUnderOtherTerms(submissions) : 0;
    if (changed > 0) {
      streams.hint(
          "hint: the options or the jar have changed, so --resume must run "
              + Words.plural(changed, "row")
              + " again; if that is a mistake, press Ctrl-C");
    }
  }

  private void requireRoomForUpload() {
    List<String> foreign = records.foreignUploads();
    if (!foreign.isEmpty()) {
      throw new UsageException(
          "the reports folder holds "
              + String.join(" and ", foreign)
              + ", which grade did not write or which was changed since; move it away, as --upload replaces only its own files");
    }
  }

  /** Called on any thread. */
  Grade gradeOf(Submission submission, Supplier<Grade> afresh) {
    return cache.gradeOf(submission, afresh);
  }

  /** The record changes last, so that it never holds a row that the grader could not have seen. */
  void deliver(Grade own, Consumer<Grade> print) {
    RulingRecord record = records.read(own.name());
    Grade grade = record.apply(rulings, own, requireNonNull(fingerprints.get(own.name())));
    grade.warnings(cache.scoreBefore(grade.name())).forEach(streams::warn);
    print.accept(grade);
    reports.write(grade);
    records.write(grade.name(), record);
    upload.ifPresent(each -> each.add(grade, reports.runsOf(grade.name())));
  }

  void end(int rows, boolean needsPerson) {
    if (arguments.has(Option.RESUME)) {
      streams.hint("reused " + cache.reused() + " of " + Words.plural(rows, "row"));
    }
    boolean isWholeClass = arguments.has(Option.CLASS) && !arguments.has(Option.ONLY);
    List<String> leftovers = isWholeClass ? reports.leftovers() : List.of();
    if (!leftovers.isEmpty()) {
      streams.warn(
          "these old reports belong to no row of this class, so do not hand them out: "
              + String.join(", ", leftovers));
    }
    if (upload.isPresent() && isWholeClass && !needsPerson) {
      requireRoomForUpload();
      var files =
          upload
              .get()
              .files(streams::warn, hint -> streams.hint("hint: " + UserText.printable(hint)));
      records.writeUpload(files);
      streams.hint("wrote " + String.join(" and ", files.keySet()) + " into the reports folder");
    } else if (upload.isPresent()) {
      streams.warn(
          "there is no upload yet, because "
              + (isWholeClass
                  ? "some rows are review or not-run"
                  : "--only grades a part of the class"));
    }
  }
}
