package puzzle.page;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Boards.board;

import org.junit.jupiter.api.Test;
import puzzle.search.BreadthFirst;
import puzzle.search.DepthLimited;
import puzzle.search.Observer;
import puzzle.search.Problem;
import puzzle.search.Solver;
import puzzle.search.SuccessorOrder;

/** The page as a file. What it shows is tested in a browser, in {@code src/browser}. */
class PageTest {
  private static final Problem TEN_MOVES =
      new Problem(board("1 2 3/5 8 7/* 4 6"), board("1 2 3/4 5 6/7 8 *"));

  @Test
  void isPlainAsciiWhateverItsTitle() {
    String page = page("größer × 😀", new BreadthFirst(), TEN_MOVES);
    assertThat(page.chars().distinct()).allMatch(c -> c == '\n' || (c >= ' ' && c <= '~'));
    assertThat(page).contains("gr\\u00f6\\u00dfer \\u00d7 \\ud83d\\ude00");
  }

  @Test
  void aTitleCannotEndItsScript() {
    assertThat(page("</script><h1>mine", new BreadthFirst(), TEN_MOVES)).doesNotContain("<h1>mine");
  }

  @Test
  void itsScriptKnowsNoAlgorithmByName() {
    assertThat(page("", new BreadthFirst(), TEN_MOVES))
        .doesNotContainPattern("\\b(bfs|dfs|astar[12]|greedy|idastar)\\b|[\"'`]ids[\"'`]");
  }

  @Test
  void staysSmallForAWideSearchAndForADeepOne() {
    Problem hardest = new Problem(board("8 6 7/2 5 4/3 * 1"), TEN_MOVES.goal());
    assertThat(page("", new BreadthFirst(), hardest).length()).isLessThan(100_000);
    Solver dfs = new DepthLimited(SuccessorOrder.USUAL);
    assertThat(page("", dfs, TEN_MOVES.withMaxDepth(200_000)).length()).isLessThan(500_000);
  }

  private static String page(String title, Solver solver, Problem problem) {
    return Page.render("mine", title, solver, problem, solver.solve(problem), Observer.NONE);
  }
}
