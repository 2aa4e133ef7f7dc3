package puzzle.grade.check;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Where each kind of statement was last made. A line of 0 means that it never was. */
final class Claims {
  private final Map<Statement, Integer> lines = new EnumMap<>(Statement.class);

  /** In the order in which they were last made, since a line may hold several. */
  private final List<Statement> order = new ArrayList<>();

  void add(Statement statement, int line) {
    lines.put(statement, line);
    order.remove(statement);
    order.add(statement);
  }

  int line(Statement... any) {
    return Stream.of(any).mapToInt(statement -> lines.getOrDefault(statement, 0)).max().orElse(0);
  }

  /** The line of the last report of failure that stands. */
  int failure() {
    return standing(Statement.FAILURE, Statement.HEDGED, Statement.DENIAL);
  }

  /** Whether a failure is reported below this line, and not undone. A mere denial is no report. */
  boolean failsAfter(int line) {
    return standing(Statement.FAILURE, Statement.HEDGED) > line;
  }

  boolean succeeds() {
    return line(Statement.SUCCESS, Statement.SOME_MOVES, Statement.AT_GOAL) > 0;
  }

  /**
   * Only a plain failure message after the path makes it FAIL. If the path may be a repeated input,
   * a vaguer message is enough for doubt.
   */
  Optional<Fault> fault(Steps path) {
    int last = line(Statement.FAILURE, Statement.HEDGED);
    int besideEcho = path.mayBeEcho() ? standing(Statement.FAILURE, Statement.DENIAL) : 0;
    int doubt = last >= path.lastLine() ? last : besideEcho;
    if (standing(Statement.FAILURE) >= path.lastLine()) {
      return Optional.of(Fault.Kind.FAILURE_AFTER_PATH.at(line(Statement.FAILURE)));
    }
    return doubt > 0 ? Optional.of(Fault.Kind.DOUBTFUL_FAILURE.at(doubt)) : Optional.empty();
  }

  private int standing(Statement... any) {
    int line = 0;
    for (Statement.Report report : Statement.REPORTS) {
      int place = order.indexOf(report.statement());
      if (List.of(any).contains(report.statement())
          && report.later().stream().allMatch(other -> order.indexOf(other) < place)
          && report.anywhere().stream().noneMatch(order::contains)) {
        line = Math.max(line, line(report.statement()));
      }
    }
    return line;
  }
}
