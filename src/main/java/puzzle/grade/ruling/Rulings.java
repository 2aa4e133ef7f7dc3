package puzzle.grade.ruling;

import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import puzzle.grade.csv.Heading;
import puzzle.grade.task.Points;
import puzzle.grade.task.Task;
import puzzle.input.LineReader;

/**
 * A grader's decisions on a class, from lines such as {@code ada,astar1,3.5,It is no A*.} They
 * decide what is left to do in each row.
 */
public final class Rulings {
  public static final Rulings NONE = new Rulings(Map.of(), Optional.empty(), List.of());

  private static final int MAX_MEBIBYTES = 1;

  private final Map<String, List<Ruling>> byStudent;

  /** What the write-up is worth, if it is part of the score. */
  private final Optional<BigDecimal> writeup;

  /** The warnings on lines that may not say what their author meant. */
  private final List<String> doubts;

  Rulings(Map<String, List<Ruling>> byStudent, Optional<BigDecimal> writeup, List<String> doubts) {
    this.byStudent = byStudent;
    this.writeup = writeup.map(Points::plain);
    this.doubts = List.copyOf(doubts);
  }

  /** No rulings yet, for a class whose write-up is worth this much. */
  public static Rulings withWriteup(BigDecimal points) {
    return new Rulings(Map.of(), Optional.of(points), List.of());
  }

  /** As {@link #readFrom}, for a class with no write-up and without the hints. */
  public static Rulings read(InputStream in, List<String> students, Task task) {
    return NONE.readFrom(in, students, task, hint -> {});
  }

  /**
   * The rulings of a file, for a class with the same write-up as this one.
   *
   * @param students the names of all the rows of the class
   * @param hints is told of each row that is passed over
   * @throws InputException for the first line that cannot be followed
   */
  public Rulings readFrom(
      InputStream in, List<String> students, Task task, Consumer<String> hints) {
    LineReader lines = new LineReader(in, MAX_MEBIBYTES);
    return new RulingsReader(lines, students, new Parts(task, writeup), new Heading(hints)).read();
  }

  public List<String> doubts() {
    return doubts;
  }

  public boolean areOn(String student) {
    return byStudent.containsKey(student);
  }

  List<Ruling> on(String student) {
    return byStudent.getOrDefault(student, List.of());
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

  /** Takes every ruling to be up to date. Only a {@link RulingRecord} can know better. */
  public Grade appliedTo(Grade grade) {
    return appliedTo(grade, ruling -> Optional.empty());
  }

  /** Leaves out each ruling for which {@code change} names something that has changed since. */
  Grade appliedTo(Grade grade, Function<Ruling, Optional<String>> change) {
    List<Ruling> applied = new ArrayList<>();
    List<String> toDo = new ArrayList<>();
    for (Ruling ruling : on(grade.name())) {
      change
          .apply(ruling)
          .map(why -> outOfDate(ruling.lineFor(grade.name()), why))
          .ifPresentOrElse(toDo::add, () -> applied.add(ruling));
    }
    if (on(grade.name()).stream().noneMatch(each -> each.part().equals(Ruling.WRITEUP))) {
      writeup
          .map(max -> new Ruling(Ruling.WRITEUP, Optional.of(max), false, "").lineFor(grade.name()))
          .ifPresent(
              line -> toDo.add("the write-up has no points yet; add a ruling such as " + line));
    }
    return new Grade(
        grade.name(), grade.origin(), grade.task(), grade.sheet(), applied, writeup, toDo);
  }

  private static String outOfDate(String line, String why) {
    return "the ruling \""
        + line
        + "\" is out of date and was not applied: "
        + why
        + "; look at the row again, and then delete that line or change it (a new reason is enough)";
  }
}
