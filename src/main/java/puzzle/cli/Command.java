package puzzle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import puzzle.output.Resources;

/** A thing that the program does, with its own options and its own help. */
public abstract class Command {
  /** The add-on's class, whose method {@code all} gives further commands. It may be absent. */
  private static final String ADD_ON = "puzzle.grade.cli.GraderCommands";

  final String synopsis;
  final String summary;
  final List<Option> options;

  /** The synopsis begins with the word that selects the command, as in {@code play [BOARD]}. */
  protected Command(String synopsis, String summary, List<Option> own) {
    this.synopsis = synopsis;
    this.summary = summary;
    options = new ArrayList<>(own);
    options.addAll(List.of(Option.GOAL, Option.SIZE, Option.QUIET, Option.HELP, Option.VERSION));
  }

  /** The command that this word selects. An algorithm's name selects none, and so solving. */
  static Optional<Command> named(String word) {
    return Algorithm.find(word).isPresent()
        ? Optional.empty()
        : among(own(), word).or(() -> among(added(), word));
  }

  private static Optional<Command> among(List<Command> commands, String word) {
    return commands.stream().filter(each -> each.toString().equalsIgnoreCase(word)).findFirst();
  }

  /** All commands that are asked for by name. */
  static List<Command> tools() {
    return Stream.concat(own().stream(), added().stream()).toList();
  }

  private static List<Command> own() {
    return List.of(
        new CompareCommand(), new ScrambleCommand(), new PlayCommand(), new HelpCommand());
  }

  private static List<Command> added() {
    try {
      return List.of((Command[]) Class.forName(ADD_ON).getMethod("all").invoke(null));
    } catch (ClassNotFoundException e) {
      return List.of();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Does the work and returns the exit code. */
  protected abstract int run(Arguments arguments, Streams streams);

  protected Arguments parse(List<String> args) {
    return Arguments.parse(this, args, List.of()).withKnownOptions();
  }

  /** The lines of its help that show how it is called. */
  protected List<String> usage() {
    return List.of(synopsis + " [OPTIONS]");
  }

  /** The rest of its help, from {@code NAME.txt}: the examples, the notes and the exit codes. */
  protected String prose() {
    return Resources.text(getClass(), this + ".txt");
  }

  @Override
  public String toString() {
    return synopsis.split(" ", 2)[0];
  }
}
