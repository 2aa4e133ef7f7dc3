package puzzle;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** How the packages use each other, as the JDK's jdeps finds it in the compiled classes. */
class PackagesTest {
  private static final Map<String, Set<String>> USES = uses();

  @Test
  void noPackageLeadsBackToItself() {
    Map<String, Set<String>> left = new TreeMap<>(USES);
    boolean shrinks = true;
    while (shrinks) {
      shrinks = left.values().removeIf(used -> Collections.disjoint(used, left.keySet()));
    }
    assertThat(left).as("the packages in a cycle, and those that use them").isEmpty();
  }

  @Test
  void theSolverUsesNothingOfTheGrader() {
    assertThat(USES.keySet())
        .filteredOn(
            user -> !isOfGrader(user) && USES.get(user).stream().anyMatch(PackagesTest::isOfGrader))
        .isEmpty();
  }

  private static boolean isOfGrader(String name) {
    return name.startsWith("puzzle.grade");
  }

  private static Map<String, Set<String>> uses() {
    StringWriter lines = new StringWriter();
    PrintWriter out = new PrintWriter(lines);
    ToolProvider.findFirst("jdeps")
        .orElseThrow()
        .run(out, out, "-verbose:package", "target/classes");
    return Pattern.compile("(puzzle\\S+) +-> (puzzle\\S+)")
        .matcher(lines.toString())
        .results()
        .collect(groupingBy(use -> use.group(1), mapping(use -> use.group(2), toSet())));
  }
}
