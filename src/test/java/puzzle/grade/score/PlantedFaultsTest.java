package puzzle.grade.score;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.Course.crashes;
import static puzzle.grade.Course.faults;
import static puzzle.grade.Course.grids;
import static puzzle.grade.Course.hangs;
import static puzzle.grade.Course.prints;
import static puzzle.grade.Course.score;
import static puzzle.testing.Boards.board;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import puzzle.board.Board;
import puzzle.grade.Course;
import puzzle.grade.reading.Output;
import puzzle.grade.ruling.Grade;
import puzzle.grade.task.Fault;
import puzzle.grade.task.Rubric;
import puzzle.testing.Boards;
import puzzle.testing.Distances;
import puzzle.testing.Effort;

/** Each fault is planted in a right program, alone and beside each of another group. */
class PlantedFaultsTest {
  private record Price(String group, String name, int percent, boolean needsPerson) {}

  private static final String MISSING = "misses|mostly-wrong|nothing-solved";
  private static final List<Price> PRICES =
      List.of(
          new Price("output", "backwards", 10, false),
          new Price("output", "end-missing", 10, false),
          new Price("output", "extra-boards", 10, false),
          new Price("output", "wrong-count", 10, false),
          new Price("output", "stray-failure", 10, false),
          new Price("output", "no-count", 0, false),
          new Price("output", "bad-ending", 0, false),
          new Price("edges", "solved-board", 5, false),
          new Price("edges", "cutoff-early", 10, false),
          new Price("edges", "cutoff-late", 10, false),
          new Price("edges", "no-end", 15, false),
          new Price("search", "misses", 30, false),
          new Price("search", "too-long", 30, false),
          new Price("search", "crashes", 30, true),
          new Price("search", "slow", 30, true),
          new Price("search", "unreadable", 30, true),
          new Price("search", "illegal", 50, false),
          new Price("search", "mostly-wrong", 70, true),
          new Price("search", "nothing-solved", 100, true));

  @ParameterizedTest
  @MethodSource("puzzle.grade.Course#goals")
  void eachGetsItsNameAndPrice(String goal) {
    Course course = Course.of(goal, 10, "bfs");
    Distances table = new Distances(board(goal), 12);
    List<List<Price>> pairs = new ArrayList<>();
    for (Price one : PRICES) {
      assertPriced(course, table, one);
      PRICES.stream()
          .filter(
              other ->
                  one.group.compareTo(other.group) < 0 && !hides(other, one) && !hides(one, other))
          .forEach(other -> pairs.add(List.of(one, other)));
    }
    assertThat(Effort.sample(pairs, 10))
        .hasSizeGreaterThan(9)
        .allSatisfy(pair -> assertPriced(course, table, pair.get(0), pair.get(1)));
  }

  /** Misses before the last depths are no early cutoff, and no path shows no way to print one. */
  private static boolean hides(Price one, Price other) {
    return (other.name.equals("cutoff-early") && one.name.matches(MISSING))
        || (one.name.equals("nothing-solved")
            && other.name.matches("back.*|end.*|stray.*|no-count"));
  }

  private static void assertPriced(Course course, Distances table, Price... planted) {
    List<String> names = new ArrayList<>(Stream.of(planted).map(Price::name).toList());
    Set<String> bugs = Set.copyOf(names);
    Grade grade = course.grade((algorithm, board) -> run(bugs, board, table));
    names.addAll(bugs.contains("nothing-solved") ? List.of("misses", "mostly-wrong") : List.of());
    names.addAll(bugs.contains("mostly-wrong") ? List.of("misses") : List.of());
    int lost = Math.min(Stream.of(planted).mapToInt(Price::percent).sum(), 100);
    assertThat(faults(grade)).as("%s", bugs).containsExactlyInAnyOrderElementsOf(names);
    assertThat(score(grade)).as("%s", bugs).isEqualTo((100 - lost) / 10.0);
    assertThat(grade.needsPerson())
        .as("%s %s", bugs, grade.noteTexts())
        .isEqualTo(Stream.of(planted).anyMatch(Price::needsPerson));
  }

  /** The bugs of the search strike the boards of three moves. */
  private static Output run(Set<String> bugs, Board start, Distances table) {
    int depth = table.to(start);
    int cutoff = bugs.contains("cutoff-early") ? 9 : bugs.contains("cutoff-late") ? 11 : 10;
    boolean strikes = depth == 3;
    boolean isFar = depth < 0 || depth > cutoff;
    if ((depth == 0 || strikes) && bugs.contains(strikes ? "crashes" : "solved-board")) {
      return crashes("", "IndexError: pop from empty list\n");
    } else if (strikes && bugs.contains("slow")) {
      return hangs("");
    } else if (isFar && bugs.contains("no-end")) {
      return prints("");
    }
    List<Board> trace = traceOf(bugs, start);
    String text =
        isFar || misses(bugs, depth)
            ? grids(trace) + Course.FAILURE
            : printed(bugs, new ArrayList<>(table.firstPathFrom(start)), trace);
    return bugs.contains("bad-ending") ? crashes(text, Course.PRESS_ENTER) : prints(text);
  }

  private static boolean misses(Set<String> bugs, int depth) {
    int first = bugs.contains("nothing-solved") ? 1 : 3;
    int last = bugs.contains("misses") ? 3 : 10;
    return bugs.stream().anyMatch(bug -> bug.matches(MISSING)) && depth >= first && depth <= last;
  }

  private static List<Board> traceOf(Set<String> bugs, Board start) {
    Stream<Board> trace = Stream.concat(Stream.of(start), Boards.neighbors(start).stream());
    return bugs.contains("extra-boards") ? trace.toList() : List.of();
  }

  private static String printed(Set<String> bugs, List<Board> path, List<Board> trace) {
    boolean strikes = path.size() == 4;
    if (strikes && bugs.contains("too-long")) {
      path.addAll(1, List.of(path.get(1), path.get(2)));
    } else if (strikes && bugs.contains("illegal")) {
      path.add(2, path.get(1));
    } else if (strikes && bugs.contains("unreadable")) {
      return grids(path.subList(0, 1))
          + "1 2 3 4 5 6 7 8\n"
          + grids(path.subList(2, 4))
          + Course.counts(3, 9999);
    }
    int moves = path.size() - (bugs.contains("wrong-count") ? 0 : 1);
    if (bugs.contains("end-missing")) {
      path.remove(0);
    } else if (bugs.contains("backwards")) {
      Collections.reverse(path);
    }
    return grids(trace)
        + grids(path)
        + (bugs.contains("no-count") ? "" : Course.counts(moves, 9999))
        + (bugs.contains("stray-failure") ? Course.FAILURE : "");
  }

  @Test
  void theCodeTheHelpAndTheManualHaveOneTable() throws IOException {
    String manual = Files.readString(Path.of("src/docs/faults.md"));
    assertThat(Fault.values()).hasSameSizeAs(PRICES);
    for (Fault fault : Fault.values()) {
      Price price = PRICES.get(fault.ordinal());
      assertThat(Rubric.table())
          .containsPattern(
              "group "
                  + price.group
                  + ":\n(?:  .*\n)*  "
                  + price.name
                  + " +"
                  + price.percent
                  + "%");
      assertThat(manual)
          .contains(
              "| %s | `%s` | %d%% | %s | %s"
                  .formatted(
                      price.group,
                      fault,
                      fault.percent(),
                      price.needsPerson ? "yes" : "no",
                      fault.symptom()));
    }
  }
}
