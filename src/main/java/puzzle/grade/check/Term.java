package puzzle.grade.check;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The word lists. No word is in two, and a hyphen joins two words that count as one. */
enum Term {
  // How a search ended.
  NOT("no not never cannot nothing nope without unable cant couldnt didnt doesnt isnt none-found"),
  FALSE("false none null"),
  FAILED("fail fails failed failure unsuccessful algorithm-failed"),
  GAVE_UP("gave-up give-up giving-up gives-up abandoned abandoning"),
  STOP("stop stopping stopped exit exiting quitting abort aborting aborted terminating terminated"),
  UNSOLVABLE("unsolvable unsolveable insolvable insoluble unsolved unreachable impossible"),
  GOAL("goal goals target solution solutions path paths route result answer solve solves solvable"),
  SOLVED("solved success successful successfully succeeded congratulations"),
  FOUND("found"),
  ALREADY("already is-goal"),
  NEEDED("needed required necessary"),
  GOING_ON("trying retrying increasing raising deepening continuing going searching backtracking"),
  ASIDE("if whether unless checking try consider enter type please press use yes"),
  RIVAL("shorter better cheaper fewer less other more further counting"),

  // Limits.
  DEPTH("depth level levels iteration"),
  LIMIT("limit bound max maximum"),
  CUTOFF("cutoff cut-off too-deep too-far"),
  REACHED("reached hit hitting occurred"),
  EXCEEDED("exceed exceeds exceeded beyond deeper more-than longer-than out-of"),
  EXHAUSTED("exhausted"),

  // Complaints.
  BLAME("usage invalid illegal malformed unknown unrecognized unrecognised unsupported unexpected"),
  TROUBLE("unimplemented rejected todo timeout timed-out overflow"),
  FAULTY(
      "error bad wrong incorrect missing empty duplicate expected insufficient too-many too-few"),
  MEANS("file txt open read parse load module import implemented memory heap recursion time"),
  USAGE("argument arguments args option command format validation tile tiles digit digits"),
  BOARD("board puzzle grid input state algorithm method"),
  VALID("valid legal"),
  START("start initial"),

  // Counts.
  MOVES("moves"),
  MOVE("move"),
  STEP("step"),
  STEPS("steps"),
  LENGTH("length cost"),
  TOTAL("number # no-of num total count"),
  STATES("states nodes node iterations expansions"),
  ENQUEUED("enqueued"),
  WORK("explored expanded visited generated examined searched checked considered evaluated tried"),
  RANGE(
      "within before or-fewer or-less or-more up-to at-most at-least possible allowed remaining away per"),
  OR("or"),
  SECONDS("seconds secs ms"),
  DIRECTION("up down left right"),

  // Words that change no meaning.
  SEARCH("search parity inversions frontier luck way iterative-deepening"),
  PREPOSITION("in at of for with by using"),
  AFTER("after"),
  FILLER(
      "the a an this it we i there to is was were are be been has have can could do does did done sorry"
          + " find reach exist exists made took take takes taken used need needs requires long only"
          + " anything get just exactly shortest minimum optimal this-time solver program bfs dfs ids astar astar1 astar2"),

  COMMA(", ; | ( ) [ ] { } - – — and but so because"),
  FULL_STOP(". ! ? :"),
  MARK("="), // between a label and its value
  NUMBER("zero one two three four five six seven eight nine ten eleven twelve"),
  SHALLOW("_"), // no word, but the sign that the line has named a depth short of the cutoff
  UNLISTED("...");

  static final long OF_NOTHING = bits(List.of(UNLISTED, MARK, NUMBER, FILLER));
  static final long OF_DEPTH = bits(List.of(DEPTH, LIMIT, CUTOFF, MOVES));
  static final Set<Term> OF_OUTCOME = Set.of(GOAL, NOT, FOUND, SOLVED, FAILED, UNSOLVABLE, CUTOFF);
  private static final Map<String, Term> BY_WORD =
      Stream.of(values())
          .flatMap(term -> Stream.of(term.words.split(" ")).map(word -> Map.entry(word, term)))
          .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));

  @SuppressWarnings("EnumOrdinal") // a set of terms is a long, for speed
  final long bit = 1L << ordinal();

  private final String words;

  Term(String words) {
    this.words = words;
  }

  static Term of(String word) {
    return BY_WORD.getOrDefault(word, UNLISTED);
  }

  static long bits(List<Term> terms) {
    long bits = 0;
    for (Term term : terms) {
      bits |= term.bit;
    }
    return bits;
  }

  /** Null for a fraction. */
  static @Nullable Long valueOfNumber(String word) {
    String whole =
        word.substring(0, word.length() - (word.endsWith(".0") ? 2 : 0)).replace(",", "");
    if (BY_WORD.containsKey(word)) {
      return (long) List.of(NUMBER.words.split(" ")).indexOf(word);
    }
    return whole.contains(".") || whole.length() > 18 ? null : Long.valueOf(whole);
  }
}
