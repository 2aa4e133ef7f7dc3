package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The page's tree: what it holds at a step, what is in view, and what it leaves out. */
class PageTreeIT extends InEachBrowser {
  @ParameterizedTest
  @CsvSource({
    "astar2, * 1 3/4 2 5/7 8 6, 10, 5",
    "bfs, * 1 3/4 2 5/7 8 6, 46, 5",
    "bfs, 1 2 3/5 8 7/* 4 6, 706, 11",
    "astar1, 4 1 2/5 * 3, 9, 6",
    "bfs, 4 1 3/5 6 */2 7 8, 771, 0",
    "dfs, 4 1 3/5 6 */2 7 8, 969, 0",
    "greedy, 4 1 3/5 6 */2 7 8, 805, 0"
  })
  void eachEnqueuedStateHasAPlaceOfItsOwn(String algorithm, String start, int states, int onPath)
      throws Exception {
    browser.open(algorithm, start, "--max-depth", "10");
    List<double[]> places = places("#overview-edges");
    assertThat(places).hasSize(states);
    assertThat(places("#overview-path")).hasSize(onPath);
    double width = Double.parseDouble(browser.find("#tree .frame").getDomAttribute("width"));
    for (double[] place : places) {
      assertThat(places)
          .filteredOn(other -> other[1] == place[1] && Math.abs(other[0] - place[0]) < width)
          .hasSize(1);
    }
  }

  @Test
  void onlyTheLastIterationOfIdsHoldsTheSolution() throws Exception {
    browser.open("ids", SAMPLE);
    List<Integer> sizes = new ArrayList<>();
    List<Integer> paths = new ArrayList<>();
    for (int option = 1; option <= browser.count("#search-iteration option"); option++) {
      chooseIteration(option);
      sizes.add(places("#overview-edges").size());
      paths.add(places("#overview-path").size());
    }
    assertThat(sizes).containsExactly(1, 3, 7, 15, 28); // 54 in all
    assertThat(paths).containsExactly(0, 0, 0, 0, 5);
  }

  @Test
  void theTreeGrowsOneStepAtATime() throws Exception {
    browser.open("astar2", SAMPLE);
    browser.click("#search-first");
    assertThat(browser.count("#tree .state")).isEqualTo(1);
    browser.click("#search-forward");
    assertThat(browser.count("#tree .state")).isEqualTo(3);
    assertThat(browser.text("#search-status")).isEqualTo("Expanded: 2 successors enqueued.");
    browser.click("summary");
    assertThat(browser.text("#search-levels").lines()).containsExactly("0 1 1 1", "1 2 0 2");
    browser.click("#search-play");
    browser.awaitText("#search-status", "The search ends at the goal.");
    assertThat(browser.count("#tree .state")).isEqualTo(10);
  }

  @ParameterizedTest
  @ValueSource(ints = {320, 1200})
  void anEarlyStepFitsAndTheLastShowsTheGoal(int width) throws Exception {
    browser.resize(width, 640);
    browser.open("bfs", TEN_MOVES);
    assertThat(browser.isWithin("#tree .goal", "#tree-viewport")).isTrue();
    goToStep(5);
    assertThat(browser.count("#tree .state")).isEqualTo(11);
    assertThat(places("#overview-edges")).hasSize(11);
    assertThat(browser.isWithin("#tree-states", "#tree-viewport")).isTrue();
    assertThat(browser.text("#frontier-title")).isEqualTo("Frontier: 6 states");
    assertThat(browser.isWithin("#frontier li:nth-child(6)", "#frontier")).isTrue();
  }

  @Test
  void fitShowsMoreOfTheTreeUntilItIsPressedAgain() throws Exception {
    browser.open("astar1", TEN_MOVES);
    long inView = browser.count("#tree .state");
    browser.click("#tree-fit");
    assertThat(browser.count("#tree .state")).isEqualTo(63).isGreaterThan(inView);
    browser.click("#tree-fit");
    assertThat(browser.count("#tree .state")).isEqualTo(inView);
  }

  @ParameterizedTest
  @CsvSource({"bfs, 10", "ids, 10", "dfs, 2000"})
  void fitShowsAllOfALargeTree(String algorithm, String cutoff) throws Exception {
    browser.open(algorithm, TEN_MOVES, "--max-depth", cutoff);
    browser.click("#tree-fit");
    assertThat(browser.isWithin("#tree-drawing", "#tree-viewport")).isTrue();
    assertThat(browser.count("#tree .state")).isEqualTo(places("#overview-edges").size());
    browser.click("#tree-smaller");
    assertThat(browser.isWithin("#tree-drawing", "#tree-viewport")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"bfs", "ids", "astar2"})
  void zoomingInKeepsTheStepsStateInView(String algorithm) throws Exception {
    browser.open(algorithm, TEN_MOVES);
    browser.click("#tree-fit");
    for (int presses = 0; presses < 14; presses++) {
      browser.click("#tree-larger");
    }
    assertThat(browser.isWithin("#tree .goal", "#tree-viewport")).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"#tree-larger, #tree-smaller", "#tree-smaller, #tree-larger"})
  void aZoomButtonIsGreyOnlyAtItsLimit(String button, String opposite) throws Exception {
    browser.open("astar2", SAMPLE);
    for (int presses = 0; presses < 10; presses++) {
      boolean isGrey = browser.find(button).getDomAttribute("aria-disabled").equals("true");
      String width = browser.find("#tree-drawing").getDomAttribute("width");
      browser.click(button);
      assertThat(browser.find("#tree-drawing").getDomAttribute("width").equals(width))
          .isEqualTo(isGrey);
    }
    assertThat(browser.count(button + "[aria-disabled=true]")).isOne();
    browser.click(opposite);
    assertThat(browser.count(button + "[aria-disabled=true]")).isZero();
  }

  @Test
  void theHeadersCaptionsLookLikeNotes() throws Exception {
    browser.open("bfs", SAMPLE);
    for (String property : List.of("color", "font-size")) {
      assertThat(browser.find(".figures dt").getCssValue(property))
          .isEqualTo(browser.find("#frontier-note").getCssValue(property));
    }
  }

  @Test
  void anOptionStaysOnOneLineAtEveryWidth() throws Exception {
    browser.open("bfs", TEN_MOVES, "--max-states=20");
    assertThat(browser.text("#failure-reason code")).isEqualTo("--max-states");
    assertThat(browser.text("#search-status code")).isEqualTo("--max-states");
    for (int width = 320; width < 480; width += 10) {
      browser.resize(width, 640);
      assertThat(
              browser.evaluate(
                  "[...document.querySelectorAll('code')].some((each) => each.getClientRects().length > 1)"))
          .isEqualTo(false);
    }
  }

  @Test
  void fitStretchesAWideTreeToFillItsWindow() throws Exception {
    browser.open("bfs", TEN_MOVES);
    String unstretched = browser.find("#tree-drawing").getDomAttribute("viewBox");
    browser.click("#tree-fit");
    assertThat(height("#tree-states")).isGreaterThan(0.85 * height("#tree-viewport"));
    assertThat(browser.count("#tree-depths text")).isEqualTo(11);
    browser.click("#tree-larger");
    assertThat(height("#tree-states")).isGreaterThan(0.85 * height("#tree-viewport"));
    browser.click("#tree-fit");
    browser.click("#tree-fit");
    assertThat(browser.find("#tree-drawing").getDomAttribute("viewBox")).isEqualTo(unstretched);
  }

  @ParameterizedTest
  @CsvSource({"bfs, 10, 200", "bfs, 10, 600", "dfs, 2000, 300"})
  void fitKeepsEveryMarkLargeEnoughToSee(String algorithm, String cutoff, int step)
      throws Exception {
    browser.open(algorithm, TEN_MOVES, "--max-depth", cutoff);
    browser.click("#tree-fit");
    browser.evaluate(
        "Object.assign(document.querySelector('#search-slider'), {value: arguments[0]}).oninput()",
        step);
    String narrowest =
        """
        Math.min(...[...document.querySelectorAll(arguments[0])]
          .map((frame) => Math.round(frame.getBBox().width * frame.getScreenCTM().a)))
        """;
    assertThat((Long) browser.evaluate(narrowest, "#tree .frame")).isGreaterThanOrEqualTo(4);
    assertThat((Long) browser.evaluate(narrowest, "#tree .current .frame")).isGreaterThan(10);
    assertThat(browser.count("#tree .current:last-child")).as("drawn on top").isEqualTo(1);
    assertThat(List.of("vector-effect", "stroke-dasharray"))
        .map(browser.find("#tree .waiting .frame")::getCssValue)
        .containsExactly("non-scaling-stroke", "none");
  }

  private static double height(String selector) {
    return browser.find(selector).getRect().height;
  }

  @Test
  void withNoFrontierNoStateIsNext() throws Exception {
    browser.open("idastar", SAMPLE);
    for (int step = 0; step < 4; step++) {
      goToStep(step);
      assertThat(browser.text("#frontier-title")).isEqualTo("No frontier");
      assertThat(browser.count("#search .next, #frontier li")).isZero();
    }
  }

  @Test
  void aStateTestedAtTheLimitNoLongerLooksAsIfItWaited() throws Exception {
    browser.open("ids", "4 1 2/5 * 3");
    chooseIteration(4);
    browser.click("#search-back");
    assertThat(browser.count("#tree .expanded")).isEqualTo(8);
    assertThat(browser.count("#tree .skipped")).isEqualTo(3);
    assertThat(browser.count("#tree .waiting")).isEqualTo(1);
    assertThat(List.of("waiting", "expanded", "skipped"))
        .map(look -> browser.find("#tree ." + look + " .frame").getCssValue("fill"))
        .doesNotHaveDuplicates();
    assertThat(browser.text("#legend")).contains("waiting", "expanded", "taken, not expanded");
  }

  @Test
  void aChangeOfHeuristicIsExplained() throws Exception {
    browser.open("idastar", "4 1 3/5 6 */2 7 8");
    assertThat(browser.text("#search-iteration option:checked")).startsWith("f ≤ 11");
    assertThat(browser.text("#search-summary"))
        .contains("changes here", "to a table of true distances");
    assertThat(browser.text("#frontier-title")).isEqualTo("No frontier");
  }

  @Test
  void aLargeTreeSaysWhatItLeftOut() throws Exception {
    browser.open("bfs", TWENTY_MOVES, "--max-depth", "none");
    int drawn = places("#overview-edges").size();
    assertThat(browser.text("#search-summary").replace(",", ""))
        .contains("65177 states", "draws " + drawn + " states", "leaves out " + (65_177 - drawn));
    assertThat(places("#overview-path")).hasSize(21);
    assertThat(browser.isWithin("#tree .goal", "#tree-viewport")).isTrue();
    browser.click("summary");
    assertThat(
            browser
                .text("#search-levels")
                .replace(",", "")
                .lines()
                .mapToInt(row -> Integer.parseInt(row.split(" ")[1]))
                .sum())
        .isEqualTo(65_177);
  }

  @Test
  void aSmallIterationOfALargeSearchIsWhole() throws Exception {
    browser.open("ids", TWENTY_MOVES, "--max-depth", "none");
    chooseIteration(5);
    assertThat(places("#overview-edges")).hasSize(1 + 2 + 4 + 8 + 16);
    assertThat(browser.text("#search-summary")).contains("none is left out", "394,958");
  }

  @Test
  void aPathTooDeepToDrawSaysSo() throws Exception {
    browser.open("dfs", TEN_MOVES, "--max-depth", "200000");
    assertThat(browser.text("#search-status")).contains("The path is drawn only to depth");
    assertThat(browser.board("#search-taken svg")).startsWith(GOAL);
    browser.click("#replay-last");
    assertThat(browser.board("#replay-board")).isEqualTo(GOAL);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theControlsAgreeWithTheDrawingOnReturn(boolean byReloading) throws Exception {
    browser.open("ids", SAMPLE);
    chooseIteration(3);
    goToStep(2);
    browser.click("#replay-forward");
    if (byReloading) {
      browser.reload();
    } else {
      browser.openFile("<!doctype html><title>Elsewhere</title>");
      browser.goBack();
    }
    String states = browser.text("#search-iteration option:checked").split(": ")[1];
    assertThat(browser.text("#search-summary")).contains("enqueues " + states);
    assertThat(browser.text("#search-step")).startsWith("Step " + value("#search-slider") + " ");
    assertThat(browser.text("#replay-status")).startsWith("Move " + value("#replay-slider") + " ");
  }

  private static String value(String selector) {
    return browser.find(selector).getDomProperty("value");
  }

  private static void chooseIteration(int number) {
    browser.click("#search-iteration option:nth-child(" + number + ")");
  }

  private static void goToStep(int step) {
    browser.click("#search-first");
    for (int i = 0; i < step; i++) {
      browser.click("#search-forward");
    }
  }

  /** The x and y of each state that a line of the overview leads to. It has them all. */
  private static List<double[]> places(String selector) {
    List<double[]> places = new ArrayList<>();
    for (String line : browser.find(selector).getDomAttribute("d").split("M")) {
      if (!line.isEmpty()) {
        String[] end = line.split("L")[1].split(" ");
        places.add(new double[] {Double.parseDouble(end[0]), Double.parseDouble(end[1])});
      }
    }
    return places;
  }
}
