package puzzle.grade.call;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.grade.language.Installation;
import puzzle.grade.process.Program;

/**
 * One way to hand a program an algorithm's name and a board.
 *
 * @param blank how the blank is written
 */
public record Invocation(Program program, Channel channel, String blank, Spelling spelling) {
  /** Where the board goes, in the order in which these are tried. */
  enum Channel {
    GRID_ON_INPUT("", "a grid on standard input"),
    LINE_ON_INPUT("", "one line on standard input"),
    LINE_IN_FILE("{file}", "one line in a file"),
    ONE_ARGUMENT("{board}", "one argument"),
    TILE_ARGUMENTS("{tiles}", "a tile an argument"),
    GRID_IN_FILE("{file}", "a grid in a file"),
    TILES_ON_INPUT("", "a tile a line on standard input"),
    LINE_IN_FILE_FIRST("{file}", "one line in a file, named before the algorithm"),
    GRID_IN_FILE_FIRST("{file}", "a grid in a file, named before the algorithm"),
    PLACED("", "placed by the command");

    /** What is appended to the command. */
    private final String argument;

    private final String description;

    Channel(String argument, String description) {
      this.argument = argument;
      this.description = description;
    }

    private boolean comesFirst() {
      return this == LINE_IN_FILE_FIRST || this == GRID_IN_FILE_FIRST;
    }
  }

  /** How the algorithm's name is written. */
  enum Spelling {
    PLAIN,
    CAPITALS,
    CAPITAL_FIRST,
    /** A name that means nothing, which only a bare {@code else} takes. */
    NONSENSE;

    static final List<Spelling> REAL = List.of(PLAIN, CAPITALS, CAPITAL_FIRST);

    private String of(String name) {
      return switch (this) {
        case PLAIN -> name;
        case CAPITALS -> name.toUpperCase(Locale.ROOT);
        case CAPITAL_FIRST -> Character.toUpperCase(name.charAt(0)) + name.substring(1);
        case NONSENSE -> "xyzzy";
      };
    }
  }

  /** The file in a command that repeats a run. Not board.txt, which may be somebody's own. */
  private static final String FILE_TO_REPEAT = "failing-board.txt";

  /** Every way that is worth trying for a program, the likeliest first. */
  static List<Invocation> allFor(Program program) {
    boolean placed =
        Stream.of("{file}", "{board}", "{tiles}").anyMatch(each -> holds(program, each));
    List<Invocation> invocations = new ArrayList<>();
    for (Spelling spelling : Spelling.REAL) {
      for (Channel channel : Channel.values()) {
        if (placed == (channel == Channel.PLACED)
            && !(channel.comesFirst() && holds(program, "{algorithm}"))) {
          invocations.add(new Invocation(program, channel, "*", spelling));
          invocations.add(new Invocation(program, channel, "0", spelling));
        }
      }
    }
    return invocations;
  }

  private static boolean holds(Program program, String placeholder) {
    return program.words().stream().anyMatch(word -> word.contains(placeholder));
  }

  /** Whether this way is tried only once the usual ones have failed for every program. */
  boolean isRare() {
    return spelling == Spelling.CAPITAL_FIRST
        || channel == Channel.TILES_ON_INPUT
        || channel.comesFirst();
  }

  boolean givesFile() {
    return channel.argument.equals("{file}");
  }

  Invocation spelled(Spelling other) {
    return new Invocation(program, channel, blank, other);
  }

  Installation.Order request(String algorithm, Board board, Board goal) {
    boolean piped = channel.argument.isEmpty() && channel != Channel.PLACED;
    String input =
        switch (channel) {
          case GRID_ON_INPUT, GRID_IN_FILE, GRID_IN_FILE_FIRST -> text(board, "\n") + "\n";
          case TILES_ON_INPUT -> text(board, " ").replace(' ', '\n') + "\n";
          default -> text(board, " ") + (piped ? "\n" : "");
        };
    return new Installation.Order(file -> filled(algorithm, board, goal, file), input, piped);
  }

  private String text(Board board, String betweenRows) {
    return board.toString().replace("/", betweenRows).replace("*", blank);
  }

  private Program filled(String algorithm, Board board, Board goal, String file) {
    List<String> template = new ArrayList<>(program.words());
    if (!holds(program, "{algorithm}")) {
      template.add("{algorithm}");
    }
    if (!channel.argument.isEmpty()) {
      template.add(template.size() - (channel.comesFirst() ? 1 : 0), channel.argument);
    }
    Placeholders values =
        new Placeholders(
            Map.of(
                "{algorithm}", List.of(spelling.of(algorithm)),
                "{file}", List.of(file),
                "{board}", List.of(text(board, " ")),
                "{tiles}", List.of(text(board, " ").split(" ", -1)),
                "{goal}", List.of(text(goal, " "))));
    List<String> words =
        program.isShell()
            ? List.of(values.inShell(String.join(" ", template)))
            : values.inWords(template);
    return new Program(program.folder(), words, program.isShell(), program.build());
  }

  /** The run as a line for a POSIX shell, from the submission's root. */
  public String toRepeat(String algorithm, Board board, Board goal) {
    Installation.Order request = request(algorithm, board, goal);
    String command = line(request.program().apply(FILE_TO_REPEAT));
    String input = "printf " + Placeholders.quoted(request.input().replace("\n", "\\n"));
    if (request.piped()) {
      command = input + " | " + (program.isShell() ? "(" + command + ")" : command);
    } else if (command.contains(FILE_TO_REPEAT)) {
      command = input + " > " + FILE_TO_REPEAT + "; " + command;
    }
    if (!program.folder().isEmpty()) {
      command = "(cd " + Placeholders.quoted(program.folder()) + "; " + command + ")";
    }
    return program.build().isEmpty()
        ? command
        : Placeholders.line(program.build()) + "; " + command;
  }

  /** The program, as a person would name it. */
  public String programName() {
    return line(program) + (program.folder().isEmpty() ? "" : " (in " + program.folder() + ")");
  }

  private static String line(Program program) {
    return program.isShell() ? program.words().get(0) : Placeholders.line(program.words());
  }

  public String description() {
    return programName()
        + "; the board is "
        + channel.description
        + ", with "
        + blank
        + " for the blank"
        + (spelling == Spelling.CAPITALS ? "; the algorithm is in capitals" : "")
        + (spelling == Spelling.CAPITAL_FIRST ? "; the algorithm has a capital first letter" : "");
  }
}
