package puzzle.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The things that the program does. The resource {@code NAME.txt} has the prose of each's help. */
enum Command {
  SOLVE("ALGORITHM [BOARD...]", "solve a board"),
  COMPARE("compare [BOARD...]", "the algorithms side by side"),
  CHECK("check BOARD [ANSWER]", "judge another program's output"),
  GRADE("grade [SUBMISSION]", "run and score a program, or a whole class"),
  SCRAMBLE("scramble", "make boards"),
  PLAY("play [BOARD]", "play in the terminal"),
  HELP("help [COMMAND]", "a command's examples and options");

  /** The commands that are asked for by name. */
  static final List<Command> TOOLS = List.of(values()).subList(1, values().length);

  final String synopsis;
  final String summary;

  Command(String synopsis, String summary) {
    this.synopsis = synopsis;
    this.summary = summary;
  }

  /** The command that this first argument selects. Any other argument selects solving. */
  static Optional<Command> named(String name) {
    for (Command command : TOOLS) {
      if (command.name().equalsIgnoreCase(name)) {
        return Optional.of(command);
      }
    }
    return Optional.empty();
  }

  /** Does the work and returns the exit code. */
  int run(Arguments arguments, Streams streams) {
    return switch (this) {
      case SOLVE -> SolveCommand.run(arguments, streams);
      case COMPARE -> CompareCommand.run(arguments, streams);
      case CHECK -> CheckCommand.run(arguments, streams);
      case GRADE -> GradeCommand.run(arguments, streams);
      case SCRAMBLE -> ScrambleCommand.run(arguments, streams);
      case PLAY -> PlayCommand.run(arguments, streams);
      case HELP -> HelpCommand.run(arguments, streams);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
