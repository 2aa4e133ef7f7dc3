package puzzle.grade.ruling;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import puzzle.grade.files.Digest;
import puzzle.grade.score.Mark;
import puzzle.grade.score.Sheet;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Points;
import puzzle.grade.task.Subject;
import puzzle.grade.task.Task;

/**
 * What a row is, in eight letters such as {@code kdmrtwbz}. Graders store versions in their
 * rulings, so no release may change how they are made.
 *
 * @param files four letters for the contents of the student's files
 * @param result four letters for what each algorithm is worth, and what its runs showed
 */
public record Version(String files, String result) {
  /**
   * With no vowel, a version spells no word. With no digit, no spreadsheet takes it for a number.
   */
  private static final String LETTERS = "bcdfghjklmnpqrstvwxz";

  private static final int HALF = 4;

  /** The version of a row, given {@link Submission#contents} for its files. */
  public static Version of(String contents, Task task, Sheet sheet) {
    List<String> algorithms = new ArrayList<>();
    for (Subject subject : task.subjects()) {
      String earned = sheet.wasRun() ? earned(sheet.marks().get(algorithms.size())) : "";
      algorithms.add(subject.name() + " " + Points.plain(subject.points()) + earned);
    }
    Collections.sort(algorithms);
    return new Version(lettersFor(contents), lettersFor(String.join("\n", algorithms)));
  }

  private static String earned(Mark mark) {
    return " "
        + Points.plain(mark.score())
        + " "
        + mark.faults().stream().map(Fault::toString).sorted().collect(joining(","));
  }

  private static String lettersFor(String text) {
    StringBuilder letters = new StringBuilder();
    long number = Long.parseLong(Digest.of(text).substring(0, 15), 16);
    for (int i = 0; i < HALF; i++) {
      letters.append(LETTERS.charAt((int) (number % LETTERS.length())));
      number /= LETTERS.length();
    }
    return letters.toString();
  }

  static Optional<Version> parse(String text) {
    return Optional.of(text.strip().toLowerCase(Locale.ROOT))
        .filter(letters -> letters.matches("[" + LETTERS + "]{" + 2 * HALF + "}"))
        .map(letters -> new Version(letters.substring(0, HALF), letters.substring(HALF)));
  }

  @Override
  public String toString() {
    return files + result;
  }
}
