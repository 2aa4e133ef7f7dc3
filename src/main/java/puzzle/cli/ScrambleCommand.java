package puzzle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.input.UserText;
import puzzle.output.Grid;
import puzzle.scramble.Scrambler;

/** {@code solver scramble}: makes boards. */
final class ScrambleCommand extends Command {
  /** Up to this count a board can take long to find, so each is shown as it comes. */
  private static final int MOST_SHOWN_AT_ONCE = 10_000;

  private static final Option MOVES =
      Option.of(
          "--moves=N|A..B",
          "the length of the optimal solution (default: any solvable board, all equally likely)");
  private static final Option COUNT =
      Option.of("--count=K|all", "how many different boards (default 1)");
  private static final Option UNSOLVABLE =
      Option.of("--unsolvable", "boards that cannot reach the goal");

  ScrambleCommand() {
    super("scramble", "make boards", List.of(MOVES, COUNT, Option.SEED, UNSOLVABLE));
  }

  @Override
  protected int run(Arguments arguments, Streams streams) {
    if (!arguments.operands().isEmpty()) {
      throw new UsageException(
          "scramble takes options only, not " + UserText.quote(arguments.operands().get(0)));
    }
    if (arguments.has(MOVES) && arguments.has(UNSOLVABLE)) {
      throw new UsageException("--moves and --unsolvable contradict each other");
    }
    int count = count(arguments);
    Scrambler scrambler = scrambler(new GoalOption(arguments, streams), arguments, streams);
    Printer printer = new Printer(streams, count != Scrambler.ALL && count <= MOST_SHOWN_AT_ONCE);
    if (arguments.has(MOVES)) {
      atDistances(scrambler, arguments, count, printer);
    } else {
      scrambler.uniform(count, !arguments.has(UNSOLVABLE), printer);
    }
    printer.finish();
    return Exit.SUCCESS;
  }

  /** One board as {@code scramble --moves} would make it, at the assignment's cutoff by default. */
  static Puzzle one(Arguments arguments, Streams streams) {
    List<Board> boards = new ArrayList<>();
    GoalOption goal = new GoalOption(arguments, streams);
    atDistances(scrambler(goal, arguments, streams), arguments, 1, boards::add);
    return Puzzle.of(boards.get(0), goal);
  }

  private static Scrambler scrambler(GoalOption goal, Arguments arguments, Streams streams) {
    return new Scrambler(
        goal.withoutBoard(arguments.size()),
        arguments.seed(new Random().nextLong()),
        ConfiguredSolver.optimal(streams));
  }

  private static void atDistances(
      Scrambler scrambler, Arguments arguments, int count, Consumer<Board> out) {
    String expected = "a number N, or a range A..B with A no greater than B";
    String[] ends =
        arguments.text(MOVES, Integer.toString(Algorithm.COURSE_DEPTH)).split("\\.\\.", 2);
    long min = arguments.number(MOVES, ends[0], 0, Integer.MAX_VALUE, expected);
    long max = arguments.number(MOVES, ends[ends.length - 1], min, Integer.MAX_VALUE, expected);
    scrambler.atDistances((int) min, (int) max, count, out);
  }

  private static int count(Arguments arguments) {
    String count = arguments.text(COUNT, "1");
    return count.equalsIgnoreCase("all")
        ? Scrambler.ALL
        : (int)
            arguments.number(
                COUNT, count, 1, Integer.MAX_VALUE, "a number from 1 to 2000000, or all");
  }

  /** Holds the first board back, since a lone board is a grid and several are one a line. */
  private static final class Printer implements Consumer<Board> {
    private final Streams streams;
    private final boolean flushEach;
    private @Nullable Board first;
    private boolean several;

    Printer(Streams streams, boolean flushEach) {
      this.streams = streams;
      this.flushEach = flushEach;
    }

    @Override
    public void accept(Board board) {
      if (first == null) {
        first = board;
        return;
      }
      streams.print((several ? "" : first + "\n") + board + "\n");
      several = true;
      if (flushEach) {
        streams.flush();
      }
    }

    void finish() {
      if (first != null && !several) {
        streams.print(Grid.of(first));
      }
    }
  }
}
