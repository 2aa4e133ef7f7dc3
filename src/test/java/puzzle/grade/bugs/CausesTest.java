package puzzle.grade.bugs;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Boards.board;

import java.util.List;
import org.junit.jupiter.api.Test;
import puzzle.board.Board;
import puzzle.grade.bugs.Causes.Answer;
import puzzle.search.Problem;
import puzzle.search.SuccessorOrder;
import puzzle.testing.Distances;

class CausesTest {
  private static final Distances TABLE = Distances.of(3, 3);
  private static final Board GOAL = TABLE.goal();
  private static final Board EIGHT_MOVES = board("1 3 5/4 8 2/* 7 6");

  @Test
  void moreThanFourCausesAreNotNamed() {
    List<Answer> answers = List.of(answer(EIGHT_MOVES, 10));
    assertThat(new Lineup(Family.BEST_FIRST, GOAL).flaws(answers, 10)).hasSizeGreaterThan(4);
    assertThat(Causes.of(Family.BEST_FIRST, answers)).isEqualTo(Causes.NONE);
  }

  @Test
  void aTimeoutDropsTheCausesThatWouldHaveAnswered() {
    Answer tooLong = answer(board("1 5 2/4 * 8/7 6 3"), 12);
    Answer timeout = answer(board("1 5 2/3 * 6/4 7 8"), Answer.TIMED_OUT);
    assertThat(new Lineup(Family.BEST_FIRST, GOAL).flaws(List.of(tooLong), Problem.ANY_DEPTH))
        .hasSizeGreaterThan(3);
    Causes causes = Causes.of(Family.BEST_FIRST, List.of(tooLong, timeout));
    assertThat(causes.like()).containsExactly(Likeness.HILL_CLIMBING);
    assertThat(causes.cutoff()).isEqualTo(Problem.ANY_DEPTH);
  }

  @Test
  void timeoutsAfterOneEasyBoardNameNothing() {
    List<Answer> answers =
        List.of(answer(TABLE.between(1, 1).get(0), 1), answer(EIGHT_MOVES, Answer.TIMED_OUT));
    assertThat(Causes.of(Family.BREADTH_FIRST, answers)).isEqualTo(Causes.NONE);
  }

  @Test
  void aPathTooLongToFollowFitsADive() {
    Causes causes = Causes.of(Family.BREADTH_FIRST, List.of(answer(EIGHT_MOVES, 54_320)));
    assertThat(causes).isEqualTo(new Causes(List.of(Likeness.NO_QUEUE), Problem.ANY_DEPTH));
  }

  @Test
  void aDiveWithNoCutoffIsLittleWork() {
    Trials trials = new Trials(Trials.MOST_WORK);
    Problem problem = new Problem(EIGHT_MOVES, GOAL).withMaxDepth(Problem.ANY_DEPTH);
    assertThat(trials.moves(WrongSearch.depthFirst(GOAL), SuccessorOrder.USUAL, problem, 8))
        .isEqualTo(Trials.LONGEST);
    assertThat(trials.work()).isLessThan(10 * Trials.LONGEST);
  }

  private static Answer answer(Board start, int moves) {
    return new Answer(new Problem(start, GOAL).withMaxDepth(10), TABLE.to(start), moves);
  }
}
