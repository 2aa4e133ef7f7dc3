package puzzle.cli;

import java.util.List;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.input.BoardReader;
import puzzle.input.LineReader;
import puzzle.play.Game;
import puzzle.play.Screen;

/** {@code solver play [BOARD]}: the game, one command a line. */
final class PlayCommand implements Command {
  private static final long MILLISECONDS_PER_STEP = 400;

  @Override
  public String name() {
    return "play";
  }

  @Override
  public List<Option> options() {
    return List.of(Option.MOVES, Option.SEED);
  }

  @Override
  public int run(Arguments arguments, Streams streams) {
    LineReader in = new LineReader(streams.in(), BoardReader.MAX_MEBIBYTES);
    Goals goals = new Goals(arguments);
    Board start = start(arguments, in, streams);
    boolean interactive = streams.terminal().isInteractive();
    Screen screen = new StreamScreen(streams, interactive);
    Game game = new Game(start, goals.of(start.shape()), Search.optimal(streams), screen);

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

  private static Board start(Arguments arguments, LineReader in, Streams streams) {
    List<String> operands = arguments.operands();
    if (operands.isEmpty()) {
      return ScrambleCommand.one(arguments, streams);
    }
    if (arguments.has(Option.MOVES) || arguments.has(Option.SEED)) {
      throw new UsageException("--moves and --seed make a board, so give either them or a BOARD");
    }
    Shape size = arguments.size();
    return operands.equals(List.of(Sources.STANDARD_INPUT))
        ? BoardReader.readFirst(in, size).toBoard(size)
        : Sources.board(operands, size, streams);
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
