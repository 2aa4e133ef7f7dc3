package puzzle.grade.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import puzzle.grade.files.Contents;
import puzzle.grade.ruling.Grade;
import puzzle.grade.ruling.Ruling;
import puzzle.grade.ruling.Rulings;
import puzzle.input.UserText;

/**
 * A copy of the last grading's rulings, so that overwriting their file loses no reason. A list
 * beside it has the row and the part of each ruling that counted.
 */
public final class LastRulings {
  private final ReportsFolder reports;
  private final Rulings rulings;
  private final Path copy;
  private final Path list;
  private final Set<String> counted = new TreeSet<>();

  public LastRulings(ReportsFolder reports, Rulings rulings) {
    this.reports = reports;
    this.rulings = rulings;
    copy = reports.path().resolve(ReportsFolder.HIDDEN + "/rulings.csv");
    list = copy.resolveSibling("counted");
  }

  /** Until the grading ends, every line is listed as one that counts. */
  public void begin(Consumer<String> warnings) throws IOException {
    counted.addAll(Files.exists(copy) && Files.exists(list) ? Files.readAllLines(list) : Set.of());
    Set<String> lines = new TreeSet<>();
    rulings.byStudent().forEach((row, own) -> lines.addAll(keys(row, own)));
    if (counted.retainAll(lines)) {
      warnings.accept(
          "some rulings that counted last time are gone, so the old rulings are now "
              + reports.files().keepAs("rulings.csv", copy)
              + " among the reports");
    }
    reports.whole().write(copy, rulings.file());
    reports.whole().write(list, Contents.of(String.join("\n", lines)));
  }

  public void add(Grade grade) {
    counted.removeIf(line -> line.startsWith(UserText.printable(grade.name()) + "\t"));
    counted.addAll(keys(grade.name(), grade.rulings()));
  }

  public void end() throws IOException {
    reports.whole().write(list, Contents.of(String.join("\n", counted)));
  }

  private static List<String> keys(String row, List<Ruling> own) {
    return own.stream().map(each -> UserText.printable(row) + "\t" + each.part()).toList();
  }
}
