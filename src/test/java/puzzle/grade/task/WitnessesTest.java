package puzzle.grade.task;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.grade.Course.USUAL_GOAL;
import static puzzle.testing.Boards.board;

import java.util.List;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.grade.Course;
import puzzle.grade.FaultyAStar;
import puzzle.grade.FaultyAStar.Bug;
import puzzle.grade.FaultyAStar.Skips;
import puzzle.grade.FaultyAStar.Ties;
import puzzle.grade.bugs.Likeness;
import puzzle.grade.report.Report;
import puzzle.grade.ruling.Grade;
import puzzle.testing.Distances;
import puzzle.testing.Effort;
import puzzle.testing.Effort.Exhaustive;
import puzzle.testing.Orders;

/** The boards of A*, tried on searches that had no part in choosing them. */
class WitnessesTest {
  private static final String OTHER_YEAR = "7 8 1/6 * 2/5 4 3";

  /** The fourth goal borrows the witnesses of another, and the fifth has no stored ones. */
  @ParameterizedTest
  @Exhaustive
  @CsvSource({
    USUAL_GOAL + ",92",
    OTHER_YEAR + ",92",
    "1 2 3/4 * 5/6 7 8,92",
    "8 7 6/5 4 3/2 1 *,90",
    "8 7 6/5 4 3/2 * 1,80"
  })
  void theUsualBoardsCatchNearlyAllThatCanBeCaught(String goal, int percent) {
    Distances table = new Distances(board(goal), 10);
    List<Board> near = table.between(1, 10);
    List<Board> chosen =
        Course.usualBoards(goal, 10, "astar2").stream().filter(near::contains).toList();
    List<FaultyAStar> all =
        FaultyAStar.all(board(goal), 4).stream().filter(each -> each.bug() != Bug.NONE).toList();
    BiPredicate<FaultyAStar, List<Board>> errsOn =
        (search, boards) ->
            boards.stream().anyMatch(each -> search.solve(each).size() - 1 != table.to(each));
    List<FaultyAStar> passed =
        all.parallelStream().filter(each -> !errsOn.test(each, chosen)).toList();
    long caught = all.size() - passed.size();
    long catchable =
        caught + passed.parallelStream().filter(each -> errsOn.test(each, near)).count();
    System.out.printf(
        "%s: %d variants, %d can be caught, %d are%n", goal, all.size(), catchable, caught);
    assertThat(100 * caught).isGreaterThanOrEqualTo(percent * catchable);
  }

  @ParameterizedTest
  @MethodSource("puzzle.grade.Course#goals")
  void noRightAStarLosesAPoint(String goal) {
    List<FaultyAStar> right =
        FaultyAStar.all(board(goal), 2).stream()
            // With a set of all that it has seen, A* is right only by luck.
            .filter(each -> each.bug() == Bug.NONE && each.skips() != Skips.SEEN)
            .toList();
    for (FaultyAStar search : Effort.sample(right, 3)) {
      assertThat(Course.faults(grade(search))).as("%s", search).isEmpty();
    }
  }

  /** Every search with the bug that gives this wrong length, as a real submission did. */
  @ParameterizedTest
  @CsvSource({
    "SORTED_STACK, false," + OTHER_YEAR + ", 6 7 1/8 * 2/5 4 3, 8",
    "HIGHEST_FIRST, false," + USUAL_GOAL + ", 1 2 3/4 * 5/7 8 6, 10",
    "TO_BLANK_FIRST, true," + USUAL_GOAL + ", 1 * 6/4 3 2/7 5 8, 9",
    "APPENDS, true," + USUAL_GOAL + ", 1 3 5/4 8 2/* 7 6, 10"
  })
  void theBugsOfRealSubmissionsLosePoints(
      Bug bug, boolean manhattan, String goal, String start, int moves) {
    List<FaultyAStar> alike =
        FaultyAStar.all(board(goal), 24).stream()
            .filter(each -> each.bug() == bug && each.manhattan() == manhattan)
            .filter(each -> each.solve(board(start)).size() == moves + 1)
            .toList();
    Distances table = new Distances(board(goal), 10);
    List<Board> chosen = Course.usualBoards(goal, 10, "astar2");
    assertThat(alike)
        .isNotEmpty()
        .allMatch(
            search ->
                chosen.stream().anyMatch(each -> search.solve(each).size() - 1 != table.to(each)));
    assertThat(Course.faults(grade(alike.get(0)))).containsAnyOf("too-long", "misses");
  }

  @ParameterizedTest
  @ValueSource(strings = {USUAL_GOAL, OTHER_YEAR})
  void anAStarThatEnqueuesEachBoardOnceIsToldSo(String goal) {
    Distances table = new Distances(board(goal), 10);
    for (List<Move> order : Effort.sample(Orders.ofMoves(), 1)) {
      var search = new FaultyAStar(board(goal), Bug.NONE, true, Skips.SEEN, Ties.NEWEST, order);
      boolean errs =
          table.between(1, 10).stream()
              .anyMatch(each -> search.solve(each).size() - 1 != table.to(each));
      assertThat(Report.forClass(grade(search)).contains(Likeness.REOPEN))
          .as("%s", order)
          .isEqualTo(errs);
    }
  }

  @Test
  void whatIsNoAStarAtAllAsksForAPerson() {
    Grade grade =
        grade(
            new FaultyAStar(
                board(OTHER_YEAR),
                Bug.SORTED_STACK,
                false,
                Skips.PATH,
                Ties.NEWEST,
                Orders.ofMoves().get(5)));
    assertThat(Report.forClass(grade))
        .contains("behaves like a depth-first search that tries the best successor first");
    assertThat(grade.reasonsForPerson()).anyMatch(note -> note.contains("which is no A*"));
  }

  @Test
  void nobodyIsAskedIfAnAStarWithABugFitsToo() {
    Grade grade =
        grade(
            new FaultyAStar(
                board(USUAL_GOAL),
                Bug.H_ALONE,
                true,
                Skips.PATH,
                Ties.LOWER_G,
                List.of(Move.values())));
    assertThat(Course.like(grade, Fault.TOO_LONG))
        .containsExactly(Likeness.H_ALONE, Likeness.APPENDS);
    assertThat(grade.status()).isEqualTo("graded");
  }

  private static Grade grade(FaultyAStar search) {
    return Course.of(search.goal().toString(), 10, "astar2")
        .grade((name, board) -> Course.prints(Course.answer(search.solve(board), 30)));
  }
}
