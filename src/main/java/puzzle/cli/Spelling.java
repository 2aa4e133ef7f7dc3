package puzzle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds the word that a mistyped one was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** The end of an error line: the nearest of the words if any is near, or else other advice. */
  public static String advice(String typed, List<?> words, String otherwise) {
    String bare = bare(typed);
    int fewest = Math.min(2, bare.length() / 3);
    List<String> nearest = new ArrayList<>();
    for (Object word : words) {
      String known = bare(word.toString());
      boolean isPart = bare.length() >= 4 && (known.startsWith(bare) || known.endsWith(bare));
      int slips = isPart ? Math.min(1, slips(bare, known)) : slips(bare, known);
      if (slips < fewest) {
        nearest.clear();
        fewest = slips;
      }
      if (slips == fewest) {
        nearest.add(word.toString());
      }
    }
    return "; "
        + (nearest.isEmpty() ? otherwise : "did you mean " + String.join(" or ", nearest) + "?");
  }

  /** The word in lower case, and without its dashes. */
  static String bare(String word) {
    return word.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace("*", "star");
  }

  /** The fewest letters to add, drop, change or swap with a neighbor to make one word the other. */
  private static int slips(String one, String other) {
    int[][] slips = new int[one.length() + 1][other.length() + 1];
    for (int i = 0; i <= one.length(); i++) {
      for (int j = 0; j <= other.length(); j++) {
        if (i == 0 || j == 0) {
          slips[i][j] = i + j;
          continue;
        }
        int changed = slips[i - 1][j - 1] + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
        slips[i][j] = Math.min(changed, 1 + Math.min(slips[i - 1][j], slips[i][j - 1]));
        if (Math.min(i, j) > 1
            && one.charAt(i - 1) == other.charAt(j - 2)
            && one.charAt(i - 2) == other.charAt(j - 1)) {
          slips[i][j] = Math.min(slips[i][j], 1 + slips[i - 2][j - 2]);
        }
      }
    }
    return slips[one.length()][other.length()];
  }
}
