package puzzle.grade.reading;

import java.util.regex.Pattern;

/** What a line of a run with no path says. The judge's reading of it is narrowed here. */
enum Wording {
  FAILURE,
  COMPLAINT,
  /** A plain claim of success, such as "Solution found!". */
  SUCCESS,
  UNKNOWN;

  private static final Pattern OF_THE_SEARCH =
      Pattern.compile("(?i)\\b(?:find|found|depth|limit|cut-?off)|solution|solv");
  private static final Pattern OF_THE_MACHINE =
      Pattern.compile(
          "(?i)\\b(?:memory|heap|stack|recursion|time|file|module|command|usage|argument|algorithm|method)|\\.txt");
  private static final Pattern OF_SUCCESS =
      Pattern.compile("(?i)solution|solved|goal|path|success|congrat|found it|^\\W*found\\W*$");

  /**
   * Words that take back a claim of success: a negation, a limit, a condition, or a zero. A zero in
   * a time, as in "0 ms", does not count.
   */
  private static final Pattern RESERVATION =
      Pattern.compile(
          "(?i)\\b(?:no|not|never|none|null|false|without|zero|impossible|fail\\w*"
              + "|un(?:\\w*able|solved|reached|found|known|defined|success\\w*|fortunately|less)"
              + "|too|(?!limited (?:search|dfs))limit\\w*|max\\w*|cut-?off|within|beyond|exceed\\w*|than|over"
              + "|only|if|but|would)\\b|n't|-1\\b|(?<![-=])>\\h*\\d|(?<![\\d.])0(?!\\.?\\d|\\h*(?:m?s\\b|sec|milli))");

  /** "ERROR: Not found" may be a failure message. "Error: file not found" is none. */
  static Wording ofComplaint(String line) {
    return OF_THE_SEARCH.matcher(line).find() && !OF_THE_MACHINE.matcher(line).find()
        ? UNKNOWN
        : COMPLAINT;
  }

  /** "0 solutions found" has the words of a success, but claims none. */
  static Wording ofClaim(String line) {
    return OF_SUCCESS.matcher(line).find() && !RESERVATION.matcher(line).find() ? SUCCESS : UNKNOWN;
  }
}
