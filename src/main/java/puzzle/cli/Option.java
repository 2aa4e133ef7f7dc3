package puzzle.cli;

import static puzzle.cli.Command.CHECK;
import static puzzle.cli.Command.COMPARE;
import static puzzle.cli.Command.GRADE;
import static puzzle.cli.Command.PLAY;
import static puzzle.cli.Command.SCRAMBLE;
import static puzzle.cli.Command.SOLVE;

import java.util.List;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Every option: how it is written, what it does, and which commands take it. The parser and the
 * help are both made from these, in this order. A flag that means one thing to one command and
 * another to the next has an entry for each meaning.
 */
@SuppressWarnings("ImmutableEnumChecker") // the lists are unmodifiable
enum Option {
  CLASS("--class=FOLDER|ZIP", "grade every submission in it", GRADE),
  ALGORITHMS(
      "--algorithms=LIST", "which to run (default " + Algorithm.COURSE + ")", COMPARE, GRADE),
  POINTS(
      "--points=LIST",
      "the points of each algorithm (default 10, or 7.5 if it has a heuristic)",
      GRADE),
  BOARDS("--boards=N|all|FILE", "the boards for each algorithm (default 24, or 36 for A*)", GRADE),
  RUBRIC(
      "--rubric=FILE|boards",
      "a file of other costs, such as backwards 25%%; or boards, to score by the share of boards passed",
      GRADE),
  ONLY("--only=NAME", "grade just this row of the class; may be repeated", GRADE),
  TIMEOUT("--timeout=SECONDS", "how long one run may take (default 10)", GRADE),
  JOBS("--jobs=N", "how many runs at a time (default: one a core, or 1 for PROGRAM)", GRADE),
  COMMANDS(
      "--commands=FILE", "how to start the submissions that grade cannot start by itself", GRADE),
  SHARE(
      "--share=PATH",
      "let the submissions read this file or folder, such as a script of --commands; may be repeated",
      GRADE),
  NO_SANDBOX("--no-sandbox", "run the submissions with all your own rights", GRADE),
  REPORTS(
      "--reports=FOLDER",
      "also write each submission's report there, and the output of its failing runs",
      GRADE),
  RULINGS(
      "--rulings=FILE",
      "your own decisions on rows of the class, as in ada/kdmrtwbz,ids,8,Nearly right; todo.csv among the reports has the lines to fill in",
      GRADE),
  WRITEUP(
      "--writeup=POINTS",
      "add a write-up that is worth this much; you give its points in --rulings",
      GRADE),
  UPLOAD(
      "--upload=COLUMN",
      "with --reports: write the files for Canvas or Blackboard, for this column of the site's gradebook",
      GRADE),
  RESUME("--resume", "with --reports: do not run a student again if nothing has changed", GRADE),
  ANY_LENGTH("--any-length", "accept a legal path that is not the shortest", CHECK),
  MOVES(
      "--moves=N|A..B",
      "the length of the optimal solution (default: any solvable board, all equally likely)",
      SCRAMBLE),
  START_MOVES("--moves=N|A..B", "without BOARD: how far from the goal (default 10)", PLAY),
  COUNT("--count=K|all", "how many different boards (default 1)", SCRAMBLE),
  SEED("--seed=S", "the same seed always gives the same boards", SCRAMBLE, PLAY, GRADE),
  UNSOLVABLE("--unsolvable", "boards that cannot reach the goal", SCRAMBLE),
  MAX_DEPTH("--max-depth=N|none", "the cutoff (default: the algorithm's own)", SOLVE, COMPARE),
  SET_DEPTH("--max-depth=N|none", "the cutoff that answers must obey (default 10)", CHECK, GRADE),
  GOAL(
      "--goal=BOARD",
      "the goal: a board, blank-first or snail (default: tiles in order, blank last)"),
  ORDER(
      "--order=LETTERS",
      "the order in which the blank's moves are tried (default UDLR)",
      SOLVE,
      COMPARE),
  SIZE("--size=RxC", "rows by columns, where no board shows them"),
  ANSWER_FORMAT(SOLVE, "text", "count", "moves", "udlr", "trace", "json", "html"),
  TABLE_FORMAT(COMPARE, "text", "csv"),
  VERDICT_FORMAT(CHECK, "text", "json"),
  GRADE_FORMAT(GRADE, "text", "csv", "json", "gradescope"),
  BATCH("--batch", "many boards, from standard input or from files", SOLVE, COMPARE),
  TIME("--time", "add milliseconds, which differ from run to run", COMPARE),
  MAX_STATES(
      "--max-states=N",
      "give up on a search once more than N states are enqueued",
      SOLVE,
      COMPARE,
      CHECK),
  QUIET("-q --quiet", "no hints or progress; warnings are still shown"),
  HELP("-h -help --help", "show this help"),
  VERSION("-V --version", "show the version");

  /** The long one is last. */
  private final List<String> names;

  /** What to call the value; empty for an option that takes none. */
  private final String label;

  private final String description;

  /** The legal values, if they are a few words. The first is the default. */
  private final List<String> choices;

  /** Empty if every command takes it. */
  private final List<Command> commands;

  Option(String usage, String description, Command... commands) {
    this(usage, description, List.of(), List.of(commands));
  }

  /** A command's {@code --format}. */
  Option(Command command, String... formats) {
    this("--format=FORMAT", "", List.of(formats), List.of(command));
  }

  Option(String usage, String description, List<String> choices, List<Command> commands) {
    String[] parts = usage.split("=", -1);
    this.names = List.of(parts[0].split(" ", -1));
    this.label = parts.length == 1 ? "" : parts[1];
    this.description = description;
    this.choices = choices;
    this.commands = commands;
  }

  boolean belongsTo(Command command) {
    return commands.isEmpty() || commands.contains(command);
  }

  List<String> names() {
    return names;
  }

  List<String> choices() {
    return choices;
  }

  OptionSpec spec() {
    OptionSpec.Builder builder = OptionSpec.builder(names.toArray(new String[0]));
    return label.isEmpty()
        ? builder.arity("0").build()
        : builder
            .paramLabel(label)
            .type(this == ONLY || this == SHARE ? String[].class : String.class)
            .build();
  }

  /** The spec with its description, which only help needs. */
  OptionSpec describedSpec() {
    String text = description + String.join(", ", choices).replaceFirst(",", " (default),");
    return spec().toBuilder().description(text).build();
  }

  @Override
  public String toString() {
    return names.get(names.size() - 1);
  }
}
