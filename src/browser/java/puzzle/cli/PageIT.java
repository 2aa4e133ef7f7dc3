package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Boards.board;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import puzzle.testing.Distances;

/** The page in a real browser. The counts are those of the table in counting.md. */
class PageIT {
  private static final String SAMPLE = "* 1 3/4 2 5/7 8 6";
  private static final String GOAL = "1 2 3/4 5 6/7 8 *";

  private static Browser browser;

  @BeforeAll
  static void start(@TempDir Path folder) {
    browser = new Browser(folder);
  }

  @AfterAll
  static void stop() {
    browser.close();
  }

  @BeforeEach
  void useADesktop() {
    browser.emulate(1200, "prefers-color-scheme", "light");
  }

  @AfterEach
  void nothingWasLoggedOrFetched() {
    assertThat(browser.console()).isEmpty();
    assertThat(browser.evaluate("performance.getEntriesByType('resource').length")).isEqualTo(0L);
  }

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
    browser.awaitText("#replay-status", "Move 4 of 4: 6 up. That is the goal.");
    assertThat(browser.board("#replay-board")).isEqualTo(GOAL);
  }

  @Test
  void theKeyboardAloneSolvesTheGame() throws Exception {
    browser.open("astar2", SAMPLE);
    for (int tabs = 0; tabs < 10 && browser.count("#game-board:focus") == 0; tabs++) {
      browser.press(Keys.TAB);
    }
    browser.press(Keys.DOWN, Keys.RIGHT); // no tile can slide these ways
    browser.press(Keys.LEFT, Keys.UP, Keys.LEFT, Keys.UP);
    assertThat(browser.board("#game-board")).isEqualTo(GOAL);
    assertThat(browser.text("#game-status")).isEqualTo("Solved in 4 moves");
  }

  @Test
  void aClickSlidesOnlyATileBesideTheBlank() throws Exception {
    browser.open("bfs", "1 2 3/4 * 5", "--goal", "blank-first");
    browser.click("#game-board [data-tile='1']");
    assertThat(browser.board("#game-board")).isEqualTo("1 2 3/4 * 5");
    browser.click("#game-board [data-tile='2']");
    assertThat(browser.board("#game-board")).isEqualTo("1 * 3/4 2 5");
    browser.click("#game-goal");
    assertThat(browser.board("#game-board")).isEqualTo("* 1 2/3 4 5");
  }

  @Test
  void rewindUndoesAShuffle() throws Exception {
    browser.open("astar2", GOAL);
    browser.find("#game-length").clear();
    browser.find("#game-length").sendKeys("5", Keys.ENTER);
    assertThat(Distances.of(3, 3).to(board(browser.board("#game-board")))).isEqualTo(5);
    browser.click("#game-rewind");
    browser.awaitText("#game-status", "This is the goal");
    assertThat(browser.board("#game-board")).isEqualTo(GOAL);
  }

  @ParameterizedTest
  @CsvSource({
    "astar2, * 1 3/4 2 5/7 8 6, 10, 5",
    "bfs, * 1 3/4 2 5/7 8 6, 46, 5",
    "bfs, 1 2 3/5 8 7/* 4 6, 706, 11",
    "astar1, 4 1 2/5 * 3, 9, 6",
    "bfs, 4 1 3/5 6 */2 7 8, 771, 0",
    "astar1, 4 1 3/5 6 */2 7 8, 60, 0"
  })
  void theTreeHasANodeForEachEnqueuedState(String algorithm, String start, int states, int onPath)
      throws Exception {
    browser.open(algorithm, start);
    assertThat(browser.count(".state")).isEqualTo(states);
    assertThat(browser.count(".state.path")).isEqualTo(onPath);
    assertThat(browser.count(".state.expanded")).hasToString(browser.text("#expanded"));
  }

  @Test
  void theIterationsOfIdsAddUpToItsCount() throws Exception {
    browser.open("ids", SAMPLE);
    List<Long> sizes = new ArrayList<>();
    for (int option = 1; option <= browser.count("#tree-iteration option"); option++) {
      browser.click("#tree-iteration option:nth-child(" + option + ")");
      sizes.add(browser.count(".state"));
    }
    assertThat(sizes).containsExactly(1L, 3L, 7L, 15L, 28L); // 54 in all
  }

  @Test
  void theTreeGrowsOneExpansionAtATime() throws Exception {
    browser.open("astar2", SAMPLE);
    browser.find("#tree-slider").sendKeys(Keys.HOME);
    assertThat(browser.count(".state:not(.unborn)")).isEqualTo(1);
    browser.click("#tree-forward");
    assertThat(browser.count(".state:not(.unborn)")).isEqualTo(3);
    assertThat(browser.text("#tree-status")).isEqualTo("Expansion #1: g = 0, h = 4, f = 4.");
    browser.click("#tree-play");
    browser.awaitText("#tree-status", "The search ends at the goal.");
    assertThat(browser.count(".state:not(.unborn)")).isEqualTo(10);
  }

  @Test
  void aLargeTreeSaysWhatItLeftOut() throws Exception {
    browser.open("bfs", "* 5 2/8 7 4/6 1 3", "--max-depth", "none");
    assertThat(browser.text("#tree-summary"))
        .contains("Drawn: " + browser.count(".state") + " of 65,177 states", "Left out");
    assertThat(browser.count(".state.path")).isEqualTo(21);
    assertThat(
            browser
                .text("#tree-levels")
                .replace(",", "")
                .lines()
                .mapToInt(row -> Integer.parseInt(row.split(" ")[1]))
                .sum())
        .isEqualTo(65_177);
  }

  @Test
  void anUnsolvableBoardHasItsParityExplained() throws Exception {
    browser.open("bfs", "1 2 3/5 4 *");
    assertThat(browser.text("#failure-reason")).contains("1 swap from", "0 steps from");
    assertThat(browser.find("#tree").isDisplayed()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {SAMPLE, "1 2 3/5 4 *", "5 1 2 3/9 6 7 4/13 10 11 8/* 14 15 12"})
  void fitsAPhone(String start) throws Exception {
    browser.emulate(360, "prefers-color-scheme", "light");
    browser.open("idastar", start);
    assertThat((Long) browser.evaluate("document.documentElement.scrollWidth"))
        .isLessThanOrEqualTo(360);
  }

  @Test
  void honoursTheUsersPreferences() throws Exception {
    browser.open("astar2", SAMPLE);
    String light = browser.find("body").getCssValue("background-color");
    assertThat(browser.find(".tile").getCssValue("transition-duration")).isNotEqualTo("0s");
    browser.emulate(1200, "prefers-color-scheme", "dark");
    assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(light);
    browser.emulate(1200, "prefers-reduced-motion", "reduce");
    assertThat(browser.find(".tile").getCssValue("transition-duration")).isEqualTo("0s");
  }
}
