package puzzle.grade.check;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Watches an answer for a stack trace, or a shell's complaint that a program did not run. */
final class Crash {
  private static final Pattern PYTHON_FRAME = Pattern.compile("\\s*+File \".{1,300}\", line \\d");
  private static final Pattern FRAME =
      Pattern.compile(
          "\\s++at \\S.{0,300}(?:\\.java:\\d+\\)|:\\d+:\\d+\\)?$|:line \\d+$|Unknown Source\\))");
  private static final Pattern EXCEPTION =
      Pattern.compile("(?:[A-Za-z]\\w*+\\.){0,9}\\w+(?:Exception|Error)(?::|$)|panic: ");
  private static final String[] CAUSES =
      "exception in thread|panicked at|segmentation fault|core dumped|terminate called"
          .split("\\|");
  private static final String[] NOT_STARTED =
      "command not found|not recognized as|no such file or dir|load main class|access jarfile"
          .split("\\|");

  /** The fault has the line where the crash begins. It quotes the last line that names a cause. */
  Optional<Fault> fault = Optional.empty();

  /** A shell's complaint. It may be about the program, or about a helper that is not needed. */
  Optional<Fault> notStarted = Optional.empty();

  private boolean afterPythonFrame;

  /** Whether this line is the system's, so that neither its words nor its numbers are an answer. */
  boolean read(String text, int number, Claims claims) {
    boolean isQuotedSource = afterPythonFrame && text.startsWith("    ");
    afterPythonFrame = PYTHON_FRAME.matcher(text).lookingAt();
    Predicate<String> holds = text.toLowerCase(Locale.ROOT)::contains;
    boolean isCause = EXCEPTION.matcher(text).lookingAt() || Stream.of(CAUSES).anyMatch(holds);
    boolean isFrame = afterPythonFrame || FRAME.matcher(text).lookingAt();
    if (isCause && !isQuotedSource) {
      fault = Optional.of(Fault.Kind.CRASH.at(fault.map(Fault::line).orElse(number), quote(text)));
    } else if (isQuotedSource || isFrame || holds.test("traceback (most recent")) {
      fault = fault.or(() -> Optional.of(Fault.Kind.CRASH.at(number, "")));
    } else if ((holds.test("sh: ") && holds.test(": not found"))
        || Stream.of(NOT_STARTED).anyMatch(holds)) {
      notStarted = Optional.of(Fault.Kind.NOT_STARTED.at(number, quote(text)));
      claims.add(Statement.COMPLAINT, number);
    } else {
      return false;
    }
    return true;
  }

  /** Short, and with nothing that a terminal would act on. */
  private static String quote(String text) {
    String plain = text.replaceAll("[\\p{C}\\p{Z}]++", " ").strip();
    return ": " + plain.replaceAll("(.{120}).+", "$1...");
  }
}
