package puzzle.cli;

import java.io.File;
import java.util.List;
import java.util.Optional;
import puzzle.grade.Grader;
import puzzle.input.InputException;

/**
 * Catches the slips that are made in typing {@code grade -- PROGRAM}, and says how to mend them.
 */
final class ProgramSlips {
  private static final String PLACEHOLDER = "{algorithm}";

  private ProgramSlips() {}

  /** Refuses operands that are a command, and not one submission. */
  static void requireDashes(List<String> operands) {
    if (operands.isEmpty() || operands.get(0).startsWith("-") || isSubmission(operands.get(0))) {
      return;
    }
    boolean isQuoted = operands.size() == 1 && !Sources.isFile(operands.get(0));
    List<String> words = isQuoted ? List.of(operands.get(0).strip().split(" +", -1)) : operands;
    if (words.size() > 1 && (!isQuoted || words.stream().skip(1).anyMatch(Sources::isFile))) {
      throw new UsageException(
          "grade takes one submission, or a command after --, as in: solver grade -- "
              + Grader.nameOf(words));
    }
  }

  private static boolean isSubmission(String operand) {
    File file = new File(operand);
    return file.isDirectory()
        || (file.exists() && !(operand.startsWith("./") && file.canExecute()));
  }

  /** Refuses a command that would run one algorithm and earn the points of all. */
  static void requireNoAlgorithm(List<String> command, List<Algorithm> graded) {
    if (command.stream().anyMatch(word -> word.contains(PLACEHOLDER))) {
      return;
    }
    for (String word : command.stream().skip(1).toList()) {
      Optional<Algorithm> named = Algorithm.find(word.substring(word.indexOf('=') + 1));
      if (named.isPresent() && !graded.equals(List.of(named.get())) && !Sources.isFile(word)) {
        throw new UsageException(
            "grade appends each algorithm's name to the command, which already says "
                + InputException.quote(word)
                + "; leave that out, write "
                + PLACEHOLDER
                + " where the name belongs, or give --algorithms "
                + named.get());
      }
    }
  }
}
