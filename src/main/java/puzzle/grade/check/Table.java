package puzzle.grade.check;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Gives a clause the class of the first row whose conditions all hold. A row is a class, an example
 * and conditions on {@link Term}s: {@code a|b}, it has either; {@code !a|b}, it has neither; {@code
 * a+b}, it has one right after the other; {@code <a|b}, an earlier clause of its line has either.
 */
record Table<T>(List<Row<T>> rows, T otherwise) {
  record Row<T>(T result, String example, List<Condition> conditions) {
    boolean fits(Clauses.Clause clause) {
      for (Condition each : conditions) {
        boolean holds = ((each.sign == '<' ? clause.earlier() : clause.bits()) & each.bits) != 0;
        holds = holds && Collections.indexOfSubList(clause.terms(), each.pair) >= 0;
        if (holds == (each.sign == '!')) {
          return false;
        }
      }
      return true;
    }
  }

  record Condition(char sign, long bits, List<Term> pair) {}

  static <T> Table<T> of(Function<String, T> named, T otherwise, String text) {
    Stream<String[]> cells = text.toUpperCase(Locale.ROOT).lines().map(line -> line.split("  +"));
    return new Table<>(
        cells.map(row -> new Row<>(named.apply(row[0]), row[1], all(row[2]))).toList(), otherwise);
  }

  T classify(Clauses.Clause clause) {
    for (Row<T> row : rows) {
      if (row.fits(clause)) {
        return row.result;
      }
    }
    return otherwise;
  }

  private static List<Condition> all(String conditions) {
    return Stream.of(conditions.split(" ")).map(Table::one).toList();
  }

  private static Condition one(String text) {
    List<Term> terms =
        Stream.of(text.replaceAll("[!<]", "").split("[|+]")).map(Term::valueOf).toList();
    return new Condition(text.charAt(0), Term.bits(terms), text.contains("+") ? terms : List.of());
  }
}
