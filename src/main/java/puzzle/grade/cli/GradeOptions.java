package puzzle.grade.cli;

import static puzzle.grade.cli.GraderOption.CLASS;
import static puzzle.grade.cli.GraderOption.COMMANDS;
import static puzzle.grade.cli.GraderOption.GRADE_FORMAT;
import static puzzle.grade.cli.GraderOption.NO_SANDBOX;
import static puzzle.grade.cli.GraderOption.ONLY;
import static puzzle.grade.cli.GraderOption.REPORTS;
import static puzzle.grade.cli.GraderOption.RESUME;
import static puzzle.grade.cli.GraderOption.RULINGS;
import static puzzle.grade.cli.GraderOption.SHARE;
import static puzzle.grade.cli.GraderOption.UPLOAD;
import static puzzle.grade.cli.GraderOption.WRITEUP;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import puzzle.cli.Arguments;
import puzzle.cli.Option;
import puzzle.cli.Sources;
import puzzle.cli.Streams;
import puzzle.cli.UsageException;
import puzzle.grade.process.Isolation;
import puzzle.grade.process.View;
import puzzle.grade.store.ReportsFolder;
import puzzle.input.InputException;

/** Checks that the options of {@code grade} fit together, and reads those that name places. */
final class GradeOptions {
  private GradeOptions() {}

  static void check(Arguments arguments, Streams streams) {
    requireOneJob(arguments, streams);
    requireCompanions(arguments);
    if (places(arguments, RULINGS).stream().anyMatch(ReportsFolder::isToDo)) {
      throw new UsageException(
          "--rulings cannot be the todo.csv of the reports, since the next grading replaces that file; append it to a rulings file of your own");
    }
    if (!arguments.has(CLASS)
        && places(arguments, REPORTS).stream().anyMatch(ReportsFolder::isOfAClass)) {
      throw new UsageException(
          "the folder of --reports holds a class's reports; name another folder, or grade one row with --class and --only");
    }
  }

  private static void requireOneJob(Arguments arguments, Streams streams) {
    boolean isClass = arguments.has(CLASS);
    List<String> program = arguments.program();
    if (!isClass && program.isEmpty()) {
      ProgramSlips.requireDashes(arguments.operands());
    }
    ProgramSlips.check(arguments, streams);
    if (arguments.operands().size() + (isClass ? 1 : 0) + (program.isEmpty() ? 0 : 1) != 1) {
      throw new UsageException(
          "grade takes one of SUBMISSION, --class FOLDER or -- PROGRAM [ARG...]; see solver help grade");
    }
    if (isClass && arguments.choice(GRADE_FORMAT).equals("gradescope")) {
      throw new UsageException("--format gradescope is for one submission, not for --class");
    }
    if (arguments.has(COMMANDS) && !program.isEmpty()) {
      throw new UsageException("--commands and -- PROGRAM both say how to start it; give one");
    }
  }

  /** Some options mean nothing without another one. */
  private static void requireCompanions(Arguments arguments) {
    for (Option option : List.of(ONLY, RULINGS, RESUME, WRITEUP, UPLOAD)) {
      if (arguments.has(option) && !arguments.has(CLASS)) {
        throw new UsageException(option + " is about the rows of a class, so it needs --class");
      }
    }
    if (arguments.has(RESUME) && !arguments.has(REPORTS)) {
      throw new UsageException(
          "--resume finds the earlier rows in the folder of --reports, so give that too");
    }
    if (arguments.has(UPLOAD) && !arguments.has(REPORTS)) {
      throw new UsageException("--upload writes into the folder of --reports, so give that too");
    }
  }

  /** The paths that these options name. An option that was not given has none. */
  static List<Path> places(Arguments arguments, Option... options) {
    return Stream.of(options)
        .filter(arguments::has)
        .map(option -> path(arguments.text(option, "")))
        .toList();
  }

  /** The place of the class or the submission. None for a command after {@code --}. */
  static List<Path> graded(Arguments arguments) {
    return Stream.concat(
            places(arguments, CLASS).stream(),
            arguments.operands().stream().map(GradeOptions::path))
        .toList();
  }

  static ReportsFolder reportsFolder(Arguments arguments, Streams streams) {
    try {
      return new ReportsFolder(path(arguments.text(REPORTS, "")), streams::warn);
    } catch (IOException e) {
      throw arguments.invalid(REPORTS, "a folder that can be made and written");
    }
  }

  static Isolation isolation(Arguments arguments) {
    List<Path> shared =
        arguments.texts(SHARE).stream().map(name -> shared(name, arguments)).toList();
    List<Path> hidden = new ArrayList<>(graded(arguments));
    hidden.addAll(places(arguments, REPORTS, RULINGS, COMMANDS));
    Isolation.Kind ofSubmissions =
        arguments.has(NO_SANDBOX) ? Isolation.Kind.NO_SANDBOX : Isolation.Kind.SANDBOX;
    return new Isolation(
        arguments.program().isEmpty() ? ofSubmissions : Isolation.Kind.OWN_COMMAND, shared, hidden);
  }

  private static Path shared(String name, Arguments arguments) {
    Path shared = existing(name);
    String advice = "; put what the programs need into a folder of its own, and share that";
    for (Option option : List.of(RULINGS, COMMANDS)) {
      if (places(arguments, option).stream().anyMatch(file -> View.holds(shared, file))) {
        throw new UsageException(
            "--share " + name + " would show the file of " + option + " to every program" + advice);
      }
    }
    if (View.holds(shared, Path.of("/tmp"))) {
      throw new UsageException(
          "--share " + name + " holds /tmp, and each run has a /tmp of its own" + advice);
    }
    return shared;
  }

  static Path existing(String name) {
    if (!Sources.isFile(name)) {
      throw new InputException("no such file or folder: " + name);
    }
    return path(name);
  }

  static Path path(String name) {
    try {
      return Path.of(name).toAbsolutePath().normalize();
    } catch (InvalidPathException e) {
      throw new InputException("not a name for a file here: " + name);
    }
  }
}
