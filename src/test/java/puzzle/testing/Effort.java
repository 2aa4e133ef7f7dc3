package puzzle.testing;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** With {@code -Dexhaustive} the tests try every case. Without it, they try a few of each kind. */
public final class Effort {
  private static final String FLAG = "exhaustive";

  /** A slow test, of a kind that a quicker one stands for in the plain run. */
  @Retention(RetentionPolicy.RUNTIME)
  @EnabledIfSystemProperty(named = FLAG, matches = ".*")
  public @interface Exhaustive {}

  private Effort() {}

  public static <T> T either(T quick, T exhaustive) {
    return System.getProperty(FLAG) == null ? quick : exhaustive;
  }

  /** All the cases, or in the plain run this many, the same ones each time. */
  public static <T> List<T> sample(List<T> cases, int quick) {
    List<T> shuffled = new ArrayList<>(cases);
    Collections.shuffle(shuffled, new Random(1));
    return either(shuffled.subList(0, Math.min(quick, cases.size())), cases);
  }
}
