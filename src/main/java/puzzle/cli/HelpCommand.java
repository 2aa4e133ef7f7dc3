package puzzle.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import puzzle.search.Problem;

/** {@code solver help [COMMAND]} and {@code --help}: picocli's usage, led by examples. */
final class HelpCommand extends Command {
  HelpCommand() {
    super("help [COMMAND]", "a command's examples and options", List.of());
  }

  @Override
  protected int run(Arguments arguments, Streams streams) {
    Command topic = this;
    for (String name : arguments.operands()) {
      if (Command.named(name).isPresent()) {
        topic = Command.named(name).get();
      } else if (!name.equalsIgnoreCase("solve")) {
        Algorithm.named(name, Command.tools());
      }
    }
    streams.print(text(topic));
    return Exit.SUCCESS;
  }

  static String text(Command topic) {
    Command command = topic instanceof HelpCommand ? new SolveCommand() : topic;
    String[] prose = command.prose().split("---\n", -1);
    CommandSpec spec = CommandSpec.create().name("solver");
    spec.parser().separator(" ");
    command.options.forEach(option -> spec.addOption(option.describedSpec()));
    CommandLine commandLine = new CommandLine(spec);
    String notes =
        prose[1] + (command instanceof SolveCommand ? "\n" + tables(commandLine.getHelp()) : "");
    spec.usageMessage()
        .headerHeading(prose[0] + "\n")
        .synopsisHeading("Usage:\n")
        .customSynopsis(
            command.usage().stream().map(line -> "  solver " + line).toArray(String[]::new))
        .optionListHeading("\n" + notes + (notes.isEmpty() ? "" : "\n") + "Options:\n")
        .sortOptions(false)
        .footerHeading("\n" + prose[2]);
    return commandLine
        .getUsageMessage(Help.Ansi.OFF)
        .lines()
        .map(line -> line.stripTrailing() + "\n")
        .collect(Collectors.joining());
  }

  private static String tables(Help help) {
    Map<String, String> algorithms = new LinkedHashMap<>();
    for (Algorithm algorithm : Algorithm.values()) {
      boolean shortest = algorithm.usualSolver().findsShortest();
      int depth = algorithm.defaultDepth;
      algorithms.put(
          algorithm.toString(),
          algorithm.description
              + (depth == Problem.ANY_DEPTH ? "; no cutoff" : "; cutoff " + depth)
              + (shortest ? "" : "; not always shortest"));
    }
    Map<String, String> commands = new LinkedHashMap<>();
    Command.tools().forEach(tool -> commands.put("solver " + tool.synopsis, tool.summary));
    return "Algorithms:\n"
        + help.createTextTable(algorithms)
        + "\nOther commands:\n"
        + help.createTextTable(commands);
  }
}
