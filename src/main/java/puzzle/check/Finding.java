package puzzle.check;

import org.jspecify.annotations.Nullable;

/** A verdict's word with its reason, and the line it is about, if any. */
record Finding(Verdict.Word word, @Nullable Integer line, String reason) {
  static Finding pass(String reason) {
    return new Finding(Verdict.Word.PASS, null, reason);
  }

  static Finding fail(@Nullable Integer line, String reason) {
    return new Finding(Verdict.Word.FAIL, line, reason);
  }

  static Finding unclear(@Nullable Integer line, String reason) {
    return new Finding(Verdict.Word.UNCLEAR, line, reason);
  }
}
