package puzzle.check;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What an answer says in words. Each look-up gives the line as well. */
final class Phrases {
  /** A line of the answer, and the number that it states, if the phrase has one. */
  record Said(int line, long number) {}

  private static final Pattern CRASH =
      anyOf(
          "Traceback \\(most recent call last\\)",
          "^\\s*+File \".{1,300}\", line \\d+",
          "Exception in thread",
          "^\\s++at \\S.{0,300}(?:\\.java:\\d+\\)|:\\d+:\\d+\\)?$|:line \\d+$|Unknown Source\\))",
          "^(?:[a-z]\\w*+\\.){0,9}\\w+(?-i:Exception|Error)(?::|$)",
          "panicked at|^panic: |segmentation fault|core dumped|terminate called",
          "command not found|^\\S*sh: .{1,200}: not found|is not recognized as",
          "no such file or directory|could not find or load main class|unable to access jarfile");

  private static final String TARGET = "(?:goal|path|solution)s?(?: (?:state|path|node|board))?";
  private static final String NOT = "(?:\\bnot|n['’]t|cannot|\\bnever)";

  private static final Pattern FAILURE =
      anyOf(
          TARGET
              + " (?:to the goal )?(?:is|was|were|has|could|can|ca|does|did)? ?"
              + NOT
              + " (?:be |been )?(?:found|reached|reachable|exist|possible)",
          TARGET + " (?:is |was )?unreachable",
          "\\bno (?:\\w+ )?(?:path|solution)s?\\b(?! file)",
          "\\bno " + TARGET + " (?:\\w+ )?(?:found|reached)",
          "(?:"
              + NOT
              + "|unable to|fail\\w* to|"
              + NOT
              + " able to) (?:find|found|reach) (?:\\w+ ){0,2}"
              + TARGET,
          "\\bunsolvable|\\binsol[uv]a?ble|" + NOT + " solvable|" + NOT + " be solved",
          "impossible to solve|\\bsolvable ?[:=?] ?(?:false|no)\\b");

  /** A question, a condition or a denial reports nothing. */
  private static final Pattern NO_CLAIM =
      anyOf(
          "\\b(?:if|whether|checking)\\b",
          NOT + " unsolvable",
          "unsolvable ?[:=?] ?(?:false|no)\\b");

  private static final Pattern SUCCESS =
      anyOf(
          "(?<!\\bno )\\b" + TARGET + " (?:was |is |has been )?(?:found|reached)",
          "\\bfound (?:a |the )?" + TARGET,
          "\\bsolved in\\b|\\bsuccess");

  /** A count stands alone: what follows it is no further number and no direction. */
  private static final String COUNT =
      "(\\d{1,9})\\b(?![ ,]*+(?:\\d++ *+(?:$|[,\\d])|(?:up|down|left|right)\\b))";

  private static final Pattern TOTAL_MOVES =
      anyOf("(?:number of|no\\. of|# of|num|total)[ _]moves(?: [a-z]+){0,6}? *+[:=]? *+" + COUNT);

  private static final Pattern MOVES =
      anyOf(
          "\\bmoves(?: taken| made| needed| required)? *+[:=] *+" + COUNT,
          "\\b(?:in|took|takes) (\\d{1,9}) moves?\\b",
          "^\\s*+(\\d{1,9}) moves?\\W*+$");

  /** Marks a number of moves as a limit, and not as the path's length. */
  private static final Pattern LIMIT = anyOf("\\b(?:max|limit|allowed|cutoff|remaining)", NOT);

  private static final String BIG_COUNT = "(\\d{1,3}(?:,\\d{3}){1,4}|\\d{1,18})\\b";
  private static final Pattern ENQUEUED =
      anyOf(
          "enqueued[a-z ]{0,20}?[\\s:=]++" + BIG_COUNT,
          "\\b" + BIG_COUNT + " (?:\\w+ ){0,2}enqueued");

  /** Longer lines hold boards, not sentences, so only their end is searched for phrases. */
  private static final int LONGEST_SENTENCE = 1000;

  private final List<String> lines;

  Phrases(List<String> lines) {
    this.lines =
        lines.stream()
            .map(line -> line.substring(Math.max(0, line.length() - LONGEST_SENTENCE)))
            .toList();
  }

  /** A stack trace, or a shell's complaint that the program could not be run. */
  Optional<Said> crash() {
    return all(CRASH).findFirst();
  }

  /** The last statement that the goal was not found or cannot be. */
  Optional<Said> failure() {
    return last(all(FAILURE).filter(said -> !holds(said, NO_CLAIM)));
  }

  /** Whether a line after this one claims that the goal was found after all. */
  boolean claimsSuccessAfter(int line) {
    return all(SUCCESS).anyMatch(said -> said.line > line && !holds(said, NO_CLAIM));
  }

  /** The stated length of the path. Where each step has a count, the last one is the total. */
  Optional<Said> moves() {
    return last(all(TOTAL_MOVES).filter(said -> !holds(said, LIMIT)))
        .or(() -> last(all(MOVES).filter(said -> !holds(said, LIMIT))));
  }

  Optional<Said> enqueued() {
    return last(all(ENQUEUED));
  }

  private boolean holds(Said said, Pattern pattern) {
    return pattern.matcher(lines.get(said.line - 1)).find();
  }

  private Stream<Said> all(Pattern pattern) {
    return IntStream.range(0, lines.size())
        .filter(i -> lines.get(i).chars().anyMatch(Character::isLetter))
        .boxed()
        .flatMap(
            i ->
                pattern
                    .matcher(lines.get(i))
                    .results()
                    .limit(1)
                    .map(m -> new Said(i + 1, number(m))));
  }

  private static long number(MatchResult match) {
    for (int group = 1; group <= match.groupCount(); group++) {
      if (match.group(group) != null) {
        return Long.parseLong(match.group(group).replace(",", ""));
      }
    }
    return 0;
  }

  private static Optional<Said> last(Stream<Said> all) {
    return all.reduce((earlier, later) -> later);
  }

  private static Pattern anyOf(String... alternatives) {
    return Pattern.compile(String.join("|", alternatives), Pattern.CASE_INSENSITIVE);
  }
}
