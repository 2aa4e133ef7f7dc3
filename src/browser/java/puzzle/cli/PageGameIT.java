package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static puzzle.testing.Boards.board;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import puzzle.testing.Distances;

/** The page's board to play on. */
class PageGameIT extends InEachBrowser {
  private static final List<Keys> ARROWS = List.of(Keys.DOWN, Keys.LEFT, Keys.UP, Keys.RIGHT);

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
    browser.open("bfs", "1 2 3/4 * 5");
    browser.click("#game-board [data-tile='1']");
    assertThat(browser.board("#game-board")).isEqualTo("1 2 3/4 * 5");
    browser.click("#game-board [data-tile='2']");
    assertThat(browser.board("#game-board")).isEqualTo("1 * 3/4 2 5");
  }

  @Test
  void theGoalIsShown() throws Exception {
    browser.open("bfs", "2 8 3/1 6 4/7 * 5", "--goal", "snail");
    assertThat(browser.find("#game-target").isDisplayed()).isTrue();
    assertThat(browser.board("#game-target")).isEqualTo("1 2 3/8 * 4/7 6 5");
    browser.click("#game-goal");
    assertThat(browser.board("#game-board")).isEqualTo("1 2 3/8 * 4/7 6 5");
  }

  @Test
  void theArrowKeysWorkAfterAnyButton() throws Exception {
    browser.open("astar2", SAMPLE);
    browser.click("#game-shuffle");
    browser.press(Keys.LEFT, Keys.RIGHT); // wherever the blank is, one of them slides a tile
    assertThat(browser.text("#game-status")).matches("[12] moves? made|Solved in [12] moves?");
    browser.click("#game-start");
    browser.press(Keys.LEFT);
    assertThat(browser.board("#game-board")).isEqualTo("1 * 3/4 2 5/7 8 6");
  }

  @Test
  void rewindUndoesEveryShuffle() throws Exception {
    browser.open("astar2", GOAL);
    shuffle(3);
    assertThat(Distances.of(3, 3).to(board(browser.board("#game-board")))).isEqualTo(3);
    browser.click("#game-shuffle");
    assertThat(browser.text("#game-status")).isEqualTo("Shuffled: 6 moves in all");
    browser.click("#game-rewind");
    browser.awaitText("#game-status", "This is the goal");
    assertThat(browser.board("#game-board")).isEqualTo(GOAL);
  }

  @Test
  void rewindStopsWhereTheShufflingBeganAndThenGoesOn() throws Exception {
    browser.open("astar2", SAMPLE);
    browser.click("#game-title");
    browser.press(Keys.LEFT, Keys.UP, Keys.LEFT, Keys.UP);
    shuffle(3);
    assertThat(browser.text("#game-status")).isEqualTo("Shuffled: 3 moves in all");
    browser.click("#game-shuffle");
    browser.click("#game-rewind");
    browser.awaitText("#game-status", "Solved in 4 moves");
    assertThat(browser.board("#game-board")).isEqualTo(GOAL);
    browser.click("#game-rewind");
    browser.awaitText("#game-status", "0 moves made");
    assertThat(browser.board("#game-board")).isEqualTo(SAMPLE);
  }

  @Test
  void theKeyboardShufflesTwiceAndScrollsNothing() throws Exception {
    browser.open("astar2", GOAL);
    shuffle(2);
    Object scrolled = browser.evaluate("scrollY");
    browser.press(Keys.SPACE, Keys.SPACE);
    assertThat(browser.text("#game-status")).isEqualTo("Shuffled: 6 moves in all");
    assertThat(browser.evaluate("scrollY")).isEqualTo(scrolled);
  }

  @Test
  void theArrowKeysAreTheBrowsersUnlessTheGameHasTheFocus() throws Exception {
    browser.open("bfs", TEN_MOVES);
    assertThat(browser.text("#game-help")).contains("click the game or tab to it");
    assertThat(ARROWS).noneMatch(PageGameIT::isTaken);
    browser.click("#game-title");
    browser.click("#replay-title");
    assertThat(ARROWS).noneMatch(PageGameIT::isTaken);
    browser.click("#game-length");
    assertThat(ARROWS).noneMatch(PageGameIT::isTaken);
    assertThat(browser.text("#game-status")).isEqualTo("0 moves made");
  }

  @ParameterizedTest
  @ValueSource(strings = {"#game-board", "#game-title", "#game-start"})
  void withTheFocusTheGameTakesEvenABlockedArrow(String clicked) throws Exception {
    browser.open("bfs", TEN_MOVES); // the blank is at the bottom left
    browser.click(clicked);
    assertThat(List.of(Keys.UP, Keys.RIGHT)).allMatch(PageGameIT::isTaken);
    assertThat(browser.board("#game-board")).isEqualTo(TEN_MOVES);
    assertThat(List.of(Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.LEFT)).allMatch(PageGameIT::isTaken);
    assertThat(browser.board("#game-board")).isEqualTo("2 * 3/1 8 7/5 4 6");
    assertThat(browser.evaluate("scrollY")).isEqualTo(0L);
  }

  /** Presses the key, and tells whether the page kept the browser from acting on it. */
  private static boolean isTaken(Keys key) {
    browser.evaluate("void (onkeydown = (event) => void (window.taken = event.defaultPrevented))");
    browser.press(key);
    return (Boolean) browser.evaluate("window.taken");
  }

  /** The 12 boards of a 2x2 form a ring, so 12 moves that never turn back lead to their start. */
  @Test
  void aShuffleNeverEndsAtTheGoal() throws Exception {
    browser.open("bfs", "1 2/3 *");
    shuffle(12);
    assertThat(browser.board("#game-board")).isIn("1 */3 2", "1 2/* 3");
  }

  @Test
  void aPhoneShowsTheWinBesideTheBoard() throws Exception {
    useAPhone();
    browser.open("bfs", "1 2 3/4 5 6/7 * 8");
    browser.evaluate("document.querySelector('#game-board').scrollIntoView({block: 'end'})");
    browser.click("#game-board [data-tile='8']");
    assertThat(browser.text("#game-status")).isEqualTo("Solved in 1 move");
    String box = "document.querySelector('#game-status').getBoundingClientRect()";
    assertThat(browser.evaluate(box + ".top >= 0 && " + box + ".bottom <= innerHeight"))
        .isEqualTo(true);
  }

  private static void shuffle(int moves) {
    browser.find("#game-length").clear();
    browser.find("#game-length").sendKeys(Integer.toString(moves), Keys.ENTER);
  }
}
