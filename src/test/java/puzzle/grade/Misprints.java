package puzzle.grade;

import static puzzle.grade.Course.FAILURE;
import static puzzle.grade.Course.USUAL_GOAL;
import static puzzle.grade.Course.answer;
import static puzzle.grade.Course.crashes;
import static puzzle.grade.Course.hangs;
import static puzzle.grade.Course.isFar;
import static puzzle.grade.Course.prints;
import static puzzle.grade.Course.right;
import static puzzle.grade.WrongPrograms.ALL;
import static puzzle.grade.WrongPrograms.program;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.testing.Boards;
import puzzle.testing.Distances;

/**
 * Programs whose search is right or nearly so, and whose boards or calls mislead. They join the
 * {@link WrongPrograms}.
 */
final class Misprints {
  private static final Distances TABLE = Distances.of(3, 3);

  private Misprints() {}

  static void addAll() {
    program(
        "blank-as-a-space",
        "bfs",
        board -> prints(right(board).replace('*', ' ').replaceAll(" +\n", "\n")));
    program("blank-as-nothing", "bfs", board -> prints(right(board).replace("*", "")));
    program("blank-left-out", "bfs", board -> prints(right(board).replaceAll("\\* ?", "")));
    program(
        "move-is-diagonal",
        "bfs",
        board ->
            prints(
                answer(
                    bfs(
                        board,
                        (rows, columns) ->
                            Math.abs(rows) + Math.abs(columns) == 1 || (rows == 1 && columns == 1)),
                    9999)));
    program(
        "last-board-of-each-depth",
        "astar2",
        board ->
            prints(isFar(board) ? FAILURE : answer(withASibling(TABLE.firstPathFrom(board)), 30)));
    program(
        "exit-at-the-first-limit",
        "ids",
        board -> prints(TABLE.to(board) == 0 ? right(board) : FAILURE));
    program(
        "hang-beside-a-late-cutoff",
        "astar2",
        board ->
            TABLE.to(board) == 9
                ? hangs("")
                : prints(TABLE.to(board) < 0 ? FAILURE : answer(TABLE.firstPathFrom(board), 30)));
    program(
        "count-beside-the-word-or",
        "bfs",
        board ->
            prints(
                right(board)
                    .replaceAll("Number of moves = .*", "Depth or number of moves needed: 55")));
    addThoseWithTheirOwnCourse();
  }

  private static void addThoseWithTheirOwnCourse() {
    ALL.put(
        "move-is-missing",
        () ->
            Course.of(USUAL_GOAL, 10, "bfs", "astar2")
                .grade(
                    (name, board) ->
                        prints(
                            answer(
                                bfs(
                                    board,
                                    (rows, columns) ->
                                        Math.abs(rows) + Math.abs(columns) == 1 && columns >= 0),
                                name.equals("bfs") ? 9999 : 9))));
    ALL.put(
        "goal-wanted-in-the-file",
        () ->
            Course.of(USUAL_GOAL, 10, "bfs")
                .gradeCalls((words, input) -> crashes("", errorOfACall(words))));
    ALL.put(
        "starter-beside-a-broken-program",
        () ->
            Course.of(USUAL_GOAL, 10, "bfs")
                .gradeCalls(
                    List.of("main.py", "starter/example.py"),
                    (words, input) ->
                        words.get(0).equals("main.py")
                            ? crashes("", "SyntaxError: invalid syntax\n")
                            : prints(right(Course.start(input)))));
  }

  /** A program that opens its second argument, and reads a start and a goal there. */
  private static String errorOfACall(List<String> words) {
    String frame = "  File \"hw.py\", line 3, in main\n";
    if (words.size() < 3) {
      return frame + frame + "IndexError: list index out of range\n";
    }
    return frame
        + (words.get(2).equals("board.txt")
            ? "ValueError: the file has no goal\n"
            : "FileNotFoundError: [Errno 2] No such file or directory\n");
  }

  /** The path with another successor of the start in its second place. */
  private static List<Board> withASibling(List<Board> path) {
    List<Board> printed = new ArrayList<>(path);
    if (path.size() > 3) {
      printed.set(
          1,
          Boards.neighbors(path.get(0)).stream()
              .filter(other -> !path.contains(other))
              .findFirst()
              .orElseThrow());
    }
    return printed;
  }

  /** A breadth-first search whose blank may go so many rows down and columns to the right. */
  private static List<Board> bfs(Board start, BiPredicate<Integer, Integer> mayGo) {
    Queue<List<Board>> paths = new ArrayDeque<>(List.of(List.of(start)));
    Set<Board> seen = new HashSet<>(Set.of(start));
    while (!paths.isEmpty() && paths.element().size() <= 11) {
      List<Board> path = paths.remove();
      Board last = path.get(path.size() - 1);
      if (last.equals(TABLE.goal())) {
        return path;
      }
      for (int cell = 0; cell < 9; cell++) {
        int[] tiles = last.tilesByCell();
        tiles[last.blank()] = tiles[cell];
        tiles[cell] = 0;
        Board next = Board.of(last.shape(), tiles);
        if (mayGo.test(cell / 3 - last.blank() / 3, cell % 3 - last.blank() % 3)
            && seen.add(next)) {
          paths.add(Stream.concat(path.stream(), Stream.of(next)).toList());
        }
      }
    }
    return List.of();
  }
}
