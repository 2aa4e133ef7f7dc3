package puzzle.cli;

import java.util.List;
import java.util.Optional;
import puzzle.input.InputException;
import puzzle.output.Resources;
import puzzle.scramble.Refusal;

/** The entry point: picks the command, has picocli parse its arguments, and reports any fault. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // Spares picocli the search for classes that this program never needs.
    System.setProperty("picocli.converters.excludes", "java.*");
    System.setProperty("picocli.disable.closures", "true");
    System.exit(run(args, Streams.standard()));
  }

  /** Runs one command line and returns its exit code. Nothing is thrown. */
  static int run(String[] args, Streams streams) {
    Optional<Command> tool = args.length == 0 ? Optional.empty() : Command.named(args[0]);
    Command command = tool.isPresent() ? tool.get() : new SolveCommand();
    List<String> rest = List.of(args).subList(tool.isPresent() ? 1 : 0, args.length);
    try {
      int exit = dispatch(command, rest, streams);
      streams.flush();
      return exit;
    } catch (InputException | UsageException e) {
      String cause = String.valueOf(e.getMessage());
      boolean lacksBatch =
          cause.contains(InputException.OR_BATCH) && !command.options.contains(Option.BATCH);
      streams.error(lacksBatch ? cause.replace(InputException.OR_BATCH, "") : cause);
      return Exit.BAD_INPUT;
    } catch (WriteFailure e) {
      if (!e.isClosedPipe()) {
        streams.error(e.advice());
      }
    } catch (OutOfMemoryError e) {
      streams.error("out of memory; give Java more, as in java -Xmx2g -jar solver.jar");
    } catch (RuntimeException | Error e) {
      if (e instanceof Refusal) { // in a catch clause, every run would have to load the class
        streams.error(String.valueOf(e.getMessage()));
        return Exit.BAD_INPUT;
      }
      streams.error("internal fault (" + e + "); please report it with the command and its input");
    }
    return Exit.UNFINISHED;
  }

  private static int dispatch(Command command, List<String> args, Streams streams) {
    Arguments arguments = command.parse(args);
    if (arguments.has(Option.HELP)) {
      streams.print(HelpCommand.text(command));
    } else if (arguments.has(Option.VERSION)) {
      streams.print(Resources.text(Main.class, "/puzzle/version.txt"));
    } else {
      return command.run(arguments, streams.withHints(!arguments.has(Option.QUIET)));
    }
    return Exit.SUCCESS;
  }
}
