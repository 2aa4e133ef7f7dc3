package puzzle.grade.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import puzzle.grade.files.Contents;
import puzzle.grade.ruling.Grade;
import puzzle.input.UserText;

/**
 * The marks of the last grading that finished the whole class, so that none changes unseen. Each
 * line of the file has a row's name, a tab, and a mark such as {@code 37 of 40}.
 */
public final class FinishedMarks {
  private final Path file;
  private final WholeFiles whole;
  private final SortedMap<String, String> marks = new TreeMap<>();

  public FinishedMarks(ReportsFolder reports) {
    file = reports.path().resolve(ReportsFolder.MARKS);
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
    StringBuilder lines = new StringBuilder();
    boolean isFirst = old.isEmpty();
    marks.forEach(
        (name, mark) -> {
          String was = old.remove(name);
          if (!isFirst && !mark.equals(was)) {
            warnings.accept(
                name + (was == null ? ": is new, with " : ": was " + was + ", is now ") + mark);
          }
          lines.append(name + "\t" + mark + "\n");
        });
    old.forEach((name, was) -> warnings.accept(name + ": was " + was + ", is now gone"));
    whole.write(file, Contents.of(lines.toString()));
  }
}
