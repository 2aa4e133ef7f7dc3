package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.cli.Result.run;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HelpTest {
  @ParameterizedTest
  @EnumSource(names = "HELP", mode = EnumSource.Mode.EXCLUDE)
  void leadsWithExamplesAndNamesEveryOption(Command command) {
    String name = command == Command.SOLVE ? "bfs" : command.toString();
    Result help = run(name, "--help");
    assertThat(help.exit()).isZero();
    assertThat(help.out()).containsSubsequence("Examples:", "Usage:", "Options:", "Exit codes");
    assertThat(help.lines()).allMatch(line -> line.length() <= 80 && !line.endsWith(" "));
    assertThat(Option.values())
        .filteredOn(option -> option.belongsTo(command))
        .allMatch(option -> help.out().contains(" " + option + " "));
    assertThat(List.of(run("help", name), run(name, "-help"), run(name, "-qh"))).containsOnly(help);
    assertThat(run(name, "-V").out()).matches("solver \\d+\\.\\d+\\.\\d+\n");
  }

  @Test
  void namesEveryLanguage() {
    assertThat(run("help", "grade").out()).contains("in Python, Java, C++ or C.");
  }

  @Test
  void namesEveryAlgorithmAndCommand() {
    String help = run("help").out();
    assertThat(help).isEqualTo(run("-help").out());
    assertThat(Algorithm.values())
        .allSatisfy(
            each -> assertThat(help).containsPattern(each + " +\\Q" + each.description + "\\E"));
    assertThat(Command.TOOLS).allMatch(command -> help.contains("  solver " + command + " "));
  }
}
