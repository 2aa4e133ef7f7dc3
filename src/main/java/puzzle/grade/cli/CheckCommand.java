package puzzle.grade.cli;

import java.util.List;
import puzzle.cli.Algorithm;
import puzzle.cli.Arguments;
import puzzle.cli.Command;
import puzzle.cli.ConfiguredSolver;
import puzzle.cli.Exit;
import puzzle.cli.Option;
import puzzle.cli.Puzzle;
import puzzle.cli.Sources;
import puzzle.cli.Streams;
import puzzle.cli.UsageException;
import puzzle.grade.check.Judge;
import puzzle.grade.check.Verdict;
import puzzle.input.InputException;
import puzzle.input.UserText;
import puzzle.search.Problem;

/** {@code solver check BOARD [ANSWER]}: judges another program's output. */
final class CheckCommand extends Command {
  /** The exit code if an answer could not be read, or a grade needs a person for another reason. */
  static final int UNCLEAR = 4;

  private static final Option FORMAT = Option.format("text", "json");
  private static final Option ANY_LENGTH =
      Option.of("--any-length", "accept a legal path that is not the shortest");

  CheckCommand() {
    super(
        "check BOARD [ANSWER]",
        "judge another program's output",
        List.of(ANY_LENGTH, GraderOption.SET_DEPTH, FORMAT, Option.MAX_STATES));
  }

  @Override
  protected int run(Arguments arguments, Streams streams) {
    List<String> operands = arguments.operands();
    requireBoardAndAnswer(operands);
    String board = operands.get(0);
    String answer = operands.size() == 2 ? operands.get(1) : Sources.STANDARD_INPUT;
    if (answer.equals(Sources.STANDARD_INPUT) && answer.equals(board)) {
      throw new UsageException("the board and the answer cannot both come from standard input");
    }
    boolean json = arguments.choice(FORMAT).equals("json");
    int maxDepth = arguments.maxDepth(Algorithm.COURSE_DEPTH);
    long maxStates = arguments.maxStates();
    Puzzle puzzle;
    try {
      puzzle = Sources.puzzle(List.of(board), arguments, streams);
    } catch (InputException e) {
      if (operands.size() == 1 && Sources.isFile(board)) {
        throw new UsageException(
            "check takes BOARD [ANSWER], so if this file is the answer, put its board before it; it is no board: "
                + e.getMessage());
      }
      throw Sources.isBoard(answer) && !Sources.isBoard(board) ? swapped(board, answer) : e;
    }
    Problem problem = new Problem(puzzle.start(), puzzle.goal(), maxDepth, maxStates);
    Judge judge = new Judge(problem, arguments.has(ANY_LENGTH), ConfiguredSolver.optimal(streams));

    Verdict verdict;
    try {
      verdict =
          answer.equals(Sources.STANDARD_INPUT)
              ? judge.examine(streams.in()).verdict()
              : Sources.read(answer, judge::examine).verdict();
    } catch (Judge.Undecided e) {
      streams.error(
          "cannot tell the optimal length: " + e.getMessage() + "; try a higher --max-states");
      return Exit.UNFINISHED;
    }
    if (exit(verdict.word()) != Exit.SUCCESS && Sources.isBoard(answer)) {
      streams.hint("hint: the answer is only a board; if it is the goal, put --goal before it");
    }
    streams.print(json ? verdict.toJson() : verdict.toText());
    return exit(verdict.word());
  }

  static int exit(Verdict.Word word) {
    return switch (word) {
      case PASS -> Exit.SUCCESS;
      case FAIL -> Exit.FAILURE;
      case UNCLEAR -> UNCLEAR;
    };
  }

  private static void requireBoardAndAnswer(List<String> operands) {
    String usage = "check takes BOARD [ANSWER]";
    if (operands.isEmpty()) {
      throw new UsageException(usage + "; see solver help check");
    }
    for (String operand : operands) {
      if (Algorithm.find(operand).isPresent() && !Sources.isFile(operand)) {
        throw new UsageException(
            usage + " and no algorithm, as it judges the path alone; leave out " + operand);
      }
    }
    if (operands.size() > 2 || (operands.size() == 2 && !Sources.isFile(operands.get(1)))) {
      Sources.requireNoGoal(operands.subList(0, 2));
    }
    if (operands.size() > 2) {
      throw new UsageException(
          usage + ", not " + operands.size() + " arguments; put a board in quotes to make it one");
    }
  }

  private static UsageException swapped(String first, String second) {
    return new UsageException(
        UserText.quote(second)
            + " is a board and "
            + UserText.quote(first)
            + " is not, so the two look swapped; check takes BOARD [ANSWER]");
  }
}
