package puzzle.cli;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import puzzle.board.Board;
import puzzle.check.Judge;
import puzzle.check.Verdict;
import puzzle.input.InputException;
import puzzle.input.LineReader;
import puzzle.search.Problem;

/** {@code solver check BOARD [ANSWER]}: judges another program's output. */
final class CheckCommand implements Command {
  /** Enough for a depth-first path through every 3x3 board. */
  private static final int MAX_ANSWER_MEBIBYTES = 16;

  @Override
  public String name() {
    return "check";
  }

  @Override
  public List<Option> options() {
    return List.of(Option.MAX_DEPTH, Option.MAX_STATES, Option.FORMAT, Option.ANY_LENGTH);
  }

  @Override
  public int run(Arguments arguments, Streams streams) {
    List<String> operands = arguments.operands();
    if (operands.isEmpty() || operands.size() > 2) {
      throw new UsageException(
          "check takes BOARD [ANSWER]; put a board in quotes, so that the shell does not expand *");
    }
    String answer = operands.size() == 2 ? operands.get(1) : Sources.STANDARD_INPUT;
    if (answer.equals(Sources.STANDARD_INPUT) && answer.equals(operands.get(0))) {
      throw new UsageException("the board and the answer cannot both come from standard input");
    }
    boolean json = arguments.choice(Option.FORMAT, List.of("text", "json")).equals("json");
    int maxDepth = arguments.maxDepth(Algorithm.COURSE_DEPTH);
    long maxStates = arguments.maxStates();
    Goals goals = new Goals(arguments);
    Board start = Sources.board(operands.subList(0, 1), arguments.size(), streams);
    Problem problem = new Problem(start, goals.of(start.shape()), maxDepth, maxStates);

    Verdict verdict;
    try (InputStream in =
        answer.equals(Sources.STANDARD_INPUT) ? streams.in() : Sources.open(answer)) {
      verdict =
          judge(new Judge(problem, arguments.has(Option.ANY_LENGTH), Search.optimal(streams)), in);
    } catch (IOException e) {
      throw Sources.unreadable(e);
    } catch (Judge.Undecided e) {
      streams.error(
          "cannot tell the optimal length: " + e.getMessage() + "; try a higher --max-states");
      return Exit.UNFINISHED;
    }
    streams.print(json ? verdict.toJson() : verdict.toText());
    return switch (verdict.word()) {
      case PASS -> Exit.SUCCESS;
      case FAIL -> Exit.FAILURE;
      case UNCLEAR -> Exit.UNCLEAR;
    };
  }

  private static Verdict judge(Judge judge, InputStream answer) {
    LineReader in = new LineReader(answer, MAX_ANSWER_MEBIBYTES);
    List<String> lines = new ArrayList<>();
    try {
      for (Optional<String> line = in.next(); line.isPresent(); line = in.next()) {
        lines.add(line.get());
      }
    } catch (InputException e) {
      return judge.unreadable(e.getMessage());
    }
    return judge.judge(lines);
  }
}
