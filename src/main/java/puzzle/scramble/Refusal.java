package puzzle.scramble;

/** A request for boards that do not exist or would take too long. The message names the limit. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Refusal(String message) {
    super(message);
  }
}
