package puzzle.grade.cli;

import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import puzzle.cli.Algorithm;
import puzzle.cli.Arguments;
import puzzle.cli.Option;
import puzzle.cli.Sources;
import puzzle.cli.Streams;
import puzzle.cli.UsageException;
import puzzle.grade.Grader;
import puzzle.input.UserText;

/** Catches the slips that are made in typing {@code grade -- PROGRAM}, and says how to fix them. */
final class ProgramSlips {
  private static final String PLACEHOLDER = "{algorithm}";

  private ProgramSlips() {}

  /** Refuses operands that are a command, and not one submission. */
  static void requireDashes(List<String> operands) {
    if (operands.isEmpty() || operands.get(0).startsWith("-")) {
      return;
    }
    List<String> algorithms = operands.stream().filter(ProgramSlips::isAlgorithms).toList();
    List<String> rest = operands.stream().filter(word -> !algorithms.contains(word)).toList();
    if (!algorithms.isEmpty()) {
      throw new UsageException(
          "name the algorithms with an option, as in: solver grade --algorithms "
              + String.join(",", algorithms)
              + (rest.size() > 1 ? " -- " : " ")
              + (rest.isEmpty() ? "hw1.py" : Grader.nameOf(rest)));
    }
    boolean isQuoted = operands.size() == 1 && !Sources.isFile(operands.get(0));
    List<String> words = isQuoted ? List.of(operands.get(0).strip().split(" +", -1)) : operands;
    if (words.size() > 1
        && !isSubmission(operands.get(0))
        && (!isQuoted || words.stream().skip(1).anyMatch(Sources::isFile))) {
      throw new UsageException(
          "grade takes one submission, or a command after --, as in: solver grade -- "
              + Grader.nameOf(words));
    }
  }

  private static boolean isAlgorithms(String word) {
    return !Sources.isFile(word)
        && Stream.of(word.split(",", -1)).allMatch(name -> Algorithm.find(name).isPresent());
  }

  /** Hints at our options after {@code --}. They may be the program's too, so it still runs. */
  static void check(Arguments arguments, Streams streams) {
    List<String> command = arguments.program();
    List<Algorithm> graded = arguments.algorithms();
    Set<String> ours =
        arguments.options().stream().flatMap(option -> option.names().stream()).collect(toSet());
    String line = String.join(" ", command);
    List<String> misplaced =
        command.stream()
            .skip(1)
            .map(word -> word.split("=", 2)[0])
            .filter(ours::contains)
            .filter(name -> !line.contains(name + " {") && !line.contains(name + "={"))
            .distinct()
            .toList();
    String advice =
        "the program gets "
            + String.join(" and ", misplaced)
            + ", like all that follows --; grade's own options go before the --";
    requireNoAlgorithm(
        command,
        graded,
        misplaced.contains(Option.ALGORITHMS.toString()) ? Optional.of(advice) : Optional.empty());
    if (!misplaced.isEmpty()) {
      streams.hint("hint: " + advice);
    }
  }

  private static boolean isSubmission(String operand) {
    File file = new File(operand);
    return file.isDirectory()
        || (file.exists() && !(operand.startsWith("./") && file.canExecute()));
  }

  /** Refuses a command that would run one algorithm and earn the points of all. */
  private static void requireNoAlgorithm(
      List<String> command, List<Algorithm> graded, Optional<String> advice) {
    if (command.stream().anyMatch(word -> word.contains(PLACEHOLDER))) {
      return;
    }
    for (String word : command.stream().skip(1).toList()) {
      Optional<Algorithm> named = Algorithm.find(word.substring(word.indexOf('=') + 1));
      if (named.isPresent() && !graded.equals(List.of(named.get())) && !Sources.isFile(word)) {
        throw new UsageException(
            advice.orElse(
                "grade appends each algorithm's name to the command, which already says "
                    + UserText.quote(word)
                    + "; leave that out, write "
                    + PLACEHOLDER
                    + " where the name belongs, or give --algorithms "
                    + named.get()
                    + " before the --"));
      }
    }
  }
}
