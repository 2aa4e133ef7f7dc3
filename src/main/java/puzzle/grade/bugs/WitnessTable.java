package puzzle.grade.bugs;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.output.Resources;

/**
 * The {@link Witnesses} of the usual tasks, since a full cover takes too long to wait for. A test
 * makes the table.
 */
final class WitnessTable {
  private WitnessTable() {}

  /**
   * The stored boards for this goal. A goal with the blank in the same cell gets the same boards
   * with their tiles renumbered, since few bugs depend on the numbers.
   */
  static Optional<List<Board>> lookUp(Family family, Board goal, int cutoff) {
    String key = key(family, cutoff);
    return Resources.text(WitnessTable.class, "witnesses.txt")
        .lines()
        .filter(line -> line.startsWith(key) && goal.shape().equals(UsualGoals.THREE_BY_THREE))
        .map(
            line ->
                Stream.of(line.substring(key.length()).split(" "))
                    .map(WitnessTable::board)
                    .toList())
        .filter(row -> row.get(0).blank() == goal.blank())
        .min(Comparator.comparing(row -> !row.get(0).equals(goal)))
        .map(
            row -> row.stream().skip(1).map(board -> renumbered(board, row.get(0), goal)).toList());
  }

  /** How a line of the table begins. The goal and its witnesses follow, as nine digits each. */
  static String key(Family family, int cutoff) {
    return family + ", cutoff " + cutoff + ": ";
  }

  static Board board(String digits) {
    return Board.of(
        UsualGoals.THREE_BY_THREE, digits.chars().map(Character::getNumericValue).toArray());
  }

  private static Board renumbered(Board board, Board from, Board to) {
    int[] homes = from.cellsByTile();
    return Board.of(
        to.shape(),
        IntStream.of(board.tilesByCell()).map(tile -> to.tileAt(homes[tile])).toArray());
  }
}
