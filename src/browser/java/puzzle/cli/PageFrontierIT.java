package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/**
 * At each step, the page agrees with {@code --format trace}. The trace does not print the frontier,
 * so these tests keep one from its lines, in the order that counting.md gives for the algorithm.
 */
class PageFrontierIT extends InEachBrowser {
  private static final int HEAD = 12;

  /** Goes through every step of every iteration, and writes a line for what each shows. */
  private static final String READ_EVERY_STEP =
      """
      (() => {
        const one = (selector) => document.querySelector(selector);
        const labels = (selector) => [...document.querySelectorAll(selector)].map((svg) => svg.ariaLabel);
        const digits = (selector) => Number(one(selector).textContent.replace(/\\D/g, ""));
        const lines = [];
        one("main").hidden = true; // spares the browser a layout at each step
        for (let index = 0; index < one("#search-iteration").length; index++) {
          one("#search-iteration").selectedIndex = index;
          one("#search-iteration").dispatchEvent(new Event("change"));
          one("#search-first").click();
          for (let left = Number(one("#search-slider").max); left >= 0; left--) {
            lines.push([
              one("#search-taken .state").classList[1],
              labels("#search-taken svg"),
              digits("#frontier-title"),
              labels("#frontier svg").join(", "),
              digits("#frontier-more") + digits("#frontier-lacking"),
            ].join(" | "));
            one("#search-forward").click();
          }
        }
        return lines;
      })()
      """;

  /** Where each kind of frontier puts a state. Equals leave in the order they came. */
  enum Order {
    QUEUE((a, b) -> 0),
    STACK(Comparator.comparingInt(state -> -figure(state, "g"))),
    LOWEST_H(Comparator.comparingInt(state -> figure(state, "h"))),
    LOWEST_F(
        Comparator.<String>comparingInt(state -> figure(state, "f")).thenComparing(LOWEST_H.by));

    final Comparator<String> by;

    Order(Comparator<String> by) {
      this.by = by;
    }

    private static int figure(String state, String letter) {
      return Integer.parseInt(state.split(letter + "=")[1].split(" ")[0]);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "QUEUE, bfs, * 1 3/4 2 5/7 8 6, --order LRUD",
    "QUEUE, bfs, * 1 3/4 2 5/7 8 6, --max-depth 3",
    "QUEUE, bfs, * 1 3/4 2 5/7 8 6, --max-states 20",
    "QUEUE, bfs, 1 2 3/4 5 6/7 8 *, --max-depth 10",
    "STACK, ids, 4 1 2/5 * 3, --max-depth 10",
    "STACK, dfs, 2 8 3/1 6 4/7 * 5, --goal snail",
    "STACK, dfs, 4 1 2/5 * 3, --order RLDU",
    "LOWEST_F, astar1, 1 2 3/5 8 7/* 4 6, --max-depth 10",
    "LOWEST_F, astar1, 4 1 3/5 6 */2 7 8, --max-depth 10",
    "LOWEST_F, astar2, * 5 2/8 7 4/6 1 3, --max-depth none",
    "LOWEST_H, greedy, 2 4 1/5 * 3, --max-depth 10",
    "LOWEST_H, greedy, * 5 2/8 7 4/6 1 3, --max-states 200"
  })
  void everyStepAgreesWithTheTrace(Order order, String algorithm, String start, String option)
      throws Exception {
    String[] args = {algorithm, start, option.split(" ")[0], option.split(" ")[1]};
    browser.open(args);
    assertThat(stepsOnThePage()).containsExactlyElementsOf(stepsInTheTrace(order, HEAD, args));
  }

  @ParameterizedTest
  @CsvSource({"QUEUE, bfs, none", "STACK, dfs, 6000"})
  void aLargeSearchAgreesInItsFirstStepsAndItsLast(Order order, String algorithm, String cutoff)
      throws Exception {
    String[] args = {algorithm, TWENTY_MOVES, "--max-depth", cutoff, "--max-states", "10500"};
    browser.open(args);
    List<String> trace = stepsInTheTrace(order, HEAD, args);
    List<String> expected = new ArrayList<>(trace.subList(0, 501));
    expected.add(trace.get(trace.size() - 1));
    assertThat(stepsOnThePage()).containsExactlyElementsOf(expected);
  }

  @ParameterizedTest
  @CsvSource({TEN_MOVES + ", 10, 20", TEN_MOVES + ", 10, 600", TWENTY_MOVES + ", none, 500"})
  void theRestOpensAndStaysOpen(String start, String cutoff, int step) throws Exception {
    String[] args = {"bfs", start, "--max-depth", cutoff, "--max-states", "10500"};
    List<String> trace = stepsInTheTrace(Order.QUEUE, 1000, args);
    browser.open(args);
    browser.evaluate(
        "Object.assign(document.querySelector('#search-slider'), {value: arguments[0]}).oninput()",
        step - 1);
    browser.click("#frontier-more");
    browser.click("#search-forward");
    String labels = "[...document.querySelectorAll('#frontier svg')].map((svg) => svg.ariaLabel)";
    assertThat(Browser.written((String) browser.evaluate(labels + ".join(', ')")))
        .isEqualTo(trace.get(step).split(" \\| ")[3]);
    browser.evaluate("document.querySelector('#frontier li:last-child').scrollIntoView()");
    browser.awaitText("#frontier-more", "Show fewer");
    browser.click("#frontier-more");
    assertThat(browser.count("#frontier li")).isEqualTo(HEAD);
  }

  @ParameterizedTest
  @ValueSource(ints = {320, 1200})
  void theRestOpensAtTheFirstStateCutOffAndAStepShowsTheNextState(int width) throws Exception {
    browser.resize(width, 900);
    browser.open("bfs", "1 2 3 4/5 6 7 8/* 10 11 12/9 13 14 15");
    int cutOff = 1;
    while (cutOff <= HEAD && isInView(cutOff)) {
      cutOff++;
    }
    assertThat(cutOff).isBetween(2, HEAD);
    browser.click("#frontier-more");
    assertThat(isInView(cutOff)).isTrue();
    assertThat(isInView(cutOff - 1)).isFalse();
    assertThat(browser.isWithin("#frontier .next", "#frontier-states")).isFalse();
    browser.click("#search-back");
    assertThat(browser.isWithin("#frontier .next", "#frontier-states")).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"320, 3", "320, 12", "1200, 3", "1200, 12"})
  void theRestCountsTheStatesHiddenInTheScrollArea(int width, int step) throws Exception {
    browser.resize(width, 900);
    browser.open("bfs", "1 2 3 4 5/6 7 8 9 10/11 12 * 14 15/16 17 13 19 20/21 22 18 23 24");
    browser.evaluate(
        "Object.assign(document.querySelector('#search-slider'), {value: arguments[0]}).oninput()",
        step);
    long seen = countInView();
    assertThat(seen).isLessThan(Math.min(HEAD, waiting()));
    assertThat(browser.text("#frontier-more")).isEqualTo("and " + (waiting() - seen) + " more");
    browser.click("#frontier-more");
    assertThat(isInView((int) seen + 1)).isTrue();
    browser.click("#search-forward");
    browser.awaitText("#frontier-more", "and " + (waiting() - countInView()) + " more");
  }

  @Test
  void theRestKeepsTheKeyboardsFocusToItsEnd() throws Exception {
    browser.open("bfs", "1 2 3 4 5/6 7 8 9 10/11 12 * 14 15/16 17 13 19 20/21 22 18 23 24");
    browser.evaluate(
        "Object.assign(document.querySelector('#search-slider'), {value: 3}).oninput()");
    browser.evaluate("document.querySelector('#frontier-more').focus()");
    for (int presses = 0; presses < HEAD; presses++) {
      browser.press(Keys.ENTER);
    }
    browser.awaitText("#frontier-more", "No more");
    assertThat(browser.evaluate("document.activeElement.id")).isEqualTo("frontier-more");
  }

  @Test
  void aLargeSearchOffersOnlyTheStatesThatThePageHolds() throws Exception {
    browser.open(
        "bfs", "1 2 3 4/5 6 7 8/* 10 15 12/14 9 11 13", "--max-depth=none", "--max-states=10500");
    String lacking =
        String.format(Locale.ROOT, "and %,d more, which the page does not hold", waiting() - HEAD);
    assertThat(browser.text("#frontier-more")).isEqualTo("and " + (HEAD - countInView()) + " more");
    assertThat(browser.text("#frontier-lacking")).isEqualTo(lacking);
    browser.evaluate("document.querySelector('#frontier-more').focus()");
    for (int presses = 0; presses < HEAD; presses++) {
      browser.press(Keys.ENTER);
    }
    assertThat(browser.find("#frontier-more").isDisplayed()).isFalse();
    assertThat(browser.text("#frontier-lacking")).isEqualTo(lacking);
    assertThat(browser.evaluate("document.activeElement.id")).isEqualTo("frontier-lacking");
  }

  @Test
  void theRestMovesOnWhenAStateIsTallerThanTheList() throws Exception {
    browser.resize(844, 390);
    browser.open("bfs", Result.run("scramble", "--size=12x12", "--moves=2", "--seed=1").out());
    assertThat(isInView(1)).isFalse();
    for (long left = waiting() - 1; left > 0; left--) {
      browser.awaitText("#frontier-more", "and " + left + " more");
      browser.click("#frontier-more");
    }
    assertThat(browser.text("#frontier-more")).isIn("No more", "Show fewer");
  }

  private static long countInView() {
    return IntStream.rangeClosed(1, (int) Math.min(HEAD, browser.count("#frontier li")))
        .filter(PageFrontierIT::isInView)
        .count();
  }

  private static long waiting() {
    return Long.parseLong(browser.text("#frontier-title").replaceAll("\\D", ""));
  }

  private static boolean isInView(int place) {
    return browser.isWithin("#frontier li:nth-child(" + place + ")", "#frontier-states");
  }

  @Test
  void theStatesAreNumbered() throws Exception {
    browser.open("bfs", "1 2 3 4/5 6 7 8/* 10 11 12/9 13 14 15");
    browser.click("#frontier-more");
    String captions = "[...document.querySelectorAll('#frontier text:last-child')]";
    assertThat((String) browser.evaluate(captions + ".map((text) => text.textContent).join(' ')"))
        .startsWith("next 2nd 3rd 4th ")
        .contains(" 10th 11th 12th 13th ", " 20th 21st 22nd 23rd 24th ")
        .endsWith(" 50th");
  }

  private static List<String> stepsOnThePage() {
    return ((List<?>) browser.evaluate(READ_EVERY_STEP))
        .stream().map(line -> Browser.written((String) line)).toList();
  }

  private static List<String> stepsInTheTrace(Order order, int shown, String... args) {
    List<String> steps = new ArrayList<>();
    List<String> frontier = new ArrayList<>();
    String taken = "";
    for (String line : Browser.output("trace", args).lines()) {
      String event = line.split(" ")[0];
      String state = line.substring(event.length()).strip();
      if (event.equals("enqueue")) {
        int place = frontier.size();
        while (place > 0 && order.by.compare(frontier.get(place - 1), state) > 0) {
          place--;
        }
        frontier.add(place, state);
        if (Order.figure(state, "g") == 0) {
          taken = "waiting | " + state;
          steps.add("");
        }
      } else if (Stream.of("expand", "skip", "goal").anyMatch(event::equals)) {
        assertThat(frontier.remove(0)).isEqualTo(state);
        taken = event.replace("expand", "expanded").replace("skip", "skipped") + " | " + state;
        steps.add("");
      } else {
        continue;
      }
      steps.set(steps.size() - 1, describe(taken, frontier, shown));
    }
    return steps;
  }

  private static String describe(String taken, List<String> frontier, int shown) {
    List<String> head = frontier.subList(0, Math.min(shown, frontier.size()));
    int more = frontier.size() - head.size();
    return taken + " | " + frontier.size() + " | " + String.join(", ", head) + " | " + more;
  }
}
