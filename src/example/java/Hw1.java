import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;

/** A student's {@code ids} with the commonest bug, for the manual's example of a report. */
public final class Hw1 {
  private static final String GOAL = "12345678*";
  private static final List<String> PATH = new ArrayList<>();
  private static int enqueued;

  private Hw1() {}

  public static void main(String[] args) {
    String start = new Scanner(System.in).useDelimiter("\\A").next().replaceAll("\\s", "");
    for (int limit = 0; limit <= 10; limit++) {
      if (search(start, limit, new HashSet<>())) {
        PATH.forEach(board -> System.out.println(board.replaceAll("(.)(.)(.)", "$1 $2 $3\n")));
        System.out.println("Number of moves = " + (PATH.size() - 1));
        System.out.println("Number of states enqueued = " + enqueued);
        return;
      }
    }
    System.out.println("No solution found.");
  }

  private static boolean search(String board, int limit, Set<String> visited) {
    enqueued++;
    boolean found = board.equals(GOAL);
    if (!found && limit > 0 && visited.add(board)) { // the bug
      found = successors(board).stream().anyMatch(next -> search(next, limit - 1, visited));
    }
    if (found) {
      PATH.add(0, board);
    }
    return found;
  }

  private static List<String> successors(String board) {
    List<String> successors = new ArrayList<>();
    int blank = board.indexOf('*');
    for (int cell : new int[] {blank - 3, blank + 3, blank - 1, blank + 1}) {
      if (cell >= 0 && cell < 9 && (cell / 3 == blank / 3 || cell % 3 == blank % 3)) {
        char[] tiles = board.toCharArray();
        tiles[blank] = tiles[cell];
        tiles[cell] = '*';
        successors.add(new String(tiles));
      }
    }
    return successors;
  }
}
