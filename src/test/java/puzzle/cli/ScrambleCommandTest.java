package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.cli.Result.feed;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import puzzle.board.Board;
import puzzle.testing.Boards;
import puzzle.testing.Distances;

class ScrambleCommandTest {
  @Test
  void listsEveryBoardAtTheseDistances() {
    assertThat(boards("--moves 0..10 --count all"))
        .containsExactlyInAnyOrderElementsOf(Distances.of(3, 3).between(0, 10));
    assertThat(boards("--moves 31..99 --count 2"))
        .containsExactlyInAnyOrderElementsOf(Distances.of(3, 3).between(31, 31));
    assertThat(boards("--size 2x3 --count 360"))
        .containsExactlyInAnyOrderElementsOf(Distances.of(2, 3).boards());
  }

  @Test
  void aRangeGivesEveryLengthAndNoBoardTwice() {
    assertThat(boards("--moves 1..6 --count 60 --seed 1"))
        .hasSize(60)
        .doesNotHaveDuplicates()
        .extracting(Distances.of(3, 3)::to)
        .containsOnly(1, 2, 3, 4, 5, 6);
  }

  @ParameterizedTest
  @CsvSource({"4x4,24", "3x4,27", "5x5,19", "16x16,12"})
  void distancesTooGreatToListAreExactToo(String size, String moves) {
    Result made =
        scramble("--count 15 --seed 2 --goal blank-first --size " + size + " --moves " + moves);
    assertThat(made.lines()).hasSize(15).doesNotHaveDuplicates();
    assertThat(
            feed(
                    made.out(),
                    "astar2 --batch --max-depth none --goal blank-first --format count".split(" "))
                .lines())
        .containsOnly(moves);
  }

  @Test
  void unsolvableBoardsAreSoForTheGivenGoal() {
    Distances table = new Distances(Boards.board("2 1/3 4/5 *"), 99);
    assertThat(boards("--unsolvable --count all --goal 21/34/50"))
        .hasSize(360)
        .doesNotHaveDuplicates()
        .allMatch(board -> table.to(board) < 0);
    assertThat(boards("--unsolvable --count 50 --goal 21/34/50"))
        .allMatch(board -> table.to(board) < 0);
  }

  @Test
  void drawsEverySolvableBoardAboutEquallyOften() {
    Map<String, Long> counts =
        IntStream.range(0, 1200)
            .mapToObj(seed -> scramble("--size 2x2 --seed " + seed).out())
            .collect(Collectors.groupingBy(grid -> grid, Collectors.counting()));
    assertThat(counts).hasSize(12);
    assertThat(counts.values()).allMatch(count -> count > 65 && count < 135);
  }

  /** A promise to users: these must never change. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--size 3x3|2 3 4/* 5 1/6 7 8|* 1 4/5 2 3/6 7 8",
        "--size 4x4 --unsolvable|14 3 11 */5 10 6 7/12 4 2 9/15 8 1 13|3 6 9 10/2 1 15 11/7 5 12 14/* 4 8 13",
        "--moves 10|4 1 3/7 * 2/5 8 6|1 2 3/5 8 7/4 6 *",
        "--size 2x3 --moves 3..20|1 5 2/* 4 3|5 3 4/1 2 *",
        "--size 4x4 --moves 12|1 2 3 4/5 6 7 */14 13 11 8/9 15 10 12|1 2 3 4/9 5 7 */13 10 12 8/14 6 11 15",
        "--size 4x4 --moves 30|6 1 8 3/10 2 4 11/5 7 9 12/13 * 15 14|2 3 6 4/9 8 15 11/1 5 12 14/10 * 13 7",
        "--size 3x6 --moves 25|7 1 16 3 4 6/2 * 14 10 5 17/13 9 8 15 12 11|14 2 1 4 5 6/7 * 3 11 12 17/13 9 8 15 10 16"
      })
  void aSeedGivesTheSameBoardsInEveryRelease(String options, String first, String second) {
    assertThat(scramble("--seed 7 --count 2 " + options).lines()).containsExactly(first, second);
  }

  @Test
  void oneBoardIsAGrid() {
    assertThat(scramble("--moves 0").out()).isEqualTo("1 2 3\n4 5 6\n7 8 *\n");
  }

  @ParameterizedTest
  @CsvSource({
    "--moves 32, the most is 31",
    "--moves 2 --count 5, only 4 such boards exist",
    "--count 181441, only 181440 solvable",
    "--size 4x4 --count 2000001, only 2000000",
    "--size 4x4 --count all, needs --moves",
    "--size 4x4 --moves 81, at most 65",
    "--size 5x5 --moves 45 --count 101, only 100",
    "--size 16x16 --moves 30 --count all, --count all reaches",
    "--moves 3 --unsolvable, contradict",
    "--moves 5..3, --moves takes",
    "--count 0, --count takes",
    "--seed x, --seed takes",
    "10, options only"
  })
  void refusesWithTheLimitNamed(String options, String cause) {
    scramble(options).assertRefused(cause);
  }

  private static Result scramble(String options) {
    return Result.run(("scramble " + options).split(" "));
  }

  private static List<Board> boards(String options) {
    return scramble(options).lines().stream().map(Boards::board).toList();
  }
}
