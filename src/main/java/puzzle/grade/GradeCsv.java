package puzzle.grade;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import puzzle.input.InputException;

/** A row for each submission. Whatever a student named a file, no cell starts a formula. */
record GradeCsv(Task task) implements Gradebook {
  /** Where the list separator is a semicolon, a spreadsheet starts a cell after that too. */
  private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[=+@-])");

  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;]");

  @Override
  public String head() {
    return line(
        headings(task), "notes", "faults", "id", "late", "ruling", Ruling.WRITEUP, Ruling.PENALTY);
  }

  @Override
  public String row(Grade grade) {
    return line(
        cells(grade),
        String.join(" | ", grade.noteTexts()),
        faults(grade),
        grade.origin.id().orElse(""),
        grade.origin.isLate() ? "yes" : "",
        grade.rulings.stream()
            .map(Ruling::reason)
            .filter(reason -> !reason.isEmpty())
            .collect(joining(" | ")),
        points(grade, Ruling.WRITEUP),
        points(grade, Ruling.PENALTY));
  }

  private static String faults(Grade grade) {
    return grade.task.subjects().stream()
        .map(Subject::name)
        .flatMap(
            name ->
                grade.mark(name).map(Mark::faults).filter(faults -> !faults.isEmpty()).stream()
                    .map(
                        faults ->
                            name
                                + ": "
                                + faults.stream().map(Fault::toString).collect(joining(", "))))
        .collect(joining("; "));
  }

  static List<String> headings(Task task) {
    List<String> headings = new ArrayList<>(List.of("submission", "status", "score", "max"));
    task.subjects().forEach(subject -> headings.add(subject.name()));
    return headings;
  }

  /** The cells under the {@link #headings}. Points are empty if it was not run. */
  static List<String> cells(Grade grade) {
    List<String> cells = new ArrayList<>(List.of(grade.name, grade.status()));
    cells.add(grade.score().map(Object::toString).orElse(""));
    cells.add(grade.max().toString());
    grade.task.subjects().forEach(each -> cells.add(points(grade, each.name())));
    return cells;
  }

  static String points(Grade grade, String part) {
    return grade.points(part).map(Object::toString).orElse("");
  }

  static String line(List<String> cells, String... more) {
    return Stream.concat(cells.stream(), Stream.of(more))
        .map(text -> quotedIfNeeded(shown(text)))
        .collect(joining(",", "", "\n"));
  }

  /** The text as a spreadsheet shows its cell. */
  static String shown(String text) {
    return FORMULA.matcher(InputException.printable(text)).replaceAll("$1'");
  }

  static String quotedIfNeeded(String text) {
    return NEEDS_QUOTES.matcher(text).find() ? quoted(text) : text;
  }

  static String quoted(String text) {
    return '"' + text.replace("\"", "\"\"") + '"';
  }
}
