package puzzle.grade.ruling;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import puzzle.grade.files.Digest;
import puzzle.grade.files.FileNames;
import puzzle.grade.roster.Submission;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Subject;
import puzzle.input.UserText;

/**
 * Reads what release 1.0.0 kept of one student in {@code .solver-record}: the row that each ruling
 * was made on. Nothing writes it any more.
 *
 * <p>The file is named after the digest of the student's name. Its first line is {@code solver
 * record 1}, and its last holds the digest of the others. Between them, with tabs, are {@code last
 * FILES FAULTS} for the row as it was last graded, and {@code ruling FILES FAULTS PART POINTS
 * REASON}.
 */
public final class OldRecord {
  private static final String FOLDER = ".solver-record";

  /** The files and the faults of a row, by the rest of each ruling's line. */
  private final Map<String, List<String>> madeOn = new HashMap<>();

  /** The row as it was last graded. A ruling that is not in the record was made on this row. */
  private Optional<List<String>> last = Optional.empty();

  private boolean isDamaged;

  static OldRecord of(Path reports, String student) {
    return Stream.of(student, FileNames.composed(student))
        .map(name -> reports.resolve(FOLDER).resolve(Digest.of(name) + ".txt"))
        .filter(Files::exists)
        .findFirst()
        .map(OldRecord::new)
        .orElseGet(OldRecord::new);
  }

  /** Whether any student has had a ruling in this folder, or may have. */
  public static boolean holdsRulings(Path reports) {
    File[] files = reports.resolve(FOLDER).toFile().listFiles((any, name) -> name.endsWith(".txt"));
    return files != null
        && Stream.of(files)
            .map(file -> new OldRecord(file.toPath()))
            .anyMatch(each -> each.isDamaged || !each.madeOn.isEmpty());
  }

  private OldRecord() {}

  private OldRecord(Path file) {
    List<String> lines = linesOf(file);
    List<String> body = lines.subList(0, Math.max(lines.size() - 1, 0));
    if (body.indexOf("solver record 1") != 0
        || !lines.get(body.size()).equals("sha256\t" + Digest.of(String.join("\n", body) + "\n"))) {
      isDamaged = true;
      return;
    }
    for (String line : body.subList(1, body.size())) {
      List<String> cells = List.of(line.split("\t", 4));
      if (cells.get(0).equals("last") && cells.size() == 3) {
        last = Optional.of(cells.subList(1, 3));
      } else if (cells.get(0).equals("ruling") && cells.size() == 4) {
        madeOn.put(cells.get(3), cells.subList(1, 3));
      } else {
        isDamaged = true;
      }
    }
  }

  private static List<String> linesOf(Path file) {
    try {
      return Files.readAllLines(file);
    } catch (IOException e) {
      return List.of(); // which is a damaged record
    }
  }

  /** Whether the ruling may have been made on other files or faults than this grade's. */
  boolean outdates(Ruling ruling, Grade grade, Submission submission) {
    String reason = FileNames.composed(ruling.reason()).replaceAll("[\\s\\h,;\"]+", " ").strip();
    String key = String.join("\t", ruling.part(), ruling.amount(), UserText.printable(reason));
    return Optional.ofNullable(madeOn.get(key))
        .or(() -> last.filter(any -> !isDamaged))
        .map(
            then ->
                !then.get(0).equals(submission.fingerprint())
                    || (ruling.isOnProgram() && !then.get(1).equals(faultsOf(grade))))
        .orElse(isDamaged);
  }

  private static String faultsOf(Grade grade) {
    List<String> algorithms = new ArrayList<>();
    for (String name : grade.task().subjects().stream().map(Subject::name).sorted().toList()) {
      Stream<Fault> faults = grade.mark(name).stream().flatMap(mark -> mark.faults().stream());
      String names = faults.map(Fault::toString).sorted().collect(joining(", "));
      algorithms.add(name + ": " + (names.isEmpty() ? "no fault" : names));
    }
    return grade.wasRun() ? String.join("; ", algorithms) : "not run";
  }
}
