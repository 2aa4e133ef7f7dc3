package puzzle.input;

/** Input that cannot be read. The message names the cause and, where there is one, the line. */
public final class InputException extends RuntimeException {
  /** The end of a message on several boards. A command with no such option leaves it out. */
  public static final String OR_BATCH = "; for several boards, use --batch";

  /** The line number of text that has none, such as an argument. */
  static final int NO_LINE = 0;

  private static final long serialVersionUID = 1;

  private final int line;
  private final String problem;

  public InputException(String problem) {
    this(NO_LINE, problem);
  }

  InputException(int line, String problem) {
    super(null, null, false, false);
    this.line = line;
    this.problem = problem;
  }

  /** The same fault, placed at this line unless it has a line of its own. */
  public InputException orAt(int firstLine) {
    return line == NO_LINE ? new InputException(firstLine, problem) : this;
  }

  /** The same fault, said to lie in this file or option. */
  public InputException in(String source) {
    return new InputException(
        UserText.printable(source) + (line == NO_LINE ? ": " : ", ") + getMessage());
  }

  /** The same fault, with advice after it. */
  InputException adding(String advice) {
    return new InputException(line, problem + "; " + advice);
  }

  @Override
  public String getMessage() {
    return line == NO_LINE ? problem : "line " + line + ": " + problem;
  }
}
