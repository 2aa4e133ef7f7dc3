package puzzle.grade.process;

import java.nio.file.Path;
import java.util.List;

/**
 * How the user wants the programs to be kept apart.
 *
 * @param shared what a sandbox shows besides the system and its tools
 * @param hidden what a sandbox hides, even inside a folder that it shows
 */
public record Isolation(Kind kind, List<Path> shared, List<Path> hidden) {
  /** Whose program it is, and whether it must have a sandbox. */
  public enum Kind {
    OWN_COMMAND,
    NO_SANDBOX,
    SANDBOX
  }

  /** The part that a grade can depend on. */
  public String terms() {
    return kind + " " + shared;
  }
}
