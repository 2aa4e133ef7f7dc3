package puzzle.grade.call;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import puzzle.grade.call.Attempt.Sign;
import puzzle.grade.process.Program;
import puzzle.grade.task.Task;

/**
 * Finds the programs that gave no answer, and may still be the student's real one. Most files that
 * give no answer are only helpers, such as a plot.py that needs a module.
 */
final class PassedOver {
  private static final Predicate<String> IS_MAIN =
      Pattern.compile("(?i)(?<![a-z])main").asPredicate();

  /** The dot keeps out Java's usual package, org.example. */
  private static final Predicate<String> IS_FROM_HANDOUT =
      Pattern.compile("(?i)(?<![a-z.])(?:starter|example|sample|reference)").asPredicate();

  private PassedOver() {}

  /** A sentence on each, with its error. */
  static List<String> among(List<Attempt> attempts, List<Attempt> chosen, Task task) {
    Set<Program> graded = chosen.stream().map(each -> each.invocation().program()).collect(toSet());
    boolean gradesHandout = chosen.stream().map(PassedOver::nameIn).anyMatch(IS_FROM_HANDOUT);
    return attempts.stream()
        .filter(each -> !graded.contains(each.invocation().program()))
        .collect(groupingBy(each -> each.invocation().program(), LinkedHashMap::new, toList()))
        .values()
        .stream()
        .flatMap(tries -> evidenceIn(tries, gradesHandout).stream())
        .map(each -> nameIn(each) + " gives no answer: " + each.reading().ending().inWords(task))
        .toList();
  }

  /**
   * A crash of the program's own making always counts. Any other lack of an answer counts only if
   * the program is called main, or if the graded one looks like the handout's.
   */
  private static Optional<Attempt> evidenceIn(List<Attempt> tries, boolean gradesHandout) {
    if (gradesHandout || IS_MAIN.test(nameIn(tries.get(0)))) {
      return Optional.of(Attempt.nearest(tries));
    }
    return tries.stream()
        .filter(each -> each.sign() == Sign.OWN_CRASH)
        .filter(each -> each.reading().ending().lacking().isEmpty())
        .findFirst();
  }

  private static String nameIn(Attempt attempt) {
    return attempt.invocation().programName();
  }
}
