package puzzle.check;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Watches an answer for a stack trace, or a shell's complaint that the program did not run. */
final class Crash {
  private static final Pattern PYTHON_FRAME = Pattern.compile("\\s*+File \".{1,300}\", line \\d");

  private static final Pattern FRAME =
      Pattern.compile(
          "\\s++at \\S.{0,300}(?:\\.java:\\d+\\)|:\\d+:\\d+\\)?$|:line \\d+$|Unknown Source\\))");

  private static final Pattern EXCEPTION =
      Pattern.compile("(?:[A-Za-z]\\w*+\\.){0,9}\\w+(?:Exception|Error)(?::|$)");

  private static final Phrase COMPLAINT =
      new Phrase(
          "exception|panic|fault|dumped|terminate|no|unable",
          "exception in thread|panicked at|^panic: ",
          "segmentation fault|core dumped|terminate called",
          "command not found|^\\S*sh: .{1,200}: not found|is not recognized as",
          "no such file or directory|could not find or load main class|unable to access jarfile");

  private static final int LONGEST_QUOTE = 120;

  /** Where the crash first shows, or 0. */
  private int line;

  /** The last line that names what went wrong. */
  private @Nullable String cause;

  private boolean afterPythonFrame;

  /** Whether this line is the crash's, so that neither its words nor its numbers are an answer. */
  boolean read(String printed, Sentence sentence) {
    boolean isQuotedSource = afterPythonFrame && printed.startsWith("    ");
    afterPythonFrame = false;
    if (isQuotedSource || !sentence.hasWords()) {
      return isQuotedSource;
    }
    String text = Sentence.ends(printed);
    afterPythonFrame = PYTHON_FRAME.matcher(text).lookingAt();
    if (EXCEPTION.matcher(text).lookingAt() || COMPLAINT.isIn(sentence.text())) {
      cause = text;
    } else if (!afterPythonFrame
        && !FRAME.matcher(text).lookingAt()
        && !sentence.text().contains("traceback (most recent call last)")) {
      return false;
    }
    line = happened() ? line : sentence.line();
    return true;
  }

  boolean happened() {
    return line > 0;
  }

  Finding finding(boolean afterRightPath) {
    String reason =
        afterRightPath
            ? "the path is right, but the program crashed"
            : "the program crashed or did not start";
    return Finding.fail(line, cause == null ? reason : reason + ": " + quote(cause));
  }

  /** Short, and with nothing that a terminal would act on. */
  private static String quote(String text) {
    String plain = text.replaceAll("[\\p{C}\\p{Z}]++", " ").strip();
    return plain.codePointCount(0, plain.length()) <= LONGEST_QUOTE
        ? plain
        : plain.substring(0, plain.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
  }
}
