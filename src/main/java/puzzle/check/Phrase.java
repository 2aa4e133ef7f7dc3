package puzzle.check;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The ways to say one thing. To keep the time linear, none may search far from where it starts. */
final class Phrase {
  private final List<String> cues;
  private final Pattern pattern;

  /**
   * A phrase with these wordings, which are regular expressions.
   *
   * @param cues plain texts between bars. Every wording holds one, so most lines need no matching.
   */
  Phrase(String cues, String... wordings) {
    this.cues = List.of(cues.split("\\|"));
    this.pattern = Pattern.compile(String.join("|", wordings));
  }

  boolean isIn(String text) {
    return hasCue(text) && pattern.matcher(text).find();
  }

  List<MatchResult> matches(String text) {
    return hasCue(text) ? pattern.matcher(text).results().toList() : List.of();
  }

  /** The text of the first group that took part in the match. */
  static String captured(MatchResult match) {
    int group = 1;
    while (match.group(group) == null) {
      group++;
    }
    return match.group(group);
  }

  private boolean hasCue(String text) {
    for (String cue : cues) {
      if (text.contains(cue)) {
        return true;
      }
    }
    return false;
  }
}
