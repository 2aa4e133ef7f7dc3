package puzzle.grade.language;

/** What the message of a crash tells about its cause. If two kinds fit, the first counts. */
public enum CrashKind {
  /** The program has filled the heap that it was given. */
  MEMORY,

  /** A heap compared two things that have no order, because their priorities were equal. */
  TIE,
  /** The interpreter does not accept the source, though another version of it may. */
  REJECTED,
  /** Input in the wrong place or form would explain it. */
  INPUT,
  OTHER
}
