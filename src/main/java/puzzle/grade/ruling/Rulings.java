package puzzle.grade.ruling;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import puzzle.grade.csv.Heading;
import puzzle.grade.files.Contents;
import puzzle.grade.task.Points;
import puzzle.grade.task.Task;
import puzzle.input.InputException;
import puzzle.input.LineReader;

/**
 * A grader's decisions on a class, from lines such as {@code ada/kdmrtwbz,astar1,3.5,It is no A*.}
 *
 * @param byStudent each student's lines, in the order of the file
 * @param writeup what the write-up is worth, if it is part of the score
 * @param doubts the warnings on lines that may not say what their author meant
 * @param separator what stands between the cells of the file's last line
 */
public record Rulings(
    Map<String, List<Ruling>> byStudent,
    Optional<BigDecimal> writeup,
    List<String> doubts,
    String separator,
    Contents file) {
  public static final Rulings NONE =
      new Rulings(Map.of(), Optional.empty(), List.of(), ",", Contents.of(""));

  /** A class of a thousand can append its todo.csv many times. */
  private static final int MAX_MEBIBYTES = 8;

  /** No rulings yet, for a class whose write-up is worth this much. */
  public static Rulings withWriteup(BigDecimal points) {
    return new Rulings(Map.of(), Optional.of(Points.plain(points)), List.of(), ",", NONE.file);
  }

  /**
   * The rulings of a file, for a class with the same write-up as this one.
   *
   * @param students the names of all the rows of the class
   * @param warnings is told of each row that is passed over
   * @throws InputException for the first line that cannot be followed
   */
  public Rulings readFrom(
      InputStream in, List<String> students, Task task, Consumer<String> warnings) {
    byte[] bytes;
    try {
      bytes = in.readNBytes((MAX_MEBIBYTES + 1) << 20); // enough to be refused
    } catch (IOException e) {
      throw new InputException("cannot read the input: " + e.getMessage());
    }
    LineReader lines = new LineReader(new ByteArrayInputStream(bytes), MAX_MEBIBYTES);
    return new RulingsReader(
            lines, new Students(students), new ScoreParts(task, writeup), new Heading(warnings))
        .read(out -> out.write(bytes));
  }

  /** What the program and the write-up are worth together. */
  public BigDecimal maxScore(Task task) {
    return Points.plain(task.max().add(writeup.orElse(BigDecimal.ZERO)));
  }

  public boolean isEmpty() {
    return byStudent.isEmpty();
  }

  /** The parts of the scores besides the program's. */
  public List<String> otherParts() {
    boolean penalizes =
        byStudent.values().stream()
            .flatMap(List::stream)
            .anyMatch(each -> each.part().equals(Ruling.PENALTY));
    List<String> parts = new ArrayList<>(penalizes ? List.of(Ruling.PENALTY) : List.of());
    writeup.ifPresent(any -> parts.add(0, Ruling.WRITEUP));
    return parts;
  }

  /** The grade with those of its student's lines that fit its version. */
  public Grade appliedTo(Grade grade) {
    List<Ruling> lines = byStudent.getOrDefault(grade.name(), List.of());
    return grade
        .version()
        .map(
            row ->
                new Grade(
                    grade,
                    lines.stream().filter(line -> line.fits(row)).toList(),
                    Outdated.among(lines, row),
                    writeup))
        .orElse(grade);
  }
}
