package puzzle.grade.report;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import puzzle.grade.ruling.Grade;
import puzzle.grade.ruling.Ruling;
import puzzle.grade.task.Points;
import puzzle.grade.task.Subject;
import puzzle.grade.task.Task;
import puzzle.input.UserText;
import puzzle.output.Resources;
import puzzle.search.Problem;

/** One submission's grade, written to its student. Nothing that they wrote reaches it unescaped. */
public final class Report {
  private static final String VERSION = Resources.text(Report.class, "/puzzle/version.txt").strip();

  private static final String BEFORE_RULING = " before the grader's ruling";

  private Report() {}

  /** The text to hand back to a student who is one of a class. */
  public static String forClass(Grade grade) {
    return forStudent(grade, true);
  }

  /** The same text for a program that is graded by itself, where no grader will look. */
  public static String forOne(Grade grade) {
    return forStudent(grade, false);
  }

  private static String forStudent(Grade grade, boolean hasGrader) {
    List<String> lines = head(grade, hasGrader);
    if (grade.wasRun()) {
      List<Subject> subjects = grade.task().subjects();
      if (subjects.stream().anyMatch(each -> isOverruled(grade, each.name()))
          && grade.sheet().marks().stream().anyMatch(mark -> !mark.faults().isEmpty())) {
        lines.add("Each fault below shows the points that it cost" + BEFORE_RULING + ".");
      }
      lines.add("");
      subjects.forEach(each -> lines.addAll(summary(grade, each)));
    }
    lines.addAll(grade.sheet().body());
    return text(lines);
  }

  /** Whether a ruling has changed what the runs gave for this algorithm, or for them all. */
  private static boolean isOverruled(Grade grade, String algorithm) {
    String part = grade.ruling(Ruling.TOTAL).isPresent() ? Ruling.TOTAL : algorithm;
    return !grade.points(part).equals(grade.own(part));
  }

  /** The student's report, and then the grader's notes that it does not already cover. */
  static String withNotes(Grade grade) {
    List<String> notes =
        grade.sheet().notes().stream()
            .filter(note -> note.forStudent().isEmpty())
            .map(note -> "Note: " + note.text())
            .toList();
    return forOne(grade) + (notes.isEmpty() ? "" : "\n" + text(notes));
  }

  /** The score, the rulings, the task, and how the program was started or why it was not. */
  static List<String> head(Grade grade, boolean hasGrader) {
    Task task = grade.task();
    String score =
        grade.score().map(own -> own + " of " + grade.max() + " points").orElse("no score");
    String cutoff =
        task.cutoff() == Problem.ANY_DEPTH
            ? "there is no cutoff"
            : "the cutoff is " + task.cutoff();
    List<String> lines = new ArrayList<>();
    lines.add(grade.name() + ": " + score + " (" + grade.status() + ")");
    if (hasGrader && grade.score().isPresent() && grade.needsPerson()) {
      lines.add("This score is provisional, until a person has looked at your work.");
    }
    grade.rulings().stream()
        .filter(
            each ->
                grade.ruling(Ruling.TOTAL).isEmpty() ? each.isOnProgram() : each.isOnWholeProgram())
        .forEach(each -> lines.add(inWords(each, grade)));
    lines.addAll(arithmetic(grade));
    lines.add(
        "The goal is %s, %s, and a run may take %s. Graded by %s."
            .formatted(task.goal(), cutoff, task.timeLimit(), VERSION));
    lines.addAll(grade.sheet().start());
    return lines;
  }

  private static String inWords(Ruling ruling, Grade grade) {
    String part = ruling.part().equals(Ruling.TOTAL) ? "the total" : ruling.part();
    String earned =
        grade.own(ruling.part()).map(was -> " The runs alone gave " + was + ".").orElse("");
    return ruling
            .points()
            .map(points -> "A grader set " + part + " to " + points + "." + earned)
            .orElse("A grader has looked at this result.")
        + reason(ruling);
  }

  private static String reason(Ruling ruling) {
    return ruling.reason().isEmpty() ? "" : " The reason: " + ruling.reason();
  }

  /** How the program, the write-up and the penalty make the score. */
  private static List<String> arithmetic(Grade grade) {
    Optional<Ruling> penalty = grade.ruling(Ruling.PENALTY);
    if (grade.score().isEmpty() || (grade.writeupMax().isEmpty() && penalty.isEmpty())) {
      return List.of();
    }
    String sum = grade.points(Ruling.TOTAL).orElseThrow().toString();
    List<String> lines = new ArrayList<>();
    lines.add("The program gets " + sum + " of " + grade.task().max() + " points.");
    if (grade.writeupMax().isPresent()) {
      String outOf = " of " + grade.writeupMax().get() + " points.";
      Optional<Ruling> writeup = grade.ruling(Ruling.WRITEUP);
      lines.add(
          writeup
              .map(each -> "The write-up gets " + each.amount() + outOf + reason(each))
              .orElse("The write-up has no points yet."));
      sum += " + " + writeup.map(Ruling::amount).orElse("0");
    }
    if (penalty.isPresent()) {
      BigDecimal taken = grade.points(Ruling.PENALTY).orElseThrow();
      String amount = penalty.get().amount();
      String share = amount.equals(taken.toString()) ? "" : " of " + amount;
      lines.add(
          "A penalty"
              + share
              + " takes off "
              + Points.inWords(taken)
              + "."
              + reason(penalty.get()));
      sum += " - " + taken;
    }
    lines.add("So the score is " + sum + " = " + grade.score().orElseThrow() + ".");
    return lines;
  }

  static List<String> summary(Grade grade, Subject subject) {
    String name = subject.name();
    List<String> lines = new ArrayList<>(grade.mark(name).orElseThrow().details());
    boolean hasTotal = grade.ruling(Ruling.TOTAL).isPresent();
    String ruled =
        !isOverruled(grade, name) ? "" : hasTotal ? BEFORE_RULING : " by a grader's ruling";
    lines.set(
        0,
        "%s: %s of %s points%s, %s"
            .formatted(
                name,
                (hasTotal ? grade.own(name) : grade.points(name)).orElseThrow(),
                Points.plain(subject.points()),
                ruled,
                lines.get(0)));
    return lines;
  }

  static String text(List<String> lines) {
    return lines.stream()
        .map(line -> UserText.printable(line).stripTrailing() + "\n")
        .collect(joining());
  }
}
