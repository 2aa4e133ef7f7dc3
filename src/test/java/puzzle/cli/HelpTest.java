package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.cli.Result.run;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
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

  @ParameterizedTest
  @MethodSource("commands")
  void noLineOfProseIsWrappedAgain(Command command) {
    List<String> written =
        command.prose().replace("%%", "%").lines().filter(line -> !line.equals("---")).toList();
    assertThat(HelpCommand.text(command).lines()).containsSubsequence(written);
  }

  @Test
  void theTypistsPromptFitsEightyColumns() throws IOException {
    PipedOutputStream keys = new PipedOutputStream();
    InputStream nothingYet = new PipedInputStream(keys);
    keys.close();
    Result typed = Result.feed(nothingYet, new ByteArrayOutputStream(), () -> true, "bfs");
    assertThat(typed.err()).startsWith("Type the board");
    assertThat(typed.err().lines()).allMatch(line -> line.length() <= 80);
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
