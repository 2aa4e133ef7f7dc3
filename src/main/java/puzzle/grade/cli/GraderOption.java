package puzzle.grade.cli;

import static puzzle.cli.Option.ALGORITHMS;
import static puzzle.cli.Option.REPEATS;

import java.util.ArrayList;
import java.util.List;
import puzzle.cli.Option;

/** The options of {@code grade}. */
final class GraderOption {
  static final Option GRADE_FORMAT = Option.format("text", "csv", "json", "gradescope");

  /** Each option below adds itself. */
  static final List<Option> ALL = new ArrayList<>(List.of(ALGORITHMS, GRADE_FORMAT, Option.SEED));

  static final Option CLASS = option("--class=FOLDER|ZIP", "grade every submission in it");
  static final Option POINTS =
      option(
          "--points=LIST",
          "the points of each algorithm (default 10, or 7.5 if it has a heuristic)");
  static final Option BOARDS =
      option("--boards=N|all|FILE", "the boards for each algorithm (default 24, or 36 for A*)");
  static final Option RUBRIC =
      option(
          "--rubric=FILE|boards",
          "a file of other costs, such as backwards 25%%; or boards, to score by the share of boards passed");
  static final Option ONLY = option("--only=NAME", "grade just this row of the class" + REPEATS);
  static final Option TIMEOUT =
      option("--timeout=SECONDS", "how long one run may take (default 10)");
  static final Option JOBS =
      option("--jobs=N", "how many runs at a time (default: one a core, or 1 for PROGRAM)");
  static final Option COMMANDS =
      option("--commands=FILE", "how to start the submissions that grade cannot start by itself");
  static final Option SHARE =
      option(
          "--share=PATH",
          "let the submissions read this file or folder, such as a script of --commands" + REPEATS);
  static final Option NO_SANDBOX =
      option("--no-sandbox", "run the submissions with all your own rights");
  static final Option REPORTS =
      option(
          "--reports=FOLDER",
          "also write each submission's report there, and the output of its failing runs");
  static final Option RULINGS =
      option(
          "--rulings=FILE",
          "your own decisions on rows of the class, as in ada/kdmrtwbz,ids,8,Nearly right; todo.csv among the reports has the lines to fill in");
  static final Option WRITEUP =
      option(
          "--writeup=POINTS",
          "add a write-up that is worth this much; you give its points in --rulings");
  static final Option UPLOAD =
      option(
          "--upload=COLUMN",
          "with --reports: write the files for Canvas or Blackboard, for this column of the site's gradebook");
  static final Option RESUME =
      option("--resume", "with --reports: do not run a student again if nothing has changed");
  static final Option SET_DEPTH =
      option("--max-depth=N|none", "the cutoff that answers must obey (default 10)");

  private GraderOption() {}

  private static Option option(String usage, String description) {
    Option option = Option.of(usage, description);
    ALL.add(option);
    return option;
  }
}
