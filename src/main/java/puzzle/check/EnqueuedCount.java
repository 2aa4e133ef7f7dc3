package puzzle.check;

import java.util.List;
import java.util.Optional;

/** Finds the number of states enqueued that a line states. */
final class EnqueuedCount {
  private static final String COUNT =
      "(?<![\\w.,])(\\d{1,3}(?:,\\d{3}){1,4}|\\d{1,18})\\b(?!\\.\\d| ?(?:moves?|m?s|sec\\w*)\\b(?! ?[:=]))";

  /** Words, or a remark in brackets, between the label and its number. */
  private static final String WORDS = "(?: [\\w*'-]{1,20}+| ?\\([^()]{0,60}+\\)){0,10}?";

  /** The surest first. */
  private static final List<Phrase> PHRASES =
      List.of(
          new Phrase("enqueued", "enqueued[ :=>-]{1,9}+" + COUNT),
          new Phrase("enqueued", "enqueued" + WORDS + " ?(?:[:=]|-?>|\\.{2,60}+) ?" + COUNT),
          new Phrase("enqueued", COUNT + "(?: [a-z]{1,20}+){0,5}? enqueued"),
          new Phrase("enqueued", "enqueued" + WORDS + "(?<!depth|limit|level) " + COUNT));

  private EnqueuedCount() {}

  static Optional<Long> in(Sentence sentence) {
    for (Phrase phrase : PHRASES) {
      var matches = phrase.matches(sentence.text());
      if (!matches.isEmpty()) {
        String count = Phrase.captured(matches.get(matches.size() - 1));
        return Optional.of(Long.parseLong(count.replace(",", "")));
      }
    }
    return Optional.empty();
  }
}
