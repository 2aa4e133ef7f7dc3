package puzzle.grade.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import puzzle.grade.csv.Csv;
import puzzle.grade.files.Contents;
import puzzle.grade.ruling.Grade;
import puzzle.input.UserText;

/**
 * The marks of the last grading that finished the whole class, so that none changes unseen. Each
 * line of the file has a row's name, a tab, and a mark such as {@code 37 of 40}.
 */
public final class FinishedMarks {
  static final String CHANGES = "changes.csv";

  private final Path file;
  private final Path changes;
  private final WholeFiles whole;
  private final SortedMap<String, String> marks = new TreeMap<>();

  public FinishedMarks(ReportsFolder reports) {
    file = reports.path().resolve(ReportsFolder.MARKS);
    changes = reports.path().resolve(CHANGES);
    whole = reports.whole();
  }

  /** The file is empty until a grading has finished. It shows that the folder is a class's. */
  public void begin() throws IOException {
    Files.writeString(file, "", CREATE, APPEND);
  }

  public void add(Grade grade) {
    String name = UserText.printable(grade.name());
    grade.score().ifPresent(score -> marks.put(name, score + " of " + grade.max()));
  }

  /** Warns of each row that differs from the last time, and then keeps the present marks. */
  public void finish(Consumer<String> warnings) throws IOException {
    SortedMap<String, String> old = new TreeMap<>();
    new String(Files.readAllBytes(file), UTF_8)
        .lines()
        .map(line -> line.split("\t", 2))
        .forEach(cells -> old.put(cells[0], cells[cells.length - 1]));
    if (old.isEmpty()) {
      warnings.accept(
          "the reports folder has no earlier marks, so there was nothing to compare these with");
    } else {
      compareWith(old, warnings);
    }
    StringBuilder lines = new StringBuilder();
    marks.forEach((name, mark) -> lines.append(name + "\t" + mark + "\n"));
    whole.write(file, Contents.of(lines.toString()));
  }

  private void compareWith(SortedMap<String, String> old, Consumer<String> warnings)
      throws IOException {
    String time = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    StringBuilder lines = new StringBuilder();
    for (String name :
        Stream.concat(marks.keySet().stream(), old.keySet().stream()).distinct().toList()) {
      String was = old.getOrDefault(name, "");
      String now = marks.getOrDefault(name, "");
      if (!was.equals(now)) {
        String change = was.isEmpty() ? ": is new, with " : ": was " + was + ", is now ";
        warnings.accept(name + change + (now.isEmpty() ? "gone" : now));
        lines.append(Csv.line(List.of(time, name, was, now)));
      }
    }
    if (!lines.isEmpty()) {
      String before = Files.exists(changes) ? Files.readString(changes, ISO_8859_1) : "";
      String head = before.isEmpty() ? "time,name,was,now\n" : before.endsWith("\n") ? "" : "\n";
      Files.writeString(changes, head + lines, CREATE, APPEND);
    }
  }
}
