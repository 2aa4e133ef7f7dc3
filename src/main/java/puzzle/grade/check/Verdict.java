package puzzle.grade.check;

import org.jspecify.annotations.Nullable;
import puzzle.output.Json;

/**
 * What {@link Judge} found.
 *
 * @param reason why, in words
 * @param line the line of the answer that the reason is about
 * @param moves the length of the printed path
 * @param optimal the fewest moves, or -1 for an unsolvable board; null if too hard to find out
 * @param enqueued the count that the answer states, which is shown but never judged
 */
public record Verdict(
    Word word,
    String reason,
    @Nullable Integer line,
    @Nullable Integer moves,
    @Nullable Integer optimal,
    @Nullable Long enqueued) {

  /** The first word of a verdict. */
  public enum Word {
    PASS,
    FAIL,
    UNCLEAR
  }

  public String toText() {
    return word
        + ": "
        + (line == null ? "" : "line " + line + ": ")
        + reason
        + (enqueued == null ? "" : " (states enqueued: " + enqueued + ")")
        + "\n";
  }

  public String toJson() {
    Json json = new Json().put("verdict", word.name()).put("reason", reason).put("line", line);
    return json.put("moves", moves).put("optimal", optimal).put("enqueued", enqueued) + "\n";
  }
}
