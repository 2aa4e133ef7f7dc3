package puzzle.grade.language;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import puzzle.grade.process.NotRunnable;
import puzzle.grade.process.Program;

/**
 * What building a submission gave.
 *
 * @param programs what might be the main program, the likeliest first
 * @param failure why some other part could not be built. If no program answers, that is the likely
 *     cause.
 * @param unbuilt each file that may be the real program but did not build, with its error
 * @param namesakes the {@link Namesakes} of a program, each with the programs that it holds
 */
public record Build(
    List<Program> programs,
    Optional<NotRunnable> failure,
    List<String> unbuilt,
    Function<Program, Map<String, List<Program>>> namesakes) {
  public static Build of(List<Program> programs) {
    return new Build(programs, Optional.empty(), List.of(), any -> Map.of());
  }
}
