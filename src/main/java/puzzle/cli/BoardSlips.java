package puzzle.cli;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;
import puzzle.input.BoardText;
import puzzle.input.InputException;

/** Names the slip when the arguments that should give one board give something else. */
final class BoardSlips {
  private BoardSlips() {}

  /** Refuses a start that is followed by its goal, whether each is one argument or many. */
  static void requireNoGoal(List<String> operands, boolean hasBatch) {
    for (int seam : new int[] {1, operands.size() / 2, operands.size() - 1}) {
      String start = String.join(" ", operands.subList(0, seam));
      String goal = String.join(" ", operands.subList(seam, operands.size()));
      if ((start.equals(Sources.STANDARD_INPUT) ? operands.size() == 2 : isBoard(start))
          && (isBoard(goal) || GoalOption.isName(goal))) {
        boolean mayBeBatch = hasBatch && operands.size() == 2 && !GoalOption.isName(goal);
        throw new UsageException(
            "the arguments give two boards; if the second is the goal, write --goal "
                + typed(List.of(goal))
                + (mayBeBatch ? "; to solve both, add --batch" : ""));
      }
    }
  }

  /** The fault of arguments that were read as one board. A start and a mistyped goal have one. */
  static InputException ofJoined(List<String> operands, InputException fault) {
    String advice = "; both arguments were read as one board, so if one is the goal, use --goal";
    return operands.size() == 2 && operands.stream().anyMatch(BoardSlips::isBoard)
        ? new InputException(fault.getMessage() + advice)
        : fault;
  }

  /** A pipe or standard input is not read to find out. */
  static boolean isBoard(String operand) {
    if (Sources.meansFile(operand) && !new File(operand).isFile()) {
      return false;
    }
    try {
      Sources.text(operand, null).boards().forEach(BoardText::validate);
      return true;
    } catch (InputException e) {
      return false;
    }
  }

  /** The arguments as they must be typed in a shell. */
  static String typed(List<String> operands) {
    return operands.stream()
        .map(InputException::printable)
        .map(word -> word.matches("[\\w./,:=\\\\-]+") ? word : '"' + word + '"')
        .collect(Collectors.joining(" "));
  }
}
