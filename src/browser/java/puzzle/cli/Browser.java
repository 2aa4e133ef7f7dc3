package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A browser that looks at pages which the solver writes. */
final class Browser implements AutoCloseable {
  private final RemoteWebDriver driver;
  private final Path folder;
  private final List<String> console = new CopyOnWriteArrayList<>();

  Browser(RemoteWebDriver driver, Path folder) {
    this.driver = driver;
    this.folder = folder;
    driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(5));
    LogInspector log = new LogInspector(driver);
    log.onConsoleEntry(entry -> console.add(entry.getText()));
    log.onJavaScriptException(entry -> console.add(entry.getText()));
  }

  /** Opens the page for this command line. */
  void open(String... args) throws IOException {
    openFile(output("html", args).out());
  }

  static Result output(String format, String... args) {
    return Result.run(
        Stream.concat(Stream.of(args), Stream.of("--format", format)).toArray(String[]::new));
  }

  void openFile(String html) throws IOException {
    Path page = Files.writeString(Files.createTempFile(folder, "page", ".html"), html);
    driver.get(page.toUri().toString());
  }

  void goBack() {
    driver.navigate().back();
  }

  void reload() {
    driver.navigate().refresh();
  }

  void resize(int width, int height) {
    new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, height);
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  void click(String selector) {
    find(selector).click();
  }

  /** Sends keys to whatever has the focus. */
  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  String text(String selector) {
    return find(selector).getText();
  }

  /** A board as a screen reader hears it, put in the form {@code 1 2 3/4 5 *}. */
  String board(String selector) {
    return written(find(selector).getDomAttribute("aria-label"));
  }

  static String written(String spoken) {
    return spoken.replace("blank", "*").replace(" / ", "/");
  }

  long count(String selector) {
    return (Long) evaluate("document.querySelectorAll(arguments[0]).length", selector);
  }

  /** Whether the whole of one element lies within another's box. */
  boolean isWithin(String inner, String outer) {
    return (Boolean)
        evaluate(
            """
            (([a, b]) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom)(
              [...arguments].map((selector) => document.querySelector(selector).getBoundingClientRect()))
            """,
            inner,
            outer);
  }

  Object evaluate(String expression, Object... arguments) {
    return driver.executeScript("return " + expression, arguments);
  }

  /** Waits for an animation to come to its end. */
  void awaitText(String selector, String expected) throws InterruptedException {
    Instant deadline = Instant.now().plus(Duration.ofMinutes(1));
    while (!text(selector).equals(expected) && Instant.now().isBefore(deadline)) {
      Thread.sleep(50);
    }
    assertThat(text(selector)).isEqualTo(expected);
  }

  /** The messages and uncaught errors since the last call. */
  List<String> console() {
    List<String> entries = List.copyOf(console);
    console.clear();
    return entries;
  }

  @Override
  public void close() {
    driver.quit();
  }
}
