package puzzle.check;

import java.util.regex.Pattern;

/**
 * A line of an answer, made plain for phrases to be matched against it.
 *
 * @param text in lower case, with one space for each stretch of spaces, underscores and quotes
 */
record Sentence(String text, int line, boolean hasWords) {
  /** The middle of a line much longer than this holds boards, not words, and is left out. */
  private static final int END_LENGTH = 1000;

  private static final Pattern OPEN_LABEL = Pattern.compile("(?:of moves|enqueued) ?[:=]?$");
  private static final Pattern LONE_NUMBER = Pattern.compile("\\d++");

  static Sentence of(String printed, int line) {
    String ends = ends(printed);
    StringBuilder text = new StringBuilder(ends.length());
    boolean hasWords = false;
    for (int i = 0; i < ends.length(); i++) {
      char c = ends.charAt(i);
      hasWords |= Character.isLetter(c) && isLetterAt(ends, i + 1);
      if ((c == '\'' || c == '’') && isLetterAt(ends, i - 1) && isLetterAt(ends, i + 1)) {
        text.append('\'');
      } else if (!isSpace(c)) {
        text.append(Character.toLowerCase(c));
      } else if (i > 0 && !isSpace(ends.charAt(i - 1))) {
        text.append(' ');
      }
    }
    return new Sentence(text.toString().strip(), line, hasWords);
  }

  /** The line, or only its two ends if it is long. */
  static String ends(String line) {
    return line.length() <= 2 * END_LENGTH
        ? line
        : line.substring(0, END_LENGTH) + " ; " + line.substring(line.length() - END_LENGTH);
  }

  /** This sentence, joined to the one before if it is the number that belongs to that label. */
  Sentence after(Sentence previous) {
    boolean belongs =
        previous.hasWords
            && LONE_NUMBER.matcher(text).matches()
            && OPEN_LABEL.matcher(previous.text).find();
    return belongs ? new Sentence(previous.text + " " + text, line, true) : this;
  }

  private static boolean isLetterAt(String text, int index) {
    return index >= 0 && index < text.length() && Character.isLetter(text.charAt(index));
  }

  /** U+FFFD is what becomes of a no-break space in Windows-1252. */
  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c) || "_\"'\uFFFD".indexOf(c) >= 0;
  }
}
