package puzzle.cli;

/** A command line that makes no sense. The message says why, in one line. */
public final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UsageException(String message) {
    super(message);
  }
}
