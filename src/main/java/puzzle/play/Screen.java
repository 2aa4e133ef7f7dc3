package puzzle.play;

/** Where a game is shown. */
public interface Screen {
  /** Shows whole lines at once. */
  void show(String text);

  /** Lets a person see one step of a replay before the next. */
  void pause();

  boolean hasColor();
}
