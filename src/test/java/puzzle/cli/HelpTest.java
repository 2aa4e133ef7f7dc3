package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.cli.Result.run;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HelpTest {
  static Stream<Command> commands() {
    return Stream.concat(Stream.of(new SolveCommand()), Command.tools().stream())
        .filter(each -> !(each instanceof HelpCommand));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void leadsWithExamplesAndNamesEveryOption(Command command) {
    String name = command instanceof SolveCommand ? "bfs" : command.toString();
    Result help = run(name, "--help");
    assertThat(help.exit()).isZero();
    assertThat(help.out()).containsSubsequence("Examples:", "Usage:", "Options:", "Exit codes");
    assertThat(help.lines()).allMatch(line -> line.length() <= 80 && !line.endsWith(" "));
    assertThat(command.options).allMatch(option -> help.out().contains(" " + option + " "));
    assertThat(List.of(run("help", name), run(name, "-help"), run(name, "-qh"))).containsOnly(help);
    assertThat(run(name, "-V").out()).matches("solver \\d+\\.\\d+\\.\\d+\n");
  }

  @Test
  void namesEveryAlgorithmAndCommand() {
    String help = run("help").out();
    assertThat(help).isEqualTo(run("-help").out());
    assertThat(Algorithm.values())
        .allSatisfy(
            each -> assertThat(help).containsPattern(each + " +\\Q" + each.description + "\\E"));
    assertThat(Command.tools()).allMatch(command -> help.contains("  solver " + command + " "));
  }
}
