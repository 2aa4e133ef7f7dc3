package puzzle.grade.call;

/**
 * Where the command and the output of each failing run go, so that none has to stay in memory. It
 * is called on any thread. By default it keeps nothing.
 */
public interface RunArchive {
  RunArchive NONE = new RunArchive() {};

  default void keep(String submission, String run, String transcript) {}

  /** Removes a kept run, because the other runs have shown that it passed after all. */
  default void drop(String submission, String run) {}
}
