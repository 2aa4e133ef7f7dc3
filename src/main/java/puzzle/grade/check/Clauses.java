package puzzle.grade.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a line into clauses, by its punctuation and so that each holds one number at most. */
final class Clauses {
  /**
   * A part of a sentence. It has its terms, both in order and as bits, and its number if that is
   * whole. It also knows the terms that came before it in the line.
   */
  record Clause(List<Term> terms, long bits, @Nullable Long number, long earlier) {}

  private static final Pattern CAMEL_HUMP = Pattern.compile("([a-z])([A-Z][a-z])");
  private static final Pattern REMARK_IN_LABEL = Pattern.compile("\\(([^()]{0,60}+)\\)(?= ?[:=])");

  /** U+FFFD is what becomes of a no-break space in Windows-1252. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?! )(?:([:=?]|->|\\.\\.++|-++ |is |was )[\\s\\h'\"\uFFFD]{0,80}+" // 1: a label's mark,
              + "(?=-?\\d|(?:false|none|null|no)\\b(?! ?\\w))" // if a value follows
              + "|([udlr]++\\b)|\\p{L}[\\p{L}\\d]*+" // 2: moves as letters; or a word
              + "|\\d++(?:(?: |,(?!\\d{3}))++\\d++(?!\\.\\d| ?[a-z]))++" // a list of tiles
              + "|((?:(?<=[:= ])-)?\\d++(?:,\\d{3})*+(?:\\.\\d++)?)" // 3: a number
              + "|[,;|)\\[\\]{}–—.!:?#]|-(?= )|\\((?!\\d))"); // punctuation

  private final List<Clause> clauses = new ArrayList<>();
  private final List<Term> terms = new ArrayList<>();
  private final int cutoff;
  private long earlier;
  private @Nullable Long number;
  private boolean isShallow;

  private Clauses(int cutoff) {
    this.cutoff = cutoff;
  }

  /**
   * The clauses of a line. Questions are left out. So is the rest of a sentence, once a condition
   * or an instruction begins.
   */
  static List<Clause> in(String line, int cutoff) {
    String text = CAMEL_HUMP.matcher(line).replaceAll("$1 $2").toLowerCase(Locale.ROOT);
    text = text.replace('’', '\'').replace("n't", " not").replace("is the ", "is ");
    text = text.replace("no. of", "number").replace("max.", "max ");
    text = text.contains("(") ? REMARK_IN_LABEL.matcher(text).replaceAll(" $1") : text;
    Clauses cut = new Clauses(cutoff);
    String previous = "";
    boolean isAside = false;
    for (Matcher token = TOKEN.matcher(text + "."); token.find(); ) {
      String word = token.start(1) >= 0 ? "=" : token.start(2) >= 0 ? "up" : token.group();
      Term term = token.start(3) >= 0 ? Term.NUMBER : Term.of(word);
      term = previous.equals("=") && term == Term.NOT ? Term.FALSE : term;
      boolean mayPair = !cut.terms.isEmpty() && Character.isLetter(word.charAt(0));
      Term pair = mayPair ? Term.of(previous + "-" + word) : Term.UNLISTED;
      isAside = term == Term.ASIDE || (isAside && term != Term.FULL_STOP);
      if (isAside || word.equals("?")) {
        cut.terms.clear();
        cut.number = null;
      } else if (pair != Term.UNLISTED) {
        cut.terms.set(cut.terms.size() - 1, pair);
      } else {
        cut.add(term, word);
      }
      previous = word;
    }
    return cut.clauses;
  }

  private void add(Term term, String word) {
    boolean endsWithValue = terms.contains(Term.MARK) && terms.get(terms.size() - 1) == Term.NUMBER;
    boolean isStop = term == Term.FULL_STOP || term == Term.COMMA;
    if (term == Term.NUMBER) {
      makeRoomForNumber();
      number = Term.valueOfNumber(word);
    } else if (isStop
        || word.equals("without")
        || (endsWithValue && Term.OF_OUTCOME.contains(term))) {
      endClause(terms.size());
    }
    terms.addAll(isStop ? List.of() : List.of(term));
  }

  /** A second number begins a clause, and takes along its label or the words from a preposition. */
  private void makeRoomForNumber() {
    int first = terms.indexOf(Term.NUMBER);
    int preposition = Math.max(terms.lastIndexOf(Term.PREPOSITION), terms.lastIndexOf(Term.AFTER));
    if (first >= 0 && terms.lastIndexOf(Term.MARK) < terms.size() - 1) {
      endClause(preposition > first ? preposition : Math.min(first + 2, terms.size()));
    } else if (first >= 0 && first == terms.size() - 2) {
      terms.remove(first); // it was part of the label: "enqueued at depth 4: 1234"
    } else if (first >= 0) {
      endClause(terms.indexOf(Term.MARK) < first ? first + 1 : first + 2);
    }
  }

  private void endClause(int end) {
    List<Term> own = List.copyOf(terms.subList(0, end));
    terms.subList(0, end).clear();
    long bits = Term.bits(own);
    isShallow = (number != null && (bits & Term.OF_DEPTH) != 0) ? number < cutoff : isShallow;
    if ((bits & ~Term.OF_NOTHING) != 0) {
      clauses.add(new Clause(own, bits | (isShallow ? Term.SHALLOW.bit : 0), number, earlier));
    }
    earlier |= bits;
    number = null;
  }
}
