package puzzle.grade;

import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import puzzle.input.LineReader;

/** A grader's decisions on a class, from lines such as {@code ada,astar1,3.5,It is no A*.} */
public final class Rulings {
  public static final Rulings NONE = new Rulings(Map.of());

  private static final int MAX_MEBIBYTES = 1;

  private final Map<String, List<Ruling>> byStudent;

  private Rulings(Map<String, List<Ruling>> byStudent) {
    this.byStudent = byStudent;
  }

  /**
   * Reads a rulings file.
   *
   * @param students the names of all the rows of the class
   * @throws InputException for the first line that cannot be followed
   */
  public static Rulings read(InputStream in, List<String> students, Task task) {
    return new Rulings(new RulingsReader(new LineReader(in, MAX_MEBIBYTES), students, task).read());
  }

  public boolean areOn(String student) {
    return byStudent.containsKey(student);
  }

  /** The same, with a warning if the row's own score was another before. */
  public Grade appliedTo(Grade grade, Optional<String> scoreBefore, Consumer<String> warnings) {
    scoreBefore
        .filter(was -> areOn(grade.name) && !was.equals(grade.ownScore()))
        .map(
            was ->
                grade.name + " had " + was + " before any ruling, and now has " + grade.ownScore())
        .ifPresent(change -> warnings.accept(change + "; the ruling may be out of date"));
    return appliedTo(grade);
  }

  /** A row that was not run stays as it is, unless its rulings give it a total. */
  public Grade appliedTo(Grade grade) {
    Grade ruled =
        new Grade(
            grade.name,
            grade.origin,
            grade.task,
            grade.sheet,
            byStudent.getOrDefault(grade.name, List.of()));
    return ruled.score().isPresent() ? ruled : grade;
  }
}
