package puzzle.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;
import puzzle.board.Move;
import puzzle.board.Shape;
import puzzle.input.UserText;
import puzzle.search.Problem;
import puzzle.search.SuccessorOrder;

/** A parsed command line. Each accessor checks its value and words its own error. */
public final class Arguments {
  private final List<Option> options;
  private final ParseResult parsed;
  private final List<String> program;

  private Arguments(List<Option> options, ParseResult parsed, List<String> program) {
    this.options = options;
    this.parsed = parsed;
    this.program = program;
  }

  /** An unknown option is still among the operands, since a board may start with a dash too. */
  public static Arguments parse(Command command, List<String> args, List<String> program) {
    List<Option> options = command.options;
    CommandSpec spec = CommandSpec.create().name("solver");
    for (Option option : options) {
      spec.addOption(option.spec());
    }
    spec.addPositional(
        PositionalParamSpec.builder().index("0..*").arity("0..*").type(String[].class).build());
    spec.parser().expandAtFiles(false).unmatchedOptionsArePositionalParams(true);
    spec.parser().posixClusteredShortOptionsAllowed(hasCluster(args));
    try {
      return new Arguments(
          options, new CommandLine(spec).parseArgs(args.toArray(new String[0])), program);
    } catch (ParameterException e) {
      throw e instanceof UnmatchedArgumentException unmatched
          ? refusal(unmatched.getUnmatched().get(0), options)
          : new UsageException(e.getMessage() + "; see --help");
    }
  }

  /** The first operand that looks like an option, and is no file. */
  public Optional<String> unknownOption() {
    for (String operand : operands()) {
      if (looksLikeOption(operand) && !new File(operand).exists()) {
        return Optional.of(operand);
      }
    }
    return Optional.empty();
  }

  /** These arguments, unless one is an unknown option. */
  public Arguments withKnownOptions() {
    Optional<String> unknown = unknownOption();
    if (unknown.isPresent()) {
      throw refusal(unknown.get(), options);
    }
    return this;
  }

  /**
   * Whether short options are joined, as in {@code -qV}. A word like {@code -quiet} is not that.
   */
  private static boolean hasCluster(List<String> args) {
    for (String arg : args) {
      if (arg.length() > 2 && arg.replace("q", "").replace("h", "").replace("V", "").equals("-")) {
        return true;
      }
    }
    return false;
  }

  private static UsageException refusal(String typed, List<Option> options) {
    String name = typed.split("=", 2)[0];
    String advice = Spelling.advice(name, options, "see --help");
    for (Option option : options) {
      if (option.choices().contains(Spelling.bare(name))) {
        advice = "; did you mean " + option + " " + Spelling.bare(name) + "?";
      }
    }
    return new UsageException("unknown option " + UserText.quote(name) + advice);
  }

  private static boolean looksLikeOption(String operand) {
    return operand.length() > 1
        && operand.charAt(0) == '-'
        && (operand.charAt(1) == '-' || Character.isLetter(operand.charAt(1)));
  }

  public List<Option> options() {
    return options;
  }

  /** The arguments that are no options. */
  public List<String> operands() {
    return List.of(parsed.matchedPositionalValue(0, new String[0]));
  }

  /** What follows {@code --}, for a command that runs another program. */
  public List<String> program() {
    return program;
  }

  /** The operands that name an algorithm, or a list that begins with one. A file is neither. */
  List<String> namedAlgorithms() {
    return operands().stream()
        .filter(word -> Algorithm.find(word.split(",", -1)[0]).isPresent() && !Sources.isFile(word))
        .toList();
  }

  public boolean has(Option option) {
    return parsed.hasMatchedOption(option.toString());
  }

  /** The option's value as it was written, or the fallback. */
  public String text(Option option, String fallback) {
    return parsed.matchedOptionValue(option.toString(), fallback);
  }

  /** The values of an option that may be repeated. */
  public List<String> texts(Option option) {
    return List.of(parsed.matchedOptionValue(option.toString(), new String[0]));
  }

  /** One of the option's choices, in any letter case. */
  public String choice(Option option) {
    List<String> choices = option.choices();
    String value = text(option, choices.get(0)).toLowerCase(Locale.ROOT);
    if (!choices.contains(value)) {
      throw invalid(option, "one of " + String.join(", ", choices));
    }
    return value;
  }

  public List<Algorithm> algorithms() {
    return Stream.of(text(Option.ALGORITHMS, Algorithm.COURSE).split(",", -1))
        .map(name -> Algorithm.named(name.strip()))
        .distinct()
        .toList();
  }

  SuccessorOrder order() {
    if (!has(Option.ORDER)) {
      return SuccessorOrder.USUAL;
    }
    String letters = text(Option.ORDER, "").toUpperCase(Locale.ROOT);
    List<Move> moves = new ArrayList<>(List.of(Move.values()));
    if (letters.length() != moves.size()
        || moves.stream().anyMatch(move -> letters.indexOf(move.letter()) < 0)) {
      throw invalid(Option.ORDER, "the letters U, D, L and R, once each");
    }
    moves.sort(Comparator.comparingInt(move -> letters.indexOf(move.letter())));
    return new SuccessorOrder(moves);
  }

  public int maxDepth(int fallback) {
    return has(Option.MAX_DEPTH) ? (int) limit(Option.MAX_DEPTH, Problem.ANY_DEPTH) : fallback;
  }

  public long seed(long fallback) {
    String seed = text(Option.SEED, Long.toString(fallback));
    return number(Option.SEED, seed, Long.MIN_VALUE, Long.MAX_VALUE, "a whole number of 64 bits");
  }

  public long maxStates() {
    return limit(Option.MAX_STATES, Problem.ANY_STATES);
  }

  private long limit(Option option, long none) {
    String value = text(option, "none");
    return value.equalsIgnoreCase("none")
        ? none
        : number(option, value, 0, none, "a whole number from 0, or none");
  }

  public @Nullable Shape size() {
    if (!has(Option.SIZE)) {
      return null;
    }
    String expected = "rows and columns from 2 to 16, as in 3x4";
    String[] sides = text(Option.SIZE, "").toLowerCase(Locale.ROOT).split("x", -1);
    if (sides.length != 2) {
      throw invalid(Option.SIZE, expected);
    }
    return Shape.of(
        (int) number(Option.SIZE, sides[0], Shape.MIN_SIDE, Shape.MAX_SIDE, expected),
        (int) number(Option.SIZE, sides[1], Shape.MIN_SIDE, Shape.MAX_SIDE, expected));
  }

  /** The number in (a part of) the option's value, which must lie from min to max. */
  public long number(Option option, String digits, long min, long max, String expected) {
    long value;
    try {
      value = Long.parseLong(digits);
    } catch (NumberFormatException e) {
      throw invalid(option, expected);
    }
    if (value < min || value > max) {
      throw invalid(option, value > max && min == 0 ? "a number up to " + max : expected);
    }
    return value;
  }

  public UsageException invalid(Option option, String expected) {
    return new UsageException(
        option + " takes " + expected + ", not " + UserText.quote(text(option, "")));
  }
}
