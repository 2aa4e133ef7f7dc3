package puzzle.grade;

import java.util.ArrayList;
import java.util.List;
import puzzle.input.InputException;
import puzzle.output.Words;

/** A class as a table, and below it a line for each submission that needs a person. */
final class ClassTable implements Gradebook {
  private static final int STATUS_WIDTH = "not-run".length();
  private static final int POINTS_WIDTH = "100.25".length();

  private final List<String> headings;
  private final int nameWidth;
  private final List<String> forPerson = new ArrayList<>();
  private int rows;

  ClassTable(Task task, List<String> names) {
    headings = GradeCsv.headings(task);
    nameWidth =
        names.stream().mapToInt(name -> InputException.printable(name).length()).max().orElse(0);
  }

  @Override
  public String head() {
    return line(headings);
  }

  @Override
  public String row(Grade grade) {
    rows++;
    if (grade.needsPerson()) {
      forPerson.add(
          "  " + grade.name + ": " + String.join(" | ", grade.reasonsForPerson().toList()));
    }
    return line(GradeCsv.cells(grade));
  }

  @Override
  public String foot() {
    String all = "\n" + Words.plural(rows, "submission");
    return forPerson.isEmpty()
        ? all + ", all graded.\n"
        : all + "; a person must look at " + forPerson.size() + ":\n" + Report.text(forPerson);
  }

  private String line(List<String> cells) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < cells.size(); i++) {
      String cell = cells.get(i).isEmpty() ? "-" : InputException.printable(cells.get(i));
      int least = i == 0 ? nameWidth : i == 1 ? STATUS_WIDTH : POINTS_WIDTH;
      int width = Math.max(least, headings.get(i).length());
      String padding = " ".repeat(Math.max(0, width - cell.length()));
      line.append(i == 0 ? "" : "  ").append(i < 2 ? cell + padding : padding + cell);
    }
    return line + "\n";
  }
}
