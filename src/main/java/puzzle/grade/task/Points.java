package puzzle.grade.task;

import java.math.BigDecimal;

/** Numbers of points, as they are printed. */
public final class Points {
  private Points() {}

  /** The number as it is printed: 7.5 and 10, not 7.50 or 1E+1. */
  public static BigDecimal plain(BigDecimal number) {
    return new BigDecimal(number.stripTrailingZeros().toPlainString());
  }

  public static String inWords(BigDecimal number) {
    return plain(number) + (number.compareTo(BigDecimal.ONE) == 0 ? " point" : " points");
  }
}
