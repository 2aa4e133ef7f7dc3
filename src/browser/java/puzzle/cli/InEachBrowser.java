package puzzle.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** A subclass runs its tests once in each browser. The counts in them are those of counting.md. */
@ParameterizedClass
@MethodSource("puzzle.cli.Engine#chosen")
@Isolated
abstract class InEachBrowser {
  static final String SAMPLE = "* 1 3/4 2 5/7 8 6";
  static final String TEN_MOVES = "1 2 3/5 8 7/* 4 6";
  static final String TWENTY_MOVES = "* 5 2/8 7 4/6 1 3";
  static final String GOAL = "1 2 3/4 5 6/7 8 *";

  @TempDir static Path folder;
  static Browser browser;

  @Parameter Engine engine;

  @BeforeParameterizedClassInvocation
  static void start(Engine engine) {
    browser = new Browser(engine.start(false), folder);
  }

  @AfterParameterizedClassInvocation
  static void stop() {
    browser.close();
  }

  @BeforeEach
  void useADesktop() {
    browser.resize(1200, 900);
  }

  static void useAPhone() {
    browser.resize(320, 640);
  }

  @AfterEach
  void nothingWasLoggedOrFetched() {
    assertThat(browser.console()).isEmpty();
    assertThat(browser.evaluate("performance.getEntriesByType('resource').length")).isEqualTo(0L);
  }
}
