package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Boards.board;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import puzzle.page.Page;
import puzzle.search.BreadthFirst;
import puzzle.search.Counts;
import puzzle.search.Observer;
import puzzle.search.Outcome;
import puzzle.search.Problem;
import puzzle.search.Solver;

/** The page's header, its replay, its reasons for a failure, and its layout. */
class PageIT extends InEachBrowser {
  private static final Solver BFS = new BreadthFirst();
  private static final Problem PROBLEM = new Problem(board(SAMPLE), board(GOAL));

  @Test
  void theReplayStepsAndPlaysToTheGoal() throws Exception {
    browser.open("astar2", SAMPLE);
    assertThat(browser.text("#moves")).isEqualTo("4");
    assertThat(browser.text("#enqueued")).isEqualTo("10");
    browser.click("#replay-forward");
    browser.click("#replay-forward");
    assertThat(browser.board("#replay-board")).isEqualTo("1 2 3/4 * 5/7 8 6");
    browser.click("#replay-back");
    assertThat(browser.board("#replay-board")).isEqualTo("1 * 3/4 2 5/7 8 6");
    browser.find("#replay-slider").sendKeys(Keys.HOME);
    assertThat(browser.board("#replay-board")).isEqualTo(SAMPLE);
    browser.click("#replay-play");
    browser.awaitText("#replay-status", "Move 4 of 4: tile 6 slides up. That is the goal.");
    assertThat(browser.board("#replay-board")).isEqualTo(GOAL);
    browser.click("#replay-first");
    assertThat(browser.board("#replay-board")).isEqualTo(SAMPLE);
  }

  @ParameterizedTest
  @ValueSource(ints = {320, 1200})
  void theLastMoveLeavesTheButtonsWhereTheyWere(int width) throws Exception {
    browser.resize(width, 900);
    browser.open("astar2", TEN_MOVES);
    Point before = browser.find("#replay-forward").getLocation();
    browser.click("#replay-last");
    assertThat(browser.text("#replay-status")).endsWith("That is the goal.");
    assertThat(browser.find("#replay-forward").getLocation()).isEqualTo(before);
  }

  @Test
  void aVeryLongPathIsReplayedInPartAndSaysSo() throws Exception {
    browser.open("dfs", TEN_MOVES, "--max-depth", "260006");
    browser.click("#replay-last");
    assertThat(browser.text("#replay-status")).startsWith("Move 250,000 of 260,00");
    assertThat(browser.text("#replay-note")).contains("the first 250,000 moves");
  }

  @ParameterizedTest
  @CsvSource({
    "bfs, breadth-first search, No path is shorter.",
    "dfs, depth-first search, This search may miss a shorter path.",
    "greedy, greedy best-first search, This search may miss a shorter path."
  })
  void onlyAnOptimalSearchPromisesAShortestPath(String algorithm, String title, String promise)
      throws Exception {
    browser.open(algorithm, SAMPLE);
    assertThat(browser.text("#subject")).isEqualTo(algorithm + ": " + title + " · 3×3");
    assertThat(browser.text("#promise")).isEqualTo(promise);
  }

  @Test
  void aNameStaysText() throws Exception {
    String name = "</script><b>größer</b> <style></style> 😀";
    browser.openFile(Page.render(name, "", BFS, PROBLEM, BFS.solve(PROBLEM), Observer.NONE));
    assertThat(browser.text("#subject")).isEqualTo(name + " · 3×3");

    assertThat(browser.text("#search-summary")).contains("46 states");
  }

  @Test
  void anUnsolvableBoardHasItsParityExplained() throws Exception {
    browser.open("bfs", "1 2 3/5 4 *");
    assertThat(browser.text("#failure-reason")).contains("1 swap from", "0 steps from");
    assertThat(browser.find("#search").isDisplayed()).isFalse();
  }

  @Test
  void aBoardInASentenceBreaksOnlyBetweenRows() throws Exception {
    browser.open("bfs", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 *");
    String linesOfEachRow =
        """
        [...document.querySelector("#failure-reason").textContent.matchAll(/\\d+(\\s[\\d*]+){3}/g)]
          .map((row) => {
            const text = document.querySelector("#failure-reason").firstChild;
            const range = new Range();
            range.setStart(text, row.index);
            range.setEnd(text, row.index + row[0].length);
            return [...range.getClientRects()].filter((box) => box.width > 0).length;
          })
        """;
    for (int width = 320; width < 480; width += 20) {
      browser.resize(width, 640);
      assertThat(browser.evaluate(linesOfEachRow)).isEqualTo(List.of(1L, 1L, 1L, 1L));
    }
  }

  @Test
  void aSearchThatStopsAtOnceSaysWhy() throws Exception {
    browser.open("astar2", SAMPLE, "--max-depth", "3");
    assertThat(browser.text("#failure-reason")).contains("at once", "at least 4 moves", "is 3");
    assertThat(browser.text("#failure-reason")).contains("1 2 3 / 4 5 6 / 7 8 *", "--goal");
    assertThat(browser.text("#search-status")).endsWith("its h, 4, is over the cutoff of 3.");
    browser.open("idastar", SAMPLE, "--max-depth", "3");
    assertThat(browser.text("#failure-reason")).contains("at once", "at least 4 moves", "is 3");
  }

  @Test
  void aSearchThatGaveUpNamesTheLimitThatItMet() throws Exception {
    browser.open("bfs", SAMPLE, "--max-states", "20");
    assertThat(browser.text("#failure-reason")).contains("20 states", "--max-states");
    Outcome full = new Outcome.GaveUp(true, new Counts(21, 10, 11));
    browser.openFile(Page.render("bfs", "", BFS, PROBLEM.withMaxStates(20), full, Observer.NONE));
    assertThat(browser.text("#failure-reason")).contains("Memory ran out", "-Xmx");
    assertThat(browser.text("main")).doesNotContain("--max-states");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        SAMPLE,
        "1 2 3/5 4 *",
        "5 1 2 3/9 6 7 4/13 10 11 8/* 14 15 12",
        "14 13 15 7/11 12 9 5/6 * 2 1/4 8 10 3"
      })
  void fitsAPhoneAndAFinger(String start) throws Exception {
    useAPhone();
    browser.open("idastar", start, "--max-states", "1000000");
    browser.evaluate("document.querySelector('details').open = true");
    assertThat(browser.evaluate("document.documentElement.scrollWidth"))
        .isEqualTo(browser.evaluate("document.documentElement.clientWidth"));
    String sizes =
        """
        [...document.querySelectorAll("button, input, select, summary")]
          .filter((control) => control.offsetParent)
          .map((control) => Math.min(control.offsetWidth, control.offsetHeight))
        """;
    assertThat((List<?>) browser.evaluate(sizes)).isNotEmpty().allMatch(size -> (Long) size >= 44);
  }

  @Test
  void honoursTheUsersPreferences() throws Exception {
    browser.open("astar2", SAMPLE);
    String light = browser.find("body").getCssValue("background-color");
    assertThat(browser.find(".tile").getCssValue("transition-duration")).isNotEqualTo("0s");
    try (Browser other = new Browser(engine.start(true), folder)) {
      other.open("astar2", SAMPLE);
      assertThat(other.find("body").getCssValue("background-color")).isNotEqualTo(light);
      assertThat(other.find(".tile").getCssValue("transition-duration")).isEqualTo("0s");
    }
  }
}
