package puzzle.grade.ruling;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import puzzle.grade.csv.Csv;
import puzzle.grade.files.FileNames;
import puzzle.input.InputException;
import puzzle.input.UserText;

/**
 * Finds the student whom a cell of the rulings names, as in {@code ada} or {@code ada/kdmrtwbz}.
 */
final class Students {
  /** Finds a student by the name itself, or by the name as the gradebook prints it. */
  private final Map<String, String> exact = new HashMap<>();

  /** Finds students however their accents are stored. Two students may then have one name. */
  private final Map<String, Set<String>> composed = new HashMap<>();

  Students(List<String> names) {
    names.forEach(name -> exact.put(name, name));
    names.forEach(name -> exact.putIfAbsent(Csv.shown(name).strip(), name));
    exact.forEach(
        (written, name) ->
            composed
                .computeIfAbsent(FileNames.composed(written), key -> new HashSet<>())
                .add(name));
  }

  static Optional<Version> versionIn(String cell) {
    return cell.contains("/")
        ? Version.parse(cell.substring(cell.lastIndexOf('/') + 1))
        : Optional.empty();
  }

  private static String nameIn(String cell) {
    return versionIn(cell).isPresent() ? beforeSlash(cell) : cell;
  }

  private static String beforeSlash(String cell) {
    return cell.substring(0, Math.max(cell.lastIndexOf('/'), 0)).strip();
  }

  boolean isNamedIn(String cell) {
    return composed.containsKey(FileNames.composed(nameIn(cell)));
  }

  /** Whether the cell has a version, or is a student's name with a mistyped one. */
  boolean meansVersion(String cell) {
    return versionIn(cell).isPresent() || isNamedIn(beforeSlash(cell));
  }

  /** The one student of a cell for which {@link #isNamedIn} is true. */
  String namedIn(String cell) {
    String name = nameIn(cell);
    Set<String> students =
        exact.containsKey(name)
            ? Set.of(exact.get(name))
            : composed.getOrDefault(FileNames.composed(name), Set.of());
    if (students.size() > 1) {
      throw new InputException(
          "two rows look like " + UserText.quote(name) + "; copy the name from the gradebook");
    }
    return students.iterator().next();
  }

  /** The error for a cell that names nobody. */
  InputException unknown(String cell) {
    if (isNamedIn(beforeSlash(cell))) {
      return new InputException(
          UserText.quote(cell)
              + " does not end in a version; copy its eight letters from the class's table");
    }
    String name = nameIn(cell);
    // If two rows would have one name, they get longer ones, such as bob_5101 and bob_5102.
    Pattern alike = Pattern.compile("(?iu)(?:.+_)?" + Pattern.quote(name) + "(?:_\\d+|\\.\\w+)?");
    String meant =
        exact.keySet().stream().filter(alike.asMatchPredicate()).sorted().collect(joining(" or "));
    String advice =
        meant.isEmpty()
            ? "begin with a name from the gradebook, its version and a comma, as in ada/kdmrtwbz,total,20, or with # if the line is no ruling"
            : "did you mean " + meant + "?";
    return new InputException("no student is called " + UserText.quote(name) + "; " + advice);
  }
}
