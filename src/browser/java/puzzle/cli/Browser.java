package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium, looking at pages that the solver writes. */
final class Browser implements AutoCloseable {
  private final ChromeDriver driver;
  private final Path folder;

  Browser(Path folder) {
    this.folder = folder;
    ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-dev-shm-usage",
        "--disable-sync",
        "--no-first-run");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium refuses to start as root otherwise
    }
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL"));
    ChromeDriverService service =
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build();
    driver = new ChromeDriver(service, options);
  }

  private static File onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(program + " is not on PATH"));
  }

  /** Opens, from a file, the page for this command line. */
  void open(String... args) throws IOException {
    Stream<String> html = Stream.concat(Stream.of(args), Stream.of("--format", "html"));
    Path page = Files.createTempFile(folder, "page", ".html");
    Files.writeString(page, Result.run(html.toArray(String[]::new)).out());
    driver.get(page.toUri().toString());
  }

  /** Pretends to be a screen of this width whose user has one preference. */
  void emulate(int width, String feature, String value) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", feature, "value", value))));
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
    return find(selector).getDomAttribute("aria-label").replace("blank", "*").replace(" / ", "/");
  }

  long count(String selector) {
    return (Long) evaluate("document.querySelectorAll('" + selector + "').length");
  }

  Object evaluate(String expression) {
    return driver.executeScript("return " + expression);
  }

  /** Waits for an animation to come to its end. */
  void awaitText(String selector, String expected) throws InterruptedException {
    Instant deadline = Instant.now().plus(Duration.ofMinutes(1));
    while (!text(selector).equals(expected) && Instant.now().isBefore(deadline)) {
      Thread.sleep(50);
    }
    assertThat(text(selector)).isEqualTo(expected);
  }

  /** What the console has shown since the last call. */
  List<LogEntry> console() {
    return driver.manage().logs().get(LogType.BROWSER).getAll();
  }

  @Override
  public void close() {
    driver.quit();
  }
}
