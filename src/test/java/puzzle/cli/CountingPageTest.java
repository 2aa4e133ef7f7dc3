package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.board.Shape;
import puzzle.testing.Boards;
import puzzle.testing.Distances;
import puzzle.testing.Effort;
import puzzle.testing.Orders;

/** Students test their programs against the tables in counting.md, so each cell is tried here. */
class CountingPageTest {
  private static final Path PAGE = Path.of("src", "docs", "counting.md");

  @Test
  void theAssignmentsCounts() throws IOException {
    List<List<String>> table = table("| board | cutoff |");
    for (List<String> row : table.subList(2, table.size())) {
      boolean isSum = row.get(0).startsWith("all 706");
      String boards = isSum ? lines(Distances.of(3, 3).between(0, 10)) : row.get(0);
      for (int column = 3; column < row.size(); column++) {
        String out = solve(boards, table.get(0).get(column), "--max-depth=" + row.get(1));
        assertThat(sum(out, "enqueued")).as("%s", row).isEqualTo(row.get(column));
        if (!isSum) {
          assertThat(out.contains("\"cutoff\"") ? "not found" : sum(out, "moves"))
              .isEqualTo(row.get(2));
        }
      }
    }
  }

  @Test
  void otherHandoutsCounts() throws IOException {
    List<List<String>> table = table("| board | options |");
    String board = "";
    for (List<String> row : table.subList(2, table.size())) {
      board = row.get(0).equals("the same") ? board : row.get(0);
      String option = row.get(1).replaceFirst(" ", "=").replace("\"", "");
      for (int column = 2; column < row.size(); column++) {
        String out = solve(board, table.get(0).get(column), option.isEmpty() ? "-q" : option);
        assertThat(sum(out, "moves") + ", " + sum(out, "enqueued"))
            .as("%s", row)
            .isEqualTo(row.get(column));
      }
    }
  }

  @Test
  void theMeansThatAreSetBesideTheTextbooks() throws IOException {
    String tenAway = lines(new Distances(Board.blankFirst(Shape.of(3, 3)), 10).between(10, 10));
    List<Long> means = new ArrayList<>();
    for (String algorithm : List.of("astar1", "astar2")) {
      String out = solve(tenAway, algorithm, "--goal=blank-first");
      means.add(Math.round(Double.parseDouble(sum(out, "enqueued")) / out.lines().count()));
    }
    assertThat(Files.readString(PAGE).replaceAll("\\s+", " "))
        .contains("averages " + means.get(0) + " and " + means.get(1));
  }

  @Test
  void aRecursiveIdsCountsTheStatesThatOursTakes() throws IOException {
    Distances table = Distances.of(3, 3);
    for (List<Move> order : Effort.sample(Orders.ofMoves(), 2)) {
      String letters =
          order.stream().map(move -> move.name().substring(0, 1)).collect(Collectors.joining());
      for (Board start : Effort.sample(table.between(0, 8), 20)) {
        Result trace = Result.run("ids", start.toString(), "--order", letters, "--format=trace");
        assertThat(trace.lines())
            .filteredOn(line -> line.matches("(expand|skip|goal) .*"))
            .hasSize(new Recursion(table.goal(), order).callsFrom(start));
      }
    }
    var lrud = List.of(Move.LEFT, Move.RIGHT, Move.UP, Move.DOWN);
    int calls = new Recursion(table.goal(), lrud).callsFrom(Boards.board("* 1 3/4 2 5/7 8 6"));
    assertThat(Files.readString(PAGE).replaceAll("\\s+", " "))
        .contains("counts " + calls + " on the sample");
  }

  /** Iterative deepening as most students write it. It counts its calls. */
  private static final class Recursion {
    private final Board goal;
    private final List<Move> order;
    private int calls;

    Recursion(Board goal, List<Move> order) {
      this.goal = goal;
      this.order = order;
    }

    int callsFrom(Board start) {
      int limit = 0;
      while (!finds(start, start, limit)) {
        limit++;
      }
      return calls;
    }

    private boolean finds(Board board, Board parent, int limit) {
      calls++;
      Stream<Board> successors = order.stream().filter(board.moves()::contains).map(board::after);
      return board.equals(goal)
          || (limit > 0
              && successors.anyMatch(
                  next -> !next.equals(parent) && finds(next, board, limit - 1)));
    }
  }

  private static String lines(List<Board> boards) {
    return boards.stream().map(Board::toString).collect(Collectors.joining("\n"));
  }

  private static String solve(String boards, String algorithm, String option) {
    return Result.feed(boards, algorithm, option, "--batch", "--format=json").out();
  }

  private static String sum(String json, String field) {
    return Long.toString(
        Pattern.compile("\"" + field + "\":(\\d+)")
            .matcher(json)
            .results()
            .mapToLong(found -> Long.parseLong(found.group(1)))
            .sum());
  }

  /** The head, the rule and the rows of the table that begins so. */
  private static List<List<String>> table(String head) throws IOException {
    List<List<String>> table =
        Files.readAllLines(PAGE).stream()
            .dropWhile(line -> !line.startsWith(head))
            .takeWhile(line -> line.startsWith("|"))
            .map(line -> line.substring(1).replace("`", "").split("\\|"))
            .map(cells -> Stream.of(cells).map(String::strip).toList())
            .toList();
    assertThat(table).hasSizeGreaterThan(2);
    return table;
  }
}
