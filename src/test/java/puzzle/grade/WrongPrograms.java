package puzzle.grade;

import static puzzle.grade.Course.FAILURE;
import static puzzle.grade.Course.USUAL_GOAL;
import static puzzle.grade.Course.answer;
import static puzzle.grade.Course.counts;
import static puzzle.grade.Course.crashes;
import static puzzle.grade.Course.grids;
import static puzzle.grade.Course.hangs;
import static puzzle.grade.Course.isFar;
import static puzzle.grade.Course.prints;
import static puzzle.grade.Course.right;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.grade.FaultyAStar.Bug;
import puzzle.grade.FaultyAStar.Skips;
import puzzle.grade.FaultyAStar.Ties;
import puzzle.grade.Student.Avoids;
import puzzle.grade.process.Execution.End;
import puzzle.grade.reading.Output;
import puzzle.grade.ruling.Grade;
import puzzle.search.Problem;
import puzzle.testing.Boards;
import puzzle.testing.Distances;

/** Small wrong programs, each under the name of the file that holds its report. */
public final class WrongPrograms {
  public static final Map<String, Supplier<Grade>> ALL = new TreeMap<>();

  private static final Distances TABLE = Distances.of(3, 3);
  private static final Board GOAL = TABLE.goal();
  private static final int NONE = Problem.ANY_DEPTH;
  private static final String EMPTY_POP =
      """
      Traceback (most recent call last):
        File "hw.py", line 31, in search
          node = frontier.pop()
      IndexError: pop from empty list
      """;

  private static final String FULL_HEAP =
      """
      Exception in thread "main" java.lang.OutOfMemoryError: Java heap space
          at Hw.search(Hw.java:31)
      """;

  static {
    addFaultsOfOutput();
    addFaultsAtTheEdges();
    addFaultsOfSearch();
    addReasonsThatRunsRuleOut();
    addCauses();
    addCausesWithAWrongCutoff();
    Misprints.addAll();
    Misleading.addAll();
  }

  private WrongPrograms() {}

  private static void addFaultsOfOutput() {
    printing("fault-backwards", path -> answer(reversed(path), 9999));
    printing(
        "fault-end-missing",
        path -> grids(path.subList(1, path.size())) + counts(path.size() - 1, 9999));
    printing(
        "fault-extra-boards",
        path ->
            grids(path.subList(0, 1)) + grids(Boards.neighbors(path.get(0))) + answer(path, 9999));
    printing("fault-wrong-count", path -> grids(path) + counts(path.size(), 9999));
    printing("fault-stray-failure", path -> answer(path, 9999) + FAILURE);
    printing("fault-no-count", Course::grids);
    program("fault-bad-ending", "bfs", board -> crashes(right(board), Course.PRESS_ENTER));
    program(
        "fault-bad-ending-by-status",
        "bfs",
        board -> Course.output(End.ITSELF, 179, right(board), ""));
  }

  private static void addFaultsAtTheEdges() {
    atDepth("fault-solved-board", 0, crashes("", EMPTY_POP));
    search("fault-cutoff-early", "ids", (s, b) -> s.ids(b, 9, Avoids.PATH));
    search("fault-cutoff-early-astar", "astar2", (s, b) -> aStar(s, b, 9));
    search("fault-cutoff-late", "bfs", (s, b) -> s.bfs(b, 11));
    program("fault-no-end", "bfs", board -> isFar(board) ? hangs("") : prints(right(board)));
    program("fault-no-end-silent", "bfs", board -> prints(right(board).replace(FAILURE, "")));
  }

  private static void addFaultsOfSearch() {
    atDepth("fault-misses", 3, prints(FAILURE));
    ALL.put(
        "fault-misses-where-no-cutoff-is-set",
        () ->
            Course.of(USUAL_GOAL, NONE, "astar2")
                .grade((any, board) -> run((s, b) -> aStar(s, b, 10), board)));
    search(
        "fault-misses-astar", "astar2", (s, b) -> TABLE.to(b) == 2 ? List.of() : aStar(s, b, 10));
    printing("fault-too-long", path -> answer(path.size() == 4 ? withDetour(path) : path, 9999));
    search(
        "fault-too-long-astar",
        "astar2",
        (s, b) -> TABLE.to(b) == 3 ? withDetour(aStar(s, b, 10)) : aStar(s, b, 10));
    atDepth("fault-slow-by-memory", 3, Course.output(End.TOO_MUCH_MEMORY, -1, "", ""));
    program(
        "fault-no-end-by-memory",
        "bfs",
        board -> isFar(board) ? crashes("", FULL_HEAP) : prints(right(board)));
    atDepth("fault-crashes", 3, crashes("", EMPTY_POP));
    program(
        "fault-crashes-twice",
        "bfs",
        board -> TABLE.to(board) % 7 == 0 ? crashes("", EMPTY_POP) : prints(right(board)));
    program("fault-slow", "ids", board -> TABLE.to(board) > 8 ? hangs("") : prints(right(board)));
    printing(
        "fault-unreadable",
        path -> answer(path, 9999).replace("\n1 2 3\n4 * 6\n7 5 8\n", "\n1 2 3\n4 6\n7 5 8\n"));
    printing(
        "fault-illegal",
        path -> answer(path.size() == 4 ? List.of(path.get(0), path.get(2), GOAL) : path, 9999));
    search("fault-mostly-wrong", "ids", (s, b) -> TABLE.to(b) > 2 ? List.of() : s.bfs(b, 10));
    program("fault-nothing-solved", "bfs", board -> prints(FAILURE));
  }

  private static void addReasonsThatRunsRuleOut() {
    besideARightBfs("stub-beside-a-right-search", board -> prints(FAILURE));
    besideARightBfs(
        "path-elsewhere-beside-a-right-search",
        board ->
            prints(
                TABLE.to(board) == 6
                    ? answer(TABLE.firstPathFrom(board).subList(0, 3), 9)
                    : right(board).replace("9999", "30")));
    program("names-ignored", "bfs", board -> prints("Choose 1, 2, 3 or 4:\nBye.\n"));
    program("move-wraps", "bfs", board -> prints(answer(withWraps(board), 9999)));
  }

  private static void addCauses() {
    search("cause-no-queue", "bfs", (s, b) -> s.dfs(b, 10, Avoids.ALL_PUSHED));
    search("cause-visited-set", "dfs", (s, b) -> s.dfs(b, 10, Avoids.ALL_VISITED));
    search("cause-visited-set-an-iteration", "ids", (s, b) -> s.ids(b, 10, Avoids.ALL_VISITED));
    search("cause-one-iteration", "ids", (s, b) -> s.dfs(b, 10, Avoids.PATH));
    search(
        "cause-one-iteration-with-visited-set", "ids", (s, b) -> s.dfs(b, 10, Avoids.ALL_VISITED));
    search(
        "cause-never-reopens",
        "greedy",
        (s, b) -> s.bestFirstSeenOnce(b, 10, (g, n) -> s.manhattan(n)));
    aStar("cause-blank-counted", Bug.BLANK_COUNTED, Skips.SEEN, Ties.NEWEST, "ULRD");
    aStar("cause-true-division", Bug.TRUE_DIVISION, Skips.SEEN, Ties.NEWEST, "UDLR");
    aStar("cause-squared", Bug.SQUARED, Skips.SEEN, Ties.UNBROKEN, "UDLR");
    aStar("cause-swapped", Bug.SWAPPED, Skips.SEEN, Ties.NEWEST, "DRUL");
    aStar("cause-other-goal", Bug.TO_BLANK_FIRST, Skips.SEEN, Ties.NEWEST, "UDLR");
    aStar("cause-h-alone", Bug.H_ALONE, Skips.PATH, Ties.LOWER_H, "UDLR");
    aStar("cause-highest-first", Bug.HIGHEST_FIRST, Skips.PATH, Ties.LOWER_G, "UDLR");
    aStar("cause-h-doubled", Bug.H_DOUBLED, Skips.EXPANDED, Ties.UNBROKEN, "RDLU");
    // No board within 10 moves shows this bug.
    FaultyAStar fAsG =
        new FaultyAStar(
            GOAL, Bug.F_AS_G, false, Skips.EXPANDED, Ties.UNBROKEN, List.of(Move.values()));
    ALL.put(
        "cause-f-as-g",
        () ->
            Course.of(USUAL_GOAL, 12, "astar1")
                .grade((any, board) -> prints(answer(fAsG.solve(board, 12), 30))));
    aStar("cause-seen-once", Bug.NONE, Skips.SEEN, Ties.NEWEST, "UDLR");
    aStar("cause-appends", Bug.APPENDS, Skips.PATH, Ties.NEWEST, "LURD");
    aStar("cause-sorted-stack", Bug.SORTED_STACK, Skips.PATH, Ties.LOWER_G, "UDLR");
    aStar("cause-hill-climbing", Bug.HILL_CLIMBING, Skips.PATH, Ties.LOWER_H, "UDLR");
  }

  private static void addCausesWithAWrongCutoff() {
    endless("both-visited-set-and-no-cutoff", "ids", (s, b) -> s.ids(b, NONE, Avoids.ALL_VISITED));
    endless(
        "both-h-alone-and-no-cutoff",
        "astar1",
        (s, b) -> s.bestFirst(b, NONE, true, (g, n) -> s.misplaced(n)));
    FaultyAStar climber =
        new FaultyAStar(
            GOAL, Bug.HILL_CLIMBING, false, Skips.PATH, Ties.LOWER_H, List.of(Move.values()));
    program(
        "both-hill-climbing-and-no-cutoff",
        "astar1",
        board -> {
          List<Board> path = climber.solve(board, 1000);
          return path.isEmpty() ? hangs("") : prints(answer(path, 3 * path.size()));
        });
    search("both-visited-set-and-early-cutoff", "dfs", (s, b) -> s.dfs(b, 9, Avoids.ALL_VISITED));
    search("both-stack-and-late-cutoff", "bfs", (s, b) -> s.dfs(b, 11, Avoids.ALL_PUSHED));
    search(
        "both-highest-first-and-early-cutoff",
        "astar2",
        (s, b) -> s.bestFirst(b, 8, true, (g, n) -> -g - s.manhattan(n)));
  }

  /** A search that does not end on an unsolvable board. */
  private static void endless(
      String name, String algorithm, BiFunction<Student, Board, List<Board>> search) {
    program(name, algorithm, board -> TABLE.to(board) < 0 ? hangs("") : run(search, board));
  }

  /** A {@code bfs} that finds the right paths, and prints them this way. */
  private static void printing(String name, Function<List<Board>, String> printed) {
    program(
        name,
        "bfs",
        board -> prints(isFar(board) ? FAILURE : printed.apply(TABLE.firstPathFrom(board))));
  }

  /** A {@code bfs} that is right, except on the boards of one depth. */
  private static void atDepth(String name, int depth, Output wrong) {
    program(name, "bfs", board -> TABLE.to(board) == depth ? wrong : prints(right(board)));
  }

  private static void search(
      String name, String algorithm, BiFunction<Student, Board, List<Board>> search) {
    program(name, algorithm, board -> run(search, board));
  }

  private static Output run(BiFunction<Student, Board, List<Board>> search, Board board) {
    Student student = new Student(GOAL, List.of(Move.values()));
    return prints(answer(search.apply(student, board), student.pushes + 1));
  }

  private static void aStar(String name, Bug bug, Skips skips, Ties ties, String order) {
    List<Move> moves = order.chars().mapToObj(each -> Move.values()["UDLR".indexOf(each)]).toList();
    FaultyAStar search = new FaultyAStar(GOAL, bug, true, skips, ties, moves);
    program(name, "astar2", board -> prints(answer(search.solve(board), 30)));
  }

  private static List<Board> aStar(Student student, Board start, int cutoff) {
    return student.bestFirst(start, cutoff, true, (g, board) -> g + student.manhattan(board));
  }

  static void program(String name, String algorithm, Function<Board, Output> program) {
    ALL.put(
        name,
        () -> Course.of(USUAL_GOAL, 10, algorithm).grade((any, board) -> program.apply(board)));
  }

  private static void besideARightBfs(String name, Function<Board, Output> astar2) {
    ALL.put(
        name,
        () ->
            Course.of(USUAL_GOAL, 10, "bfs", "astar2")
                .grade(
                    (each, board) ->
                        each.equals("bfs") ? prints(right(board)) : astar2.apply(board)));
  }

  /** A breadth-first search that checks only that the blank's index stays from 0 to 8. */
  private static List<Board> withWraps(Board start) {
    Queue<List<Board>> paths = new ArrayDeque<>(List.of(List.of(start)));
    Set<Board> seen = new HashSet<>();
    while (paths.element().size() <= 11) {
      List<Board> path = paths.remove();
      Board last = path.get(path.size() - 1);
      if (last.equals(GOAL)) {
        return path;
      }
      for (int step : seen.add(last) ? List.of(-3, 3, -1, 1) : List.<Integer>of()) {
        int[] tiles = last.tilesByCell();
        int cell = last.blank() + step;
        if (cell >= 0 && cell < tiles.length) {
          tiles[last.blank()] = tiles[cell];
          tiles[cell] = 0;
          paths.add(
              Stream.concat(path.stream(), Stream.of(Board.of(last.shape(), tiles))).toList());
        }
      }
    }
    return List.of();
  }

  private static List<Board> withDetour(List<Board> path) {
    List<Board> longer = new ArrayList<>(path);
    longer.addAll(1, path.subList(1, 3));
    return longer;
  }

  private static List<Board> reversed(List<Board> path) {
    List<Board> reversed = new ArrayList<>(path);
    Collections.reverse(reversed);
    return reversed;
  }
}
