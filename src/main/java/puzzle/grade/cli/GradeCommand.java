package puzzle.grade.cli;

import static puzzle.grade.cli.GraderOption.BOARDS;
import static puzzle.grade.cli.GraderOption.CLASS;
import static puzzle.grade.cli.GraderOption.COMMANDS;
import static puzzle.grade.cli.GraderOption.GRADE_FORMAT;
import static puzzle.grade.cli.GraderOption.JOBS;
import static puzzle.grade.cli.GraderOption.ONLY;
import static puzzle.grade.cli.GraderOption.REPORTS;
import static puzzle.grade.cli.GraderOption.RESUME;
import static puzzle.grade.cli.GraderOption.RUBRIC;
import static puzzle.grade.cli.GraderOption.RULINGS;
import static puzzle.grade.cli.GraderOption.SET_DEPTH;
import static puzzle.grade.cli.GraderOption.UPLOAD;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import puzzle.cli.Arguments;
import puzzle.cli.Exit;
import puzzle.cli.Sources;
import puzzle.cli.Spelling;
import puzzle.cli.Streams;
import puzzle.cli.UsageException;
import puzzle.grade.Grader;
import puzzle.grade.ReportedGrading;
import puzzle.grade.ReportedGrading.Options;
import puzzle.grade.ReportedGrading.Scope;
import puzzle.grade.bugs.Family;
import puzzle.grade.call.RunArchive;
import puzzle.grade.language.Languages;
import puzzle.grade.process.Isolation;
import puzzle.grade.process.Sandbox;
import puzzle.grade.process.View;
import puzzle.grade.report.Gradebook;
import puzzle.grade.report.Upload;
import puzzle.grade.roster.Roster;
import puzzle.grade.roster.Submission;
import puzzle.grade.ruling.Grade;
import puzzle.grade.ruling.Rulings;
import puzzle.grade.store.ReportsFolder;
import puzzle.grade.store.RowCache;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Task;
import puzzle.input.InputException;
import puzzle.input.UserText;

/** {@code solver grade}: runs one program, one submission or a whole class, and scores it. */
final class GradeCommand {
  private static final int MOST_JOBS = 1024;

  private final Arguments arguments;
  private final Streams streams;
  private final boolean isClass;
  private final String format;
  private final CommandsFile commands;
  private final Task task;
  private final Isolation isolation;
  private final GradingProgress progress;
  private Rulings rulings;
  private Optional<Upload> upload = Optional.empty();
  private Optional<Roster> classRoster = Optional.empty();

  /** Whether a row has crashed, or was not run. */
  private boolean hasCrash;

  private final List<String> lateWithoutPenalty = new ArrayList<>();
  private int exit = Exit.SUCCESS;

  private GradeCommand(Arguments arguments, Streams streams) {
    this.arguments = arguments;
    this.streams = streams;
    isClass = arguments.has(CLASS);
    progress = new GradingProgress(streams, isClass);
    format = arguments.choice(GRADE_FORMAT);
    GradeOptions.check(arguments, streams);
    isolation = GradeOptions.isolation(arguments);
    commands = CommandsFile.of(arguments);
    task = TaskOptions.read(arguments, streams);
    rulings = TaskOptions.writeup(arguments).map(Rulings::withWriteup).orElse(Rulings.NONE);
  }

  static int run(Arguments arguments, Streams streams) {
    GradeCommand command = new GradeCommand(arguments, streams);
    try {
      if (command.isClass) {
        command.gradeClass(GradeOptions.existing(arguments.text(CLASS, "")));
      } else if (arguments.program().isEmpty()) {
        Submission submission = Submission.at(GradeOptions.existing(arguments.operands().get(0)));
        List<String> name = List.of(submission.name());
        command.warn(
            "--commands has lines that are not for " + submission.name(),
            command.commands.namesOutside(name));
        command.grade(List.of(submission), name);
      } else {
        command.grade(List.of(), List.of(Grader.nameOf(arguments.program())));
        command.hintAtHarderBoards();
      }
      return command.exit;
    } catch (CancellationException e) {
      return Exit.UNFINISHED; // Ctrl-C, and Java is about to end
    } catch (IOException | UncheckedIOException e) {
      streams.error(e.getMessage() + command.progress.unfinished());
      return Exit.UNFINISHED;
    }
  }

  private void hintAtHarderBoards() {
    boolean hasAStar =
        task.subjects().stream().anyMatch(each -> each.family() == Family.BEST_FIRST);
    if (exit == Exit.SUCCESS && hasAStar && !arguments.has(SET_DEPTH)) {
      streams.hint(
          "hint: a wrong A* can pass too; try --boards all, and then --max-depth 12 with 12 as the limit in your program");
    }
  }

  private void gradeClass(Path place) throws IOException {
    List<Path> own = GradeOptions.places(arguments, REPORTS, COMMANDS, BOARDS, RUBRIC, RULINGS);
    if (GradeOptions.places(arguments, REPORTS).stream()
        .anyMatch(reports -> View.holds(reports, place) && View.holds(place, reports))) {
      throw arguments.invalid(REPORTS, "a folder apart from the submissions");
    }
    Roster roster;
    try {
      roster = Roster.of(place, own::contains, Languages::isSource);
    } catch (IOException e) {
      throw new InputException(
          "--class takes a folder or a zip, but cannot read this one: " + e.getMessage());
    }
    try (roster) {
      List<String> names = roster.submissions().stream().map(Submission::name).toList();
      if (names.isEmpty()) {
        throw new InputException("no submission in " + arguments.text(CLASS, ""));
      }
      if (arguments.has(UPLOAD)) {
        upload =
            Optional.of(
                new Upload(
                    arguments.text(UPLOAD, ""), rulings.maxScore(task), roster.submissions()));
      }
      classRoster = Optional.of(roster);
      grade(chosen(roster.submissions(), names), names);
    }
  }

  /** The warnings come after the last check that can refuse the class. */
  private void readRulingsAndWarn(List<String> names) {
    if (arguments.has(RULINGS)) {
      readRulings(arguments.text(RULINGS, ""), names);
    }
    if (classRoster.isPresent()) {
      warn("these are no submissions, and were passed over", classRoster.get().passedOver());
      classRoster.get().warnings().forEach(streams::warn);
      warn("--commands has lines that fit no submission", commands.namesOutside(names));
    }
  }

  private void readRulings(String file, List<String> names) {
    Consumer<String> warnings = sentence -> Sources.warn(file, sentence, streams);
    rulings = Sources.read(file, in -> rulings.readFrom(in, names, task, warnings));
    rulings.doubts().forEach(warnings);
  }

  private List<Submission> chosen(List<Submission> all, List<String> names) {
    List<String> only = arguments.texts(ONLY);
    for (String name : only) {
      if (!names.contains(name)) {
        throw new UsageException(
            "--only: no row is called "
                + UserText.quote(name)
                + Spelling.advice(name, names, "the names are those of the whole class's table"));
      }
    }
    return all.stream().filter(each -> only.isEmpty() || only.contains(each.name())).toList();
  }

  private void warn(String what, List<String> names) {
    if (!names.isEmpty()) {
      streams.warn(what + ": " + String.join(", ", names));
    }
  }

  /**
   * With no submissions, grades the program after {@code --}.
   *
   * @param names those of all rows, whether or not they are graded now
   */
  private void grade(List<Submission> submissions, List<String> names) throws IOException {
    try (Grader grader = new Grader(task, isolation, jobs(submissions.isEmpty()), progress::ran)) {
      if (!arguments.has(REPORTS)) {
        readRulingsAndWarn(names);
        gradeRows(grader, submissions, RunArchive.NONE, Optional.empty());
        return;
      }
      try (ReportsFolder reports = GradeOptions.reportsFolder(arguments, streams)) {
        reports.expect(names, GradeOptions.graded(arguments));
        readRulingsAndWarn(names);
        ReportedGrading reported = reportedIn(reports);
        reported.begin(submissions);
        if (submissions.isEmpty()) {
          reports.clear(names.get(0));
        }
        gradeRows(grader, submissions, reports, Optional.of(reported));
        reported.end(submissions.size(), exit != Exit.SUCCESS);
      }
    } catch (Sandbox.Unavailable e) {
      throw new UsageException(
          "a submission runs in a sandbox, but none works here: "
              + e.getMessage()
              + "; or add --no-sandbox, if "
              + (isClass ? "you trust every program with your files" : "the program is your own"));
    } finally {
      progress.end();
    }
  }

  private void gradeRows(
      Grader grader,
      List<Submission> submissions,
      RunArchive archive,
      Optional<ReportedGrading> reported) {
    Gradebook book = gradebook(submissions);
    progress.begin(submissions.size());
    streams.print(book.head());
    Consumer<Grade> deliver =
        own -> {
          Grade grade = rulings.appliedTo(own);
          grade.warnings().forEach(streams::warn);
          print(grade, book);
          reported.ifPresent(each -> each.add(grade));
          progress.delivered(grade.name());
        };
    if (submissions.isEmpty()) {
      deliver.accept(grader.grade(arguments.program(), archive));
    } else {
      grader.grade(
          submissions,
          commands::commandFor,
          (each, afresh) ->
              progress.ofRow(
                  each.name(),
                  reported.isPresent() ? () -> reported.get().sheetOf(each, afresh) : afresh),
          archive,
          deliver);
    }
    streams.print(book.foot());
    streams.flush();
    if (exit == Exit.SUCCESS && !arguments.has(ONLY)) {
      warn(
          "these rows are late, and have no penalty; add none if Canvas's own late policy is on, and rule penalty,0 to end this warning",
          lateWithoutPenalty);
    }
    if (hasCrash) {
      warn(
          "the sandbox hides the folders of variables such as PYTHONPATH; if the programs need one, and every student may read it, add its option",
          grader.hiddenFolders().stream()
              .map(each -> Grader.nameOf(List.of("--share", each)))
              .toList());
    }
  }

  private ReportedGrading reportedIn(ReportsFolder folder) {
    boolean resumes = arguments.has(RESUME);
    Scope ofClass = arguments.has(ONLY) ? Scope.PART_OF_A_CLASS : Scope.WHOLE_CLASS;
    Options options =
        new Options(
            isClass ? ofClass : Scope.ONE_PROGRAM,
            resumes,
            arguments.has(RULINGS),
            rulings,
            upload);
    RowCache cache = new RowCache(folder, task, isolation, commands::commandFor, resumes);
    return new ReportedGrading(options, streams::hint, streams::warn, folder, cache);
  }

  /** Runs in the current folder have no copies of their own, so by default they take turns. */
  private int jobs(boolean inPlace) {
    int usual = inPlace ? 1 : Runtime.getRuntime().availableProcessors();
    String jobs = arguments.text(JOBS, Integer.toString(usual));
    return (int) arguments.number(JOBS, jobs, 1, MOST_JOBS, "a number from 1 to " + MOST_JOBS);
  }

  private Gradebook gradebook(List<Submission> submissions) {
    return switch (format) {
      case "csv" -> Gradebook.csv(task);
      case "json" -> Gradebook.json();
      case "gradescope" -> Gradebook.gradescope();
      default ->
          isClass
              ? Gradebook.table(task, submissions.stream().map(Submission::name).toList(), rulings)
              : Gradebook.report();
    };
  }

  private void print(Grade grade, Gradebook book) {
    streams.print(book.row(grade));
    streams.flush();
    hasCrash |=
        !grade.wasRun()
            || grade.sheet().marks().stream()
                .anyMatch(each -> each.faults().contains(Fault.CRASHES));
    if (!isClass) {
      exit = CheckCommand.exit(grade.sheet().worst());
    } else if (grade.needsPerson()) {
      exit = CheckCommand.UNCLEAR;
    } else if (grade.lacksPenalty()) {
      lateWithoutPenalty.add(grade.name());
    }
  }
}
