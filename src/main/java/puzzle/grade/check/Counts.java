package puzzle.grade.check;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import puzzle.grade.check.Fault.Kind;

/** The numbers that an answer states. Where each step has a count, the last one is the total. */
final class Counts {
  private record Count(Measure measure, long number, int line) {}

  private final Map<Measure, Count> last = new EnumMap<>(Measure.class);

  /** For each measure, the latest earlier count that differs from the final one. */
  private final Map<Measure, Count> lastOther = new EnumMap<>(Measure.class);

  /** Returns whether the clause plainly counts one move or more. */
  boolean read(Clauses.Clause clause, int line) {
    Long number = clause.number();
    if (number == null) {
      return false;
    }
    Measure measure = Measure.TABLE.classify(clause);
    Count before = last.put(measure, new Count(measure, number, line));
    if (before != null && before.number() != number) {
      lastOther.put(measure, before);
    }
    return number > 0 && List.of(Measure.TOTAL, Measure.MOVES, Measure.SIZE).contains(measure);
  }

  /** The line that states this number of moves, or 0 if the answer states no such number. */
  int lineOf(int moves) {
    return moves().filter(count -> count.number == moves).map(Count::line).orElse(0);
  }

  private Optional<Count> moves() {
    return in(last, Measure.TOTAL, Measure.MOVES).findFirst();
  }

  /** The states enqueued. If the answer has just one other count of states, that is used. */
  @Nullable Long enqueued() {
    Measure other = lastOther.containsKey(Measure.EXPLORED) ? Measure.ENQUEUED : Measure.EXPLORED;
    return in(last, Measure.ENQUEUED, other).findFirst().map(Count::number).orElse(null);
  }

  /** A vague count is taken for the move count only if it fits the path. */
  boolean statesMoves(Steps path) {
    return moves().isPresent()
        || in(last, Measure.VAGUE, Measure.SIZE)
            .anyMatch(count -> !path.isEmpty() && count.number() == path.length());
  }

  /** A plain count that is false fails. One that may be about something else needs a person. */
  Optional<Fault> fault(Steps path) {
    int length = path.length();
    Stream<Count> doubts =
        moves().isPresent()
            ? Stream.of(last, lastOther)
                .flatMap(counts -> in(counts, Measure.TOTAL, Measure.MOVES))
                .filter(count -> count.line() > path.lastLine())
            : in(last, Measure.VAGUE, Measure.SIZE)
                .filter(count -> count.measure() == Measure.VAGUE || count.number() != length + 1);
    return differing(moves().stream(), Kind.WRONG_COUNT, length)
        .or(() -> differing(doubts, Kind.DOUBTFUL_COUNT, length));
  }

  private static Optional<Fault> differing(Stream<Count> counts, Kind kind, int length) {
    return counts
        .filter(count -> count.number() != length)
        .findFirst()
        .map(count -> kind.at(count.line(), count.number(), Fault.moves(length)));
  }

  private static Stream<Count> in(Map<Measure, Count> counts, Measure... measures) {
    return Stream.of(measures).filter(counts::containsKey).map(counts::get);
  }
}
