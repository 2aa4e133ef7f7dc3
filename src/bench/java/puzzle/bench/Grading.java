package puzzle.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.grade.task.BoardChoice;
import puzzle.grade.task.Subject;
import puzzle.output.Resources;
import puzzle.search.AStar;
import puzzle.search.BreadthFirst;
import puzzle.search.IterativeDeepening;
import puzzle.search.ManhattanDistance;
import puzzle.search.MisplacedTiles;
import puzzle.search.SuccessorOrder;

/**
 * Times {@code grade} on a class of right Python programs that take a file, beside {@code xargs}
 * making the same runs bare; on a class in which some hang; and on one that is resumed. Needs
 * python3, bwrap and xargs.
 */
final class Grading {
  private static final int JOBS = Runtime.getRuntime().availableProcessors();
  private static final String PROGRAM =
      Resources.text(Grading.class, "/programs/search.py")
          + "solve(sys.argv[1], open(sys.argv[2]).read().split())\n";

  private static final String HANGS_OUT_OF_REACH =
      PROGRAM.replaceFirst("print\\(\"Goal not found.*", "while True: pass");
  private static final int TIMEOUT_SECONDS = 10;

  private static final List<Subject> SUBJECTS =
      List.of(
          new Subject("bfs", new BreadthFirst(), false, BigDecimal.ONE, List.of()),
          new Subject(
              "ids",
              new IterativeDeepening(SuccessorOrder.USUAL),
              false,
              BigDecimal.ONE,
              List.of()),
          new Subject(
              "astar1",
              new AStar(new MisplacedTiles(), SuccessorOrder.USUAL),
              true,
              BigDecimal.ONE,
              List.of()),
          new Subject(
              "astar2",
              new AStar(new ManhattanDistance(), SuccessorOrder.USUAL),
              true,
              BigDecimal.ONE,
              List.of()));

  private Grading() {}

  public static void main(String[] args) throws Exception {
    Job.printHeadings();
    Job fifty = grade(50, 0, "");
    fifty.compare("a class of 50", "the same runs bare", bare(50), 3);
    requireRows(fifty.output(), ",graded,35,", 50);

    grade(20, 0, "")
        .compare("a class of 20", "the same with --no-sandbox", grade(20, 0, " --no-sandbox"), 3);

    Job hanging = grade(20, 7, "");
    Job.printRow(
        "a class of 20, of whom 7 hang", "one timeout", hanging.run(), TIMEOUT_SECONDS * 1e3);
    requireRows(hanging.output(), ",graded,35,", 13);
    requireRows(hanging.output(), "astar2: no-end", 7);

    Path reports = Files.createTempDirectory(Job.FOLDER, "reports");
    Job hundred = grade(100, 0, " --reports " + reports);
    double first = hundred.run();
    Path file = Files.writeString(Job.FOLDER.resolve("rulings.csv"), rulingsOn(hundred.output()));
    Job resumed =
        grade(
            100,
            0,
            " --resume --writeup 5 --upload HW(1) --reports " + reports + " --rulings " + file);
    Job.printRow("a class of 100, resumed", "its first grading", resumed.run(), first);
    requireRows(resumed.output(), ",ruled,19,", 100);
    requireRows(reports.resolve("upload.csv"), ",,19", 100);
  }

  /** Three rulings on each row. */
  private static String rulingsOn(Path gradebook) throws IOException {
    return Files.readAllLines(gradebook).stream()
        .skip(1)
        .map(row -> row.replaceFirst(",.*,", "/"))
        .map(cell -> "%s,ids,9,Appeal.\n%<s,writeup,4\n%<s,penalty,50%%\n".formatted(cell))
        .collect(joining());
  }

  private static void requireRows(Path file, String text, int rows) throws IOException {
    if (Files.readAllLines(file).stream().filter(row -> row.contains(text)).count() != rows) {
      throw new IllegalStateException("expected " + rows + " rows with " + text);
    }
  }

  private static Job grade(int students, int hanging, String more) throws IOException {
    Path folder = Files.createDirectories(Job.FOLDER.resolve("class-" + students));
    for (int student = 0; student < students; student++) {
      boolean hangs = student % 3 == 0 && student / 3 < hanging;
      Files.writeString(folder.resolve(fileOf(student)), hangs ? HANGS_OUT_OF_REACH : PROGRAM);
    }
    String options = " --jobs " + JOBS + " --timeout " + TIMEOUT_SECONDS + " --class " + folder;
    return Job.solver(Job.SAMPLE, "-Xmx256m", "grade --format csv" + more + options);
  }

  /** As Canvas names it. */
  private static String fileOf(int student) {
    return "s%d_%<d_%<d_hw.py".formatted(student);
  }

  private static Job bare(int students) throws IOException {
    List<String> runs = new ArrayList<>();
    BoardChoice choice = new BoardChoice(Board.blankLast(Shape.of(3, 3)), 10, 0);
    for (Subject subject : SUBJECTS) {
      List<Board> boards = new ArrayList<>(choice.shared(BoardChoice.USUAL_BOARDS));
      boards.addAll(choice.own(subject));
      for (Board board : boards) {
        Path file =
            Files.writeString(
                Job.FOLDER.resolve("board-" + board.key()), board.toString().replace('/', ' '));
        for (int student = 0; student < students; student++) {
          runs.add(
              Job.FOLDER
                  + "/class-"
                  + students
                  + "/"
                  + fileOf(student)
                  + " "
                  + subject.name()
                  + " "
                  + file);
        }
      }
    }
    return new Job(
        List.of("xargs", "-P", Integer.toString(JOBS), "-n", "3", "python3"),
        Files.write(Job.FOLDER.resolve("bare"), runs),
        Job.FOLDER.resolve("bare.out"));
  }
}
