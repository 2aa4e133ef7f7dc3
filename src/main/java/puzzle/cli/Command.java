package puzzle.cli;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One thing that the program does. Its help is the resource {@code NAME.txt}. */
interface Command {
  String name();

  /** The options it takes, besides {@link Option#EVERYWHERE}. */
  List<Option> options();

  /** Does the work and returns the exit code. */
  int run(Arguments arguments, Streams streams);

  /** The command that this first argument selects. Any other argument selects solving. */
  static Optional<Command> named(String name) {
    return Optional.ofNullable(
        switch (name.toLowerCase(Locale.ROOT)) {
          case "check" -> new CheckCommand();
          case "compare" -> new CompareCommand();
          case "play" -> new PlayCommand();
          case "scramble" -> new ScrambleCommand();
          default -> null;
        });
  }
}
