package puzzle.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.CommandSpec;
import puzzle.grade.language.Languages;
import puzzle.grade.task.Rubric;
import puzzle.output.Resources;
import puzzle.search.Problem;
import puzzle.search.SuccessorOrder;

/** {@code solver help [COMMAND]} and {@code --help}: picocli's usage, led by examples. */
final class HelpCommand {
  private HelpCommand() {}

  static int run(Arguments arguments, Streams streams) {
    Command topic = Command.SOLVE;
    for (String name : arguments.operands()) {
      if (Command.named(name).isPresent()) {
        topic = Command.named(name).get();
      } else if (!name.equalsIgnoreCase(Command.SOLVE.toString())) {
        Algorithm.named(name, Command.TOOLS);
      }
    }
    streams.print(usage(topic));
    return Exit.SUCCESS;
  }

  /** A command's resource has three parts: the examples, the notes and the exit codes. */
  static String usage(Command topic) {
    Command command = topic == Command.HELP ? Command.SOLVE : topic;
    String[] prose = Resources.text(Main.class, command + ".txt").split("---\n", -1);
    CommandSpec spec = CommandSpec.create().name("solver");
    spec.parser().separator(" ");
    Stream.of(Option.values())
        .filter(option -> option.belongsTo(command))
        .forEach(option -> spec.addOption(option.describedSpec()));
    CommandLine commandLine = new CommandLine(spec);
    String notes =
        switch (command) {
          case SOLVE -> prose[1] + "\n" + tables(commandLine.getHelp());
          case GRADE ->
              prose[1].replace("{languages}", Languages.inWords())
                  + Rubric.table().replace("%", "%%");
          default -> prose[1];
        };
    spec.usageMessage()
        .headerHeading(prose[0] + "\n")
        .synopsisHeading("Usage:\n")
        .customSynopsis(synopses(command))
        .optionListHeading("\n" + notes + (notes.isEmpty() ? "" : "\n") + "Options:\n")
        .sortOptions(false)
        .footerHeading("\n" + prose[2]);
    return commandLine
        .getUsageMessage(Help.Ansi.OFF)
        .lines()
        .map(line -> line.stripTrailing() + "\n")
        .collect(Collectors.joining());
  }

  private static String[] synopses(Command command) {
    String usual = "  solver " + command.synopsis + " [OPTIONS]";
    return command == Command.GRADE
        ? new String[] {usual, "  solver grade [OPTIONS] -- PROGRAM [ARG...]"}
        : new String[] {usual};
  }

  private static String tables(Help help) {
    Map<String, String> algorithms = new LinkedHashMap<>();
    for (Algorithm algorithm : Algorithm.values()) {
      boolean shortest = algorithm.solver(SuccessorOrder.USUAL).findsShortest();
      int depth = algorithm.defaultDepth;
      algorithms.put(
          algorithm.toString(),
          algorithm.description
              + (depth == Problem.ANY_DEPTH ? "; no cutoff" : "; cutoff " + depth)
              + (shortest ? "" : "; not always shortest"));
    }
    Map<String, String> commands = new LinkedHashMap<>();
    Command.TOOLS.forEach(tool -> commands.put("solver " + tool.synopsis, tool.summary));
    return "Algorithms:\n"
        + help.createTextTable(algorithms)
        + "\nOther commands:\n"
        + help.createTextTable(commands);
  }
}
