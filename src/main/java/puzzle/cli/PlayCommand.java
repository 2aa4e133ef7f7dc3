package puzzle.cli;

import java.util.List;
import puzzle.input.BoardReader;
import puzzle.input.LineReader;
import puzzle.play.Game;
import puzzle.play.Screen;

/** {@code solver play [BOARD]}: the game, one command a line. */
final class PlayCommand extends Command {
  private static final long MILLISECONDS_PER_STEP = 400;

  private static final Option MOVES =
      Option.of("--moves=N|A..B", "without BOARD: how far from the goal (default 10)");

  PlayCommand() {
    super("play [BOARD]", "play in the terminal", List.of(MOVES, Option.SEED));
  }

  @Override
  protected int run(Arguments arguments, Streams streams) {
    LineReader in = new LineReader(streams.in(), BoardReader.MAX_MEBIBYTES);
    Puzzle puzzle = puzzle(arguments, in, streams);
    boolean interactive = streams.terminal().isInteractive();
    Screen screen = new StreamScreen(streams, interactive);
    Game game = new Game(puzzle.start(), puzzle.goal(), ConfiguredSolver.optimal(streams), screen);

    Game.State state = game.begin();
    while (state == Game.State.PLAYING) {
      if (interactive) {
        streams.prompt("> ");
      }
      in.resetLimit();
      state = in.next().map(game::obey).orElse(Game.State.ABANDONED);
    }
    return state == Game.State.SOLVED ? Exit.SUCCESS : Exit.FAILURE;
  }

  private static Puzzle puzzle(Arguments arguments, LineReader in, Streams streams) {
    List<String> operands = arguments.operands();
    if (operands.isEmpty()) {
      return ScrambleCommand.one(arguments, streams);
    }
    if (arguments.has(MOVES) || arguments.has(Option.SEED)) {
      throw new UsageException("--moves and --seed make a board, so give either them or a BOARD");
    }
    return operands.equals(List.of(Sources.STANDARD_INPUT))
        ? Sources.firstPuzzle(in, arguments, streams)
        : Sources.puzzle(operands, arguments, streams);
  }

  private record StreamScreen(Streams streams, boolean interactive) implements Screen {
    @Override
    public void show(String text) {
      streams.print(text);
      streams.flush();
    }

    @Override
    public void pause() {
      try {
        Thread.sleep(interactive ? MILLISECONDS_PER_STEP : 0);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }

    @Override
    public boolean hasColor() {
      return interactive && streams.terminal().allowsColor();
    }
  }
}
