package puzzle.check;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import puzzle.output.Words;

/** Finds the length that an answer states for its path, and holds it against the path. */
final class MoveCount {
  private record Count(int line, long number) {}

  private static final List<String> NUMERALS =
      List.of("zero one two three four five six seven eight nine ten eleven twelve".split(" "));

  private static final String DIGITS = "\\d{1,3}(?:,\\d{3}){1,4}|\\d{1,18}";

  /** A count after its label. It stands alone: what follows is no further number or direction. */
  private static final String VALUE =
      "((?:(?<=[:=] ?)-)?(?:"
          + DIGITS
          + "))\\b(?!\\.0*[1-9]|[ ,]*+(?:\\d++ ?(?:$|[,\\d])|(?:up|down|left|right)\\b))";

  /** A count before its noun. */
  private static final String NUMBER =
      "(?<![\\w.])(" + DIGITS + "|" + String.join("|", NUMERALS) + ")";

  private static final String SEARCH_WORD =
      "tried|attempted|explored|expanded|generated|considered|evaluated|examined|checked|searched"
          + "|tested|visited|enqueued|possible|available|allowed|remain\\w*|estimat\\w*|per";

  /** After a noun, rules out {@code 5 moves left}, {@code 10 moves or fewer} and the next label. */
  private static final String AS_LENGTH =
      "\\b(?! ?[:=] ?\\d++ ?(?:$|[a-z,;])| (?:w(?:as|ere) )?(?:"
          + SEARCH_WORD
          + "|left|right|up|down|to go|to the (?:left|right)|away|or|max\\w*|limit|at a)\\b)";

  private static final String MOVES = "[ -](?:total )?moves?" + AS_LENGTH;
  private static final String WORDS = "(?: [a-z*]{1,20}+| ?\\([^()]{0,40}+\\))";

  private static final Phrase TOTAL =
      new Phrase(
          "move",
          "(?:(?:number of|no\\.? of|# ?of|num|total) ?moves|\\bmoves? ?count)"
              + WORDS
              + "{0,6}?(?: ?[:=]| -+>?)? ?"
              + VALUE);

  private static final Phrase PLAIN =
      new Phrase(
          "move",
          "\\bmoves(?: taken| made| used| needed| required| to (?:solve|(?:reach )?(?:the )?goal))*"
              + " ?[:=] ?"
              + VALUE,
          "\\b(?:in|took|takes?|made|used|need(?:s|ed)?|require[sd]?|performed|total of)"
              + " (?:only |just |exactly )?"
              + NUMBER
              + MOVES,
          "\\b(?:solution|path|solved|found|reached|done|total|length)"
              + WORDS
              + "{0,3}?(?: ?[:=(]| -| is| was| has| of| with| after| using) ?"
              + NUMBER
              + MOVES,
          NUMBER + " moves? (?:w(?:as|ere) |are )?(?:made|taken|used|needed|required|in total)\\b",
          NUMBER + "-move (?:solution|path)",
          "^\\W{0,9}+" + NUMBER + " moves?\\W*+$");

  /** Some number of moves, which may or may not be the path's. */
  private static final Phrase VAGUE =
      new Phrase(
          "move",
          "(?<!^after )" + NUMBER + "(?: [a-z]{1,20}+(?= moves))?" + MOVES,
          "\\bmoves" + WORDS + "{0,6}?(?: ?[:=(]| -+>?| is| was| were)? ?" + VALUE);

  /** A length that may count the boards, and so be one more. */
  private static final Phrase SIZE =
      new Phrase(
          "step|length|cost|depth",
          NUMBER + " steps?" + AS_LENGTH,
          "(?:\\bsteps(?: taken)?|(?:path|solution) (?:length|cost|depth)"
              + "|(?:length|cost|depth) of (?:the )?(?:path|solution)|found at depth)"
              + "(?: ?[:=]| is)? ?"
              + VALUE);

  /** Makes the count in its clause a limit, a guess, or a measure of the search's work. */
  private static final Pattern OTHER_SUBJECT =
      Pattern.compile(
          "\\b(?:"
              + SEARCH_WORD
              + "|max\\w*|limit|cutoff|within|up to|at most|at least|than|heuristic|legal|valid"
              + "|trying|searching|looking|checking|if|each|tile|no(?!\\.? of)|not|cannot|never)\\b|n't");

  private static final Pattern CLAUSE_START =
      Pattern.compile("(?s).*(?:[,;!|()\\d]|\\. | and | - )");
  private static final int LONGEST_CLAUSE = 60;

  private final Mentions total = new Mentions(TOTAL);
  private final Mentions plain = new Mentions(PLAIN);
  private final Mentions vague = new Mentions(VAGUE);
  private final Mentions size = new Mentions(SIZE);

  void read(Sentence sentence) {
    total.read(sentence);
    plain.read(sentence);
    vague.read(sentence);
    size.read(sentence);
  }

  /** A vague count is taken for the move count only if it fits the path. */
  boolean isStated(Steps path) {
    return stated().isPresent()
        || Stream.of(vague, size)
            .flatMap(mentions -> mentions.last().stream())
            .anyMatch(count -> !path.isEmpty() && count.number == path.length());
  }

  boolean isPositiveAfter(int line) {
    return Stream.of(total, plain, size)
        .flatMap(mentions -> mentions.last().stream())
        .anyMatch(count -> count.line >= line && count.number > 0);
  }

  /** Where the answer says that it made no move. */
  Optional<Integer> lineOfZero() {
    return stated().filter(count -> count.number == 0).map(Count::line);
  }

  /** A false count fails. One that may be about something else needs a person. */
  Optional<Finding> fault(Steps path) {
    int length = path.length();
    String truth = ", but the path has " + Words.plural(length, "move");
    Optional<Count> stated = stated();
    if (stated.isPresent() && stated.get().number != length) {
      Count count = stated.get();
      return Optional.of(
          Finding.fail(count.line, "the stated move count is " + count.number + truth));
    }
    Stream<Optional<Count>> doubts =
        stated.isPresent()
            ? Stream.of(total, plain)
                .map(all -> all.lastOtherThan(length).filter(c -> c.line > path.line(length)))
            : Stream.of(
                vague.last().filter(count -> count.number != length),
                size.last().filter(count -> count.number != length && count.number != length + 1));
    return doubts
        .flatMap(Optional::stream)
        .findFirst()
        .map(c -> Finding.unclear(c.line, "this may state a move count of " + c.number + truth));
  }

  /** Where each step has a count, the last one is the total. */
  private Optional<Count> stated() {
    return total.last().or(plain::last);
  }

  /** The last count in one wording, and the last that differs from it. */
  private static final class Mentions {
    private final Phrase phrase;
    private @Nullable Count last;
    private @Nullable Count lastOther;

    Mentions(Phrase phrase) {
      this.phrase = phrase;
    }

    void read(Sentence sentence) {
      for (MatchResult match : phrase.matches(sentence.text())) {
        if (!OTHER_SUBJECT.matcher(clause(sentence.text(), match)).find()) {
          Count count = new Count(sentence.line(), number(Phrase.captured(match)));
          lastOther = last != null && last.number != count.number ? last : lastOther;
          last = count;
        }
      }
    }

    Optional<Count> last() {
      return Optional.ofNullable(last);
    }

    Optional<Count> lastOtherThan(int number) {
      return last()
          .filter(count -> count.number != number)
          .or(() -> Optional.ofNullable(lastOther));
    }

    /** The match, with the words that lead up to it. */
    private static String clause(String text, MatchResult match) {
      String before = text.substring(Math.max(match.start() - LONGEST_CLAUSE, 0), match.start());
      var start = CLAUSE_START.matcher(before);
      return before.substring(start.lookingAt() ? start.end() : 0) + match.group();
    }

    private static long number(String text) {
      return NUMERALS.contains(text)
          ? NUMERALS.indexOf(text)
          : Long.parseLong(text.replace(",", ""));
    }
  }
}
