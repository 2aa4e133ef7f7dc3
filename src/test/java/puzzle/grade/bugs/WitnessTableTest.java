package puzzle.grade.bugs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Boards.board;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import puzzle.board.Board;
import puzzle.testing.Effort.Exhaustive;

class WitnessTableTest {
  private static final Path TABLE = Path.of("src/main/resources/puzzle/grade/bugs/witnesses.txt");

  /** A bound on the time that this test takes. */
  private static final long STATES_FOR_THE_TABLE = 150_000_000;

  /** With {@code -Drewrite} the table is brought up to date. */
  @Test
  @Exhaustive
  void theStoredWitnessesAreUpToDate() throws IOException {
    record Row(Family family, Board goal, int cutoff) {}
    Board usual = board("1 2 3/4 5 6/7 8 *");
    List<Row> rows = new ArrayList<>();
    for (Board goal :
        Stream.concat(Stream.of(usual), UsualGoals.besides(usual).stream()).toList()) {
      Stream.of(Family.values()).forEach(family -> rows.add(new Row(family, goal, 10)));
    }
    Stream.of(Family.values()).forEach(family -> rows.add(new Row(family, usual, 12)));
    String fresh =
        rows.parallelStream()
            .map(
                row ->
                    WitnessTable.key(row.family, row.cutoff)
                        + Stream.concat(
                                Stream.of(row.goal),
                                Witnesses.find(
                                    row.family, row.goal, row.cutoff, STATES_FOR_THE_TABLE)
                                    .stream())
                            .map(each -> each.toString().replaceAll("[ /]", "").replace('*', '0'))
                            .collect(joining(" "))
                        + "\n")
            .collect(joining());
    if (System.getProperty("rewrite") != null) {
      Files.writeString(TABLE, fresh);
    }
    assertThat(TABLE)
        .as("stale; run mvn test -Dexhaustive -Drewrite -Dtest=WitnessTableTest")
        .hasContent(fresh);
  }
}
