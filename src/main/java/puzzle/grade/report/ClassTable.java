package puzzle.grade.report;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import puzzle.grade.ruling.Grade;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Task;
import puzzle.input.UserText;
import puzzle.output.Words;

/** A class as a table, and below it those who need a person, and the commonest faults. */
final class ClassTable implements Gradebook {
  private static final int COMMONEST = 5;
  private static final int STATUS_WIDTH = "not-run".length();
  private static final int POINTS_WIDTH = "100.25".length();

  private final List<String> headings;
  private final List<String> otherParts;
  private final int nameWidth;
  private final List<String> forPerson = new ArrayList<>();
  private final Map<Fault, Integer> students = new EnumMap<>(Fault.class);
  private int rows;
  private int ruled;

  ClassTable(Task task, List<String> names, List<String> otherParts) {
    this.otherParts = otherParts;
    headings = GradeCsv.headings(task);
    headings.addAll(otherParts);
    nameWidth = names.stream().mapToInt(name -> UserText.printable(name).length()).max().orElse(0);
  }

  @Override
  public String head() {
    return line(headings, "version");
  }

  @Override
  public String row(Grade grade) {
    rows++;
    ruled += grade.rulings().isEmpty() ? 0 : 1;
    grade.sheet().marks().stream()
        .flatMap(each -> each.faults().stream())
        .distinct()
        .forEach(fault -> students.merge(fault, 1, Integer::sum));
    if (grade.needsPerson()) {
      forPerson.add(
          "  " + grade.name() + ": " + String.join(" | ", grade.reasonsForPerson().toList()));
    }
    List<String> cells = GradeCsv.cells(grade);
    otherParts.forEach(part -> cells.add(GradeCsv.points(grade, part)));
    return line(cells, GradeCsv.version(grade));
  }

  @Override
  public String foot() {
    String all = "\n" + Words.plural(rows, "submission");
    return all
        + (forPerson.isEmpty()
            ? (ruled == 0 ? ", all graded.\n" : ", all graded or ruled.\n")
            : "; a person must look at " + forPerson.size() + ":\n" + Report.text(forPerson))
        + commonestFaults();
  }

  private String commonestFaults() {
    List<String> lines =
        students.entrySet().stream()
            .sorted(Map.Entry.<Fault, Integer>comparingByValue().reversed())
            .limit(COMMONEST)
            .map(
                each ->
                    "  %s, %s: %s"
                        .formatted(
                            each.getKey(),
                            Words.plural(each.getValue(), "student"),
                            each.getKey().symptom()))
            .toList();
    return lines.isEmpty() ? "" : "\nThe commonest faults:\n" + Report.text(lines);
  }

  private String line(List<String> cells, String version) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < cells.size(); i++) {
      String cell = cells.get(i).isEmpty() ? "-" : UserText.printable(cells.get(i));
      int least = i == 0 ? nameWidth : i == 1 ? STATUS_WIDTH : POINTS_WIDTH;
      int width = Math.max(least, headings.get(i).length());
      String padding = " ".repeat(Math.max(0, width - cell.length()));
      line.append(i == 0 ? "" : "  ").append(i < 2 ? cell + padding : padding + cell);
    }
    return line + "  " + version + "\n";
  }
}
