package puzzle.grade;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import puzzle.grade.report.Report;
import puzzle.grade.report.Upload;
import puzzle.grade.roster.Submission;
import puzzle.grade.ruling.Grade;
import puzzle.grade.ruling.Rulings;
import puzzle.grade.ruling.ToDo;
import puzzle.grade.score.Sheet;
import puzzle.grade.store.FinishedMarks;
import puzzle.grade.store.LastRulings;
import puzzle.grade.store.ReportsFolder;
import puzzle.grade.store.RowCache;
import puzzle.input.InputException;
import puzzle.output.Words;

/** What {@code --reports} does before the first row, with each row, and at the end. */
public final class ReportedGrading {
  /** What is graded. */
  public enum Scope {
    ONE_PROGRAM,
    PART_OF_A_CLASS,
    WHOLE_CLASS
  }

  /**
   * What the grader asked for.
   *
   * @param hasRulingsFile whether a file of rulings was given, even an empty one
   */
  public record Options(
      Scope scope,
      boolean resumes,
      boolean hasRulingsFile,
      Rulings rulings,
      Optional<Upload> upload) {}

  private final Options options;
  private final Consumer<String> hints;
  private final Consumer<String> warnings;
  private final ReportsFolder reports;
  private final RowCache cache;
  private final ToDo toDo;
  private final FinishedMarks marks;
  private final LastRulings lastRulings;
  private final Map<String, Submission> byName = new HashMap<>();

  public ReportedGrading(
      Options options,
      Consumer<String> hints,
      Consumer<String> warnings,
      ReportsFolder reports,
      RowCache cache) {
    this.options = options;
    this.hints = hints;
    this.warnings = warnings;
    this.reports = reports;
    this.cache = cache;
    toDo = new ToDo(options.rulings, reports.path());
    marks = new FinishedMarks(reports);
    lastRulings = new LastRulings(reports, options.rulings);
  }

  public void begin(List<Submission> submissions) throws IOException {
    if (!options.hasRulingsFile && reports.hadRulings()) {
      throw new InputException(
          "the last grading in the folder of --reports had rulings, so give --rulings again; an empty file takes them all back");
    }
    if (options.scope != Scope.ONE_PROGRAM) {
      marks.begin();
      lastRulings.begin(warnings);
    }
    reports.noteRulings(!options.rulings.isEmpty());
    submissions.forEach(each -> byName.put(each.name(), each));
    List<String> changes = options.resumes ? cache.changesSinceKept(submissions) : List.of();
    for (String change : new LinkedHashSet<>(changes)) {
      warnings.accept(
          change
              + ", so --resume must run "
              + Words.plural(Collections.frequency(changes, change), "row")
              + " again; if that is a mistake, press Ctrl-C");
    }
  }

  /** Called on any thread. */
  public Sheet sheetOf(Submission submission, Supplier<Sheet> afresh) {
    return cache.sheetOf(submission, afresh);
  }

  public void add(Grade grade) {
    if (options.scope == Scope.ONE_PROGRAM) {
      reports.writeReport(grade.name(), Report.forOne(grade));
      return;
    }
    reports.writeReport(grade.name(), Report.forClass(grade));
    marks.add(grade);
    lastRulings.add(grade);
    toDo.add(grade, requireNonNull(byName.get(grade.name())));
    options.upload.ifPresent(each -> each.add(grade, reports.runsOf(grade.name())));
  }

  public void end(int rows, boolean needsPerson) throws IOException {
    if (options.resumes) {
      hints.accept("reused " + cache.reused() + " of " + Words.plural(rows, "row"));
    }
    if (options.scope != Scope.ONE_PROGRAM) {
      lastRulings.end();
    }
    boolean isWholeClass = options.scope == Scope.WHOLE_CLASS;
    if (isWholeClass) {
      endWholeClass();
    }
    boolean isFinished = isWholeClass && !needsPerson;
    if (options.upload.isPresent() && isFinished) {
      var files = options.upload.get().files(warnings);
      reports.writeUpload(files);
      hints.accept("wrote " + String.join(" and ", files.keySet()) + " into the reports folder");
    } else if (options.upload.isPresent()) {
      warnings.accept(
          "there is no upload yet, because "
              + (isWholeClass
                  ? "some rows are review or not-run"
                  : "--only grades a part of the class"));
    }
    if (isFinished) {
      marks.finish(warnings);
    }
  }

  private void endWholeClass() {
    String lines = toDo.text();
    reports.writeToDo(lines);
    if (!lines.isEmpty()) {
      hints.accept(
          "wrote "
              + ToDo.FILE
              + " into the reports folder; append it to your rulings, and put points in place of each ?");
    }
    List<String> leftovers = reports.leftovers();
    if (!leftovers.isEmpty()) {
      warnings.accept(
          "these old reports belong to no row of this class, so do not hand them out: "
              + String.join(", ", leftovers));
    }
  }
}
