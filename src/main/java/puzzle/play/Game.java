package puzzle.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.input.Symbols;
import puzzle.input.UserText;
import puzzle.output.Grid;
import puzzle.output.Words;
import puzzle.search.Outcome;
import puzzle.search.Problem;

/** One game: the moves made so far, and the answer to each command. */
public final class Game {
  /** Where a game stands. */
  public enum State {
    PLAYING,
    SOLVED,
    ABANDONED
  }

  private static final String HELP =
      """
        5, or 5 6 3   slide these tiles, one after another
        5 left        slide this tile, if it can go that way
        hint          name a good next move: the best, if that can be found
        undo          take back the last move
        rewind        take back all moves, one by one
        solve         play such moves to the end
        help          show this list
        quit          give up
      """;

  /** One move, as {@code 6}, {@code 6 down} or, in the words of a hint, {@code slide 6 down}. */
  private static final Pattern STEP =
      Pattern.compile(
          "(?i)(?:slide\\s+)?(?<tile>[^\\s,]+)(?:[\\s,]+(?<direction>up|down|left|right)\\b\\.?)?");

  private static final String TOO_HARD = "This board is too hard for a quick hint. Play on!\n";
  private static final String GREEN = "\033[32m";
  private static final String PLAIN = "\033[0m";

  private final Board start;
  private final Board goal;
  private final Coach coach;
  private final Screen screen;

  /** The moves from the start to {@link #board}, the last one on top. */
  private final Deque<Move> history = new ArrayDeque<>();

  private Board board;

  /** A game whose hints come from the given search, which must find shortest paths. */
  public Game(Board start, Board goal, Function<Problem, Outcome> search, Screen screen) {
    this.start = start;
    this.goal = goal;
    this.coach = new Coach(goal, search);
    this.screen = screen;
    this.board = start;
  }

  /** Shows the start. The game is over at once if that is unsolvable or already solved. */
  public State begin() {
    screen.show("Goal: " + goal + "\n");
    showBoard();
    if (!start.canReach(goal)) {
      screen.show("This board is unsolvable: no moves lead to the goal.\n");
      return State.ABANDONED;
    }
    if (!start.equals(goal)) {
      screen.show(
          "Type a tile's number to slide it, or hint, undo, rewind, solve, help or quit.\n");
    }
    return state();
  }

  /** Carries out one line of input. */
  public State obey(String line) {
    String command = line.strip();
    switch (command.toLowerCase(Locale.ROOT)) {
      case "" -> {}
      case "hint" -> hint();
      case "undo" -> takeBack(1);
      case "rewind" -> takeBack(history.size());
      case "solve" -> solve();
      case "help", "?" -> screen.show(HELP);
      case "quit", "q", "exit" -> {
        return State.ABANDONED;
      }
      default -> slide(command);
    }
    return state();
  }

  private State state() {
    if (!board.equals(goal)) {
      return State.PLAYING;
    }
    String optimal =
        coach
            .wayFrom(start)
            .filter(Coach.Way::shortest)
            .map(way -> "optimal: " + way.moves().size())
            .orElse("the optimal number is too hard to find");
    screen.show("Solved in " + Words.plural(history.size(), "move") + " (" + optimal + ").\n");
    return State.SOLVED;
  }

  /** Tries the whole line first, so that a mistake anywhere in it changes nothing. */
  private void slide(String line) {
    List<Move> moves = new ArrayList<>();
    Board trial = board;
    for (Matcher step = STEP.matcher(line); !trial.equals(goal) && step.find(); ) {
      String tile = step.group("tile");
      String direction = Objects.toString(step.group("direction"), "").toLowerCase(Locale.ROOT);
      Move move = moveOf(trial, tile).orElse(null);
      if (move == null || !Words.slide(trial, move).endsWith(direction)) {
        String why =
            move == null
                ? whyNot(trial, tile)
                : "You can only slide " + Words.slide(trial, move) + ".";
        screen.show(why + (moves.isEmpty() ? "" : " Nothing was moved.") + "\n");
        return;
      }
      moves.add(move);
      trial = trial.after(move);
    }
    moves.forEach(this::make);
    showBoard();
  }

  private static Optional<Move> moveOf(Board from, String tile) {
    return from.moves().stream()
        .filter(move -> from.tileMovedBy(move) == Symbols.value(tile))
        .findFirst();
  }

  private static String whyNot(Board from, String text) {
    int tile = Symbols.value(text);
    if (tile == Symbols.UNKNOWN) {
      return UserText.quote(text) + " is neither a tile nor a command; type help for the list.";
    }
    String movable =
        from.moves().stream()
            .map(from::tileMovedBy)
            .sorted()
            .map(String::valueOf)
            .collect(Collectors.joining(", "));
    boolean exists = tile != Board.BLANK && tile < from.shape().cells();
    return (exists
            ? "Tile " + tile + " is not next to the blank"
            : "There is no tile " + UserText.quote(text))
        + "; these can slide: "
        + movable
        + ".";
  }

  private void hint() {
    screen.show(
        coach
            .wayFrom(board)
            .map(
                way ->
                    "Hint: slide "
                        + Words.slide(board, way.moves().get(0))
                        + " ("
                        + toGo(way)
                        + ").\n")
            .orElse(TOO_HARD));
  }

  private static String toGo(Coach.Way way) {
    return Words.plural(way.moves().size(), "move")
        + " to go"
        + (way.shortest() ? "" : "; probably not the shortest way");
  }

  private void solve() {
    Optional<Coach.Way> way = coach.wayFrom(board);
    if (way.isEmpty()) {
      screen.show(TOO_HARD);
      return;
    }
    if (!way.get().shortest()) {
      screen.show(toGo(way.get()) + ".\n");
    }
    for (Move move : way.get().moves()) {
      screen.pause();
      screen.show("Slide " + Words.slide(board, move) + ".\n");
      make(move);
      showBoard();
    }
  }

  private void takeBack(int moves) {
    if (history.isEmpty()) {
      screen.show("There is no move to take back.\n");
      return;
    }
    for (int taken = 0; taken < moves; taken++) {
      if (taken > 0) {
        screen.pause();
      }
      Move back = history.pop().opposite();
      screen.show("Back: " + Words.slide(board, back) + ".\n");
      board = board.after(back);
      showBoard();
    }
  }

  private void make(Move move) {
    history.push(move);
    board = board.after(move);
  }

  /** Shows the board and the move count. With color, tiles that are home are green. */
  private void showBoard() {
    String[] cells = Grid.cells(board);
    for (int cell = 0; cell < cells.length; cell++) {
      if (screen.hasColor() && cell != board.blank() && board.tileAt(cell) == goal.tileAt(cell)) {
        cells[cell] = GREEN + cells[cell] + PLAIN;
      }
    }
    screen.show("\n" + Grid.inRows(board.shape(), cells) + "Moves: " + history.size() + "\n");
  }
}
