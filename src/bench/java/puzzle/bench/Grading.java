package puzzle.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.grade.BoardChoice;
import puzzle.output.Resources;

/**
 * Times {@code grade} on a class of right Python programs that take a file, beside {@code xargs}
 * making the same runs bare. Needs python3 and xargs.
 */
final class Grading {
  private static final int JOBS = Runtime.getRuntime().availableProcessors();
  private static final String PROGRAM =
      Resources.text(Grading.class, "/programs/search.py")
          + "solve(sys.argv[1], open(sys.argv[2]).read().split())\n";

  private Grading() {}

  public static void main(String[] args) throws Exception {
    Job.printHeadings();
    double fifty = grade(50).compare("a class of 50", "the same runs bare", bare(50), 3);
    Job.printRow("a class of 500", "a class of 50", grade(500).run(), fifty);
    if (Files.readAllLines(grade(500).output()).stream()
            .filter(row -> row.contains(",graded,35,"))
            .count()
        != 500) {
      throw new IllegalStateException("not every program got full points");
    }
  }

  private static Job grade(int students) throws IOException {
    Path folder = Files.createDirectories(Job.FOLDER.resolve("class-" + students));
    for (int student = 0; student < students; student++) {
      Files.writeString(folder.resolve(student + ".py"), PROGRAM);
    }
    return Job.solver(
        Job.SAMPLE, "-Xmx256m", "grade --format csv --jobs " + JOBS + " --class " + folder);
  }

  private static Job bare(int students) throws IOException {
    List<String> runs = new ArrayList<>();
    for (Board board :
        new BoardChoice(Board.blankLast(Shape.of(3, 3)), 10, 0).choose(BoardChoice.USUAL_BOARDS)) {
      Path file =
          Files.writeString(
              Job.FOLDER.resolve("board-" + board.key()), board.toString().replace('/', ' '));
      for (int student = 0; student < students; student++) {
        for (String algorithm : List.of("bfs", "ids", "astar1", "astar2")) {
          runs.add(
              Job.FOLDER + "/class-" + students + "/" + student + ".py " + algorithm + " " + file);
        }
      }
    }
    return new Job(
        List.of("xargs", "-P", Integer.toString(JOBS), "-n", "3", "python3"),
        Files.write(Job.FOLDER.resolve("bare"), runs),
        Job.FOLDER.resolve("bare.out"));
  }
}
