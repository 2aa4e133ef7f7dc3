package puzzle.grade.call;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import puzzle.grade.language.Installation;
import puzzle.grade.process.Program;
import puzzle.grade.reading.Output;

/** Runs a submission's programs. All else in grading is logic, which tests reach through this. */
public interface ProgramRunner {
  /**
   * Makes a run and has it read, after which its output is gone.
   *
   * @param alone whether to wait until nothing else is running
   * @param hasAnswered whether to stop a run whose output has paused
   */
  <T> T run(
      Installation.Order request,
      boolean alone,
      Predicate<Output> hasAnswered,
      Function<Output, T> reader);

  /** The versions of the tools that these programs need. Throws if one is broken. */
  default List<String> requireTools(List<Program> programs) {
    return List.of();
  }
}
