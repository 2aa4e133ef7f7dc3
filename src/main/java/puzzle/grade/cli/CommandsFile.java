package puzzle.grade.cli;

import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import puzzle.cli.Arguments;
import puzzle.cli.Sources;
import puzzle.input.InputException;
import puzzle.input.LineReader;
import puzzle.input.UserText;

/** {@code --commands}: on each line a submission's name, a tab, and the command that starts it. */
final class CommandsFile {
  private static final int MAX_MEBIBYTES = 1;

  private final Map<String, String> byName = new LinkedHashMap<>();

  private CommandsFile() {}

  /** Without the option there are no commands. */
  static CommandsFile of(Arguments arguments) {
    CommandsFile commands = new CommandsFile();
    return arguments.has(GraderOption.COMMANDS)
        ? Sources.read(arguments.text(GraderOption.COMMANDS, ""), commands::addAll)
        : commands;
  }

  private CommandsFile addAll(InputStream in) {
    LineReader lines = new LineReader(in, MAX_MEBIBYTES);
    for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
      add(line.get().strip(), lines.number());
    }
    return this;
  }

  private void add(String line, int number) {
    if (line.isEmpty() || line.startsWith("#")) {
      return;
    }
    String[] parts = line.split("\t", 2);
    if (parts.length < 2) {
      throw new InputException("expected a name, a tab and a command, but there is no tab between")
          .orAt(number);
    }
    if (byName.put(parts[0].strip(), parts[1].strip()) != null) {
      throw new InputException("a second command for " + UserText.quote(parts[0])).orAt(number);
    }
  }

  Optional<String> commandFor(String submission) {
    return Optional.ofNullable(byName.get(submission));
  }

  List<String> namesOutside(List<String> submissions) {
    return byName.keySet().stream().filter(name -> !submissions.contains(name)).toList();
  }
}
