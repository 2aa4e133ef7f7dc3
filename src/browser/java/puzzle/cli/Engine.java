package puzzle.cli;

import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * How to start each browser, headless. Selenium is told where both the browser and its driver are,
 * so it downloads neither.
 */
enum Engine {
  CHROMIUM {
    @Override
    RemoteWebDriver start(boolean darkAndStill) {
      ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium")).enableBiDi();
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
      if (darkAndStill) {
        options.addArguments("--force-dark-mode", "--force-prefers-reduced-motion");
      }
      return new ChromeDriver(
          new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
          options);
    }
  },
  FIREFOX {
    @Override
    RemoteWebDriver start(boolean darkAndStill) {
      FirefoxOptions options = new FirefoxOptions().setBinary(onPath("firefox").toPath());
      options.enableBiDi().addArguments("-headless");
      options.addPreference("network.dns.disabled", true); // keeps Firefox's own services quiet
      options.addPreference("ui.systemUsesDarkTheme", darkAndStill ? 1 : 0);
      options.addPreference("ui.prefersReducedMotion", darkAndStill ? 1 : 0);
      return new FirefoxDriver(
          new GeckoDriverService.Builder().usingDriverExecutable(onPath("geckodriver")).build(),
          options);
    }
  };

  /** Starts the browser, if asked as that of a user who prefers dark colours and no motion. */
  abstract RemoteWebDriver start(boolean darkAndStill);

  /** Both, unless {@code -Dbrowsers} names one. */
  static List<Engine> chosen() {
    String names = System.getProperty("browsers", "chromium,firefox");
    return Stream.of(names.toUpperCase(Locale.ROOT).split(",")).map(Engine::valueOf).toList();
  }

  private static File onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(program + " is not on PATH"));
  }
}
