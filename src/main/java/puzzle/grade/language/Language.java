package puzzle.grade.language;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Program;

/** All that is known of one language: its builds, the tests of its tools, and its errors. */
interface Language {
  /** How many possible main files are worth a try. */
  int MOST_PROGRAMS = 8;

  String name();

  Set<String> extensions();

  /** Finds and builds its programs, the likeliest first. */
  List<Program> build(Builder builder);

  /** A test for each of its compilers and interpreters. */
  List<Tools.Trial> trials();

  /**
   * The commands whose installations a sandbox must show, if they lie outside the system's folders.
   */
  default List<String> commands() {
    return List.of();
  }

  /** For each kind of crash, a regular expression that finds it in the crash's message. */
  default Map<CrashKind, String> crashes() {
    return Map.of();
  }

  /** What a failed run missed on this machine, going by the end of its standard error. */
  default Optional<NotRunnable> lacking(String errors) {
    return Optional.empty();
  }
}
