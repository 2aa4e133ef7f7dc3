package puzzle.grade.call;

/**
 * Where the command and the output of each failing run go, so that none has to stay in memory. It
 * is called on any thread. By default it keeps nothing.
 */
public interface RunArchive {
  RunArchive NONE = new RunArchive() {};

  /** Whether a file of this name, which begins so, is a report or a run that a grading wrote. */
  static boolean isOurs(String name, String beginning) {
    return name.matches("\\w+-board-\\d+\\.txt")
        || beginning.matches(".*: .* \\((?:graded|review|not-run|ruled)\\)\\R(?s).*");
  }

  default void keep(String submission, String run, String transcript) {}

  /** Takes back a run, if it was kept, that turned out to pass beside the others. */
  default void drop(String submission, String run) {}
}
