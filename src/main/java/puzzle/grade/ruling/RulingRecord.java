package puzzle.grade.ruling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import puzzle.grade.files.Digest;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Subject;
import puzzle.input.UserText;

/**
 * For one student: the row as it was last graded, and the row that each ruling was made on. A
 * ruling is never forgotten. The text is a format that every later release must read, and
 * src/docs/rulings.md describes it.
 */
public final class RulingRecord {
  /**
   * As much of a row as a ruling depends on.
   *
   * @param files a digest of their contents
   * @param faults the names of each algorithm's faults, or {@code not run}
   */
  private record Row(String files, String faults) {
    static final Row LOST = new Row("lost", "lost");

    @Override
    public String toString() {
      return files + "\t" + faults;
    }
  }

  private static final String HEADING = "solver record 1";

  /** A spreadsheet may change these in a reason when it saves the file with another separator. */
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s\\h,;\"]+");

  /** By a ruling's {@link #key}. */
  private final Map<String, Row> madeOn = new LinkedHashMap<>();

  private Optional<Row> last = Optional.empty();

  /** Whether rulings may be missing here. The next ones that are met may be those. */
  private boolean isDamaged;

  /** The record of a student who has not been graded. */
  public RulingRecord() {}

  /** The record that {@link #text} wrote. Any other text is a damaged record. */
  public RulingRecord(String text) {
    List<String> lines = text.lines().toList();
    List<String> body = lines.subList(0, Math.max(lines.size() - 1, 0));
    if (body.indexOf(HEADING) != 0 || !lines.get(body.size()).equals(checksum(body))) {
      isDamaged = true;
      return;
    }
    for (String line : body.subList(1, body.size())) {
      String[] cells = line.split("\t", 4);
      if (cells[0].equals("last") && cells.length == 3) {
        last = Optional.of(new Row(cells[1], cells[2]));
      } else if (cells[0].equals("ruling") && cells.length == 4) {
        madeOn.put(cells[3], new Row(cells[1], cells[2]));
      } else {
        isDamaged = true;
      }
    }
  }

  public String text() {
    List<String> lines = new ArrayList<>(List.of(HEADING));
    if (isDamaged) {
      lines.add("damaged");
    }
    last.ifPresent(row -> lines.add("last\t" + row));
    madeOn.forEach((key, row) -> lines.add("ruling\t" + row + "\t" + key));
    return String.join("\n", lines) + "\n" + checksum(lines) + "\n";
  }

  private static String checksum(List<String> lines) {
    return "sha256\t"
        + Digest.of(out -> out.write((String.join("\n", lines) + "\n").getBytes(UTF_8)));
  }

  /** Whether the student has ever had a ruling, or may have. */
  public boolean holdsRulings() {
    return isDamaged || !madeOn.isEmpty();
  }

  /** Notes that the student's new rulings were made on the last graded row, if there is one. */
  public void meet(Rulings rulings, String student) {
    List<Ruling> own = rulings.on(student);
    Optional<Row> seen = isDamaged ? Optional.of(Row.LOST) : last;
    seen.ifPresent(row -> own.forEach(ruling -> madeOn.putIfAbsent(key(ruling), row)));
    isDamaged &= own.isEmpty();
  }

  /**
   * Makes this grade the last graded row, and applies the rulings that were made on such a row.
   *
   * @param files the {@link puzzle.submission.Submission#fingerprint} of what was graded
   */
  public Grade apply(Rulings rulings, Grade grade, String files) {
    Row now = new Row(files, faultsOf(grade));
    meet(rulings, grade.name());
    last = Optional.of(now);
    return rulings.appliedTo(
        grade, ruling -> change(ruling, madeOn.computeIfAbsent(key(ruling), any -> now), now));
  }

  private static String key(Ruling ruling) {
    String words = Normalizer.normalize(ruling.reason(), Normalizer.Form.NFC);
    String reason = UserText.printable(BETWEEN_WORDS.matcher(words).replaceAll(" ").strip());
    return String.join("\t", ruling.part(), ruling.amount(), reason);
  }

  /** In the order of the alphabet, so that neither the options nor the release can change it. */
  private static String faultsOf(Grade grade) {
    if (!grade.wasRun()) {
      return "not run";
    }
    return grade.task().subjects().stream()
        .map(Subject::name)
        .sorted()
        .map(name -> name + ": " + namesOf(grade.mark(name).orElseThrow().faults()))
        .collect(joining("; "));
  }

  private static String namesOf(List<Fault> faults) {
    return faults.isEmpty()
        ? "no fault"
        : faults.stream().map(Fault::toString).sorted().collect(joining(", "));
  }

  /** What has made a ruling out of date, if anything has. */
  private static Optional<String> change(Ruling ruling, Row then, Row now) {
    if (then.equals(Row.LOST)) {
      return Optional.of("the record of what it was made on is damaged");
    }
    List<String> changes = new ArrayList<>();
    if (!then.files.equals(now.files)) {
      changes.add("the student's files have changed");
    }
    if (ruling.isOnProgram() && !then.faults.equals(now.faults)) {
      changes.add("the result has changed from (" + then.faults + ") to (" + now.faults + ")");
    }
    return changes.stream().reduce((one, other) -> one + ", and " + other);
  }
}
