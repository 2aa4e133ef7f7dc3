package puzzle.submission;

import java.util.List;
import java.util.Set;

/** Finds and builds the programs of one language, the likeliest first. */
interface Language {
  /** How many possible main files are worth a try. */
  int MOST_PROGRAMS = 8;

  Set<String> extensions();

  List<Program> build(Builder builder);
}
