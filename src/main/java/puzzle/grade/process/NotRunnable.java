package puzzle.grade.process;

import java.util.List;

/** A submission could not be unpacked, built or started. The message says why, and what to do. */
public final class NotRunnable extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String problem;
  private final String advice;
  private final String[] details;

  /**
   * The problem and its details are for the student, and the advice for the grader.
   *
   * @param details lines that show the problem
   */
  public NotRunnable(String problem, String advice, String... details) {
    super(problem + "; " + advice);
    this.problem = problem;
    this.advice = advice;
    this.details = details.clone();
  }

  public String problem() {
    return problem;
  }

  public String advice() {
    return advice;
  }

  public List<String> details() {
    return List.of(details);
  }

  /** A copy with this advice added, unless it is there already. */
  public NotRunnable adding(String more) {
    return advice.contains(more) ? this : new NotRunnable(problem, advice + "; " + more, details);
  }

  /** The fault is the grading machine's, and not the student's. */
  public static NotRunnable lacking(String what) {
    return new NotRunnable("this machine lacks " + what, "install it and grade again");
  }
}
