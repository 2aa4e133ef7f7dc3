package puzzle.submission;

/** A submission could not be unpacked, built or started. The message says why, and what to do. */
public final class NotRunnable extends RuntimeException {
  private static final long serialVersionUID = 1;

  public NotRunnable(String message) {
    super(message);
  }

  /** The fault is the grading machine's, and not the student's. */
  public static NotRunnable lacking(String what) {
    return new NotRunnable("this machine lacks " + what + "; install it and grade again");
  }
}
