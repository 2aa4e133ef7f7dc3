package puzzle.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import puzzle.check.Judge;
import puzzle.check.Verdict;
import puzzle.search.Problem;

/** {@code solver check BOARD [ANSWER]}: judges another program's output. */
final class CheckCommand {
  private CheckCommand() {}

  static int run(Arguments arguments, Streams streams) {
    List<String> operands = arguments.operands();
    if (operands.isEmpty() || operands.size() > 2) {
      throw new UsageException(
          "check takes BOARD [ANSWER]; put a board in quotes, so that the shell does not expand *");
    }
    String answer = operands.size() == 2 ? operands.get(1) : Sources.STANDARD_INPUT;
    if (answer.equals(Sources.STANDARD_INPUT) && answer.equals(operands.get(0))) {
      throw new UsageException("the board and the answer cannot both come from standard input");
    }
    boolean json = arguments.choice(Option.VERDICT_FORMAT).equals("json");
    int maxDepth = arguments.maxDepth(Algorithm.COURSE_DEPTH);
    long maxStates = arguments.maxStates();
    Puzzle puzzle = Sources.puzzle(operands.subList(0, 1), arguments, streams);
    Problem problem = new Problem(puzzle.start(), puzzle.goal(), maxDepth, maxStates);

    Verdict verdict;
    try (InputStream in =
        answer.equals(Sources.STANDARD_INPUT) ? streams.in() : Sources.open(answer)) {
      boolean anyLength = arguments.has(Option.ANY_LENGTH);
      verdict =
          new Judge(problem, anyLength, ConfiguredSolver.optimal(streams)).assess(in).verdict();
    } catch (IOException e) {
      throw Sources.unreadable(e);
    } catch (Judge.Undecided e) {
      streams.error(
          "cannot tell the optimal length: " + e.getMessage() + "; try a higher --max-states");
      return Exit.UNFINISHED;
    }
    streams.print(json ? verdict.toJson() : verdict.toText());
    return Exit.of(verdict.word());
  }
}
