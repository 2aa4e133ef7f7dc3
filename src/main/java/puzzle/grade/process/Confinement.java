package puzzle.grade.process;

import java.io.IOException;
import java.util.Optional;

/** How much of the machine a run gets. */
public interface Confinement {
  /** No limits. The user's own command gets all the user's files and variables. */
  Confinement NONE = (command, room) -> Environment.complete(command.environment());

  /** For a submission with no sandbox. */
  Confinement SHORT_ENVIRONMENT = (command, room) -> Environment.shorten(command.environment());

  /** Changes a command that is about to start in this room. */
  void apply(ProcessBuilder command, Room room) throws IOException;

  /** Why the program was never started, if a finished run shows that. */
  default Optional<String> refusal(int exit, Capture errors) {
    return Optional.empty();
  }
}
