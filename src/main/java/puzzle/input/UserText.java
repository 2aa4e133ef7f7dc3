package puzzle.input;

import java.util.Locale;

/** Text that a user or a student wrote, made safe to show. */
public final class UserText {
  private static final int LONGEST_QUOTE = 40;

  private UserText() {}

  /** A user's text, made short and safe for a message of one line. */
  public static String quote(String text) {
    if (text.codePointCount(0, text.length()) <= LONGEST_QUOTE) {
      return "'" + printable(text) + "'";
    }
    return "'" + printable(text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE))) + "...'";
  }

  /** The text with line ends and invisible characters spelled out. */
  public static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int type = Character.getType(c);
      if (type == Character.CONTROL
          || type == Character.FORMAT
          || type == Character.LINE_SEPARATOR
          || type == Character.PARAGRAPH_SEPARATOR) {
        shown.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        shown.append(c);
      }
    }
    return shown.toString();
  }
}
