package puzzle.cli;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import puzzle.board.Shape;
import puzzle.input.BoardReader;
import puzzle.input.BoardText;
import puzzle.input.InputException;
import puzzle.input.LineReader;
import puzzle.input.Symbols;
import puzzle.input.UserText;

/** Finds out what a BOARD argument means: standard input, a file, or the board itself. */
public final class Sources {
  public static final String STANDARD_INPUT = "-";

  private Sources() {}

  /** The one start that these operands give, and its goal. */
  public static Puzzle puzzle(List<String> operands, Arguments arguments, Streams streams) {
    return puzzle(operands, false, arguments, streams);
  }

  /**
   * The same, for an answer that may not show which board was solved.
   *
   * @param isForScript whether a pipe must be read to its end, since a slow script looks like a
   *     typist who has finished
   */
  static Puzzle puzzle(
      List<String> operands, boolean isForScript, Arguments arguments, Streams streams) {
    GoalOption goal = new GoalOption(arguments, streams);
    Shape size = arguments.size();
    if (operands.size() > 1) {
      List<String> tiles = File.separatorChar == '\\' ? withStarPutBack(operands) : operands;
      try {
        requireNoFiles(tiles);
        return Puzzle.of(BoardText.of(String.join(" ", tiles)), size, goal);
      } catch (InputException | UsageException e) {
        requireNoGoal(tiles);
        throw e;
      }
    }
    if (operands.isEmpty() || operands.get(0).equals(STANDARD_INPUT)) {
      LineReader in = new LineReader(streams.in(), BoardReader.MAX_MEBIBYTES);
      boolean isTyped = streams.terminal().isInteractive();
      if (isTyped && !in.isPending()) {
        streams.hint("Type the board row by row, with * for the blank.");
        streams.hint("If no answer comes, press Enter twice.");
      }
      BoardReader reader = new BoardReader(in, size);
      BoardText text = reader.read(isForScript && !isTyped ? null : new Pause(in, isTyped));
      return puzzle(text, "", goal, size, streams);
    }
    String operand = operands.get(0);
    BoardText text = text(operand);
    try {
      return puzzle(text, operand, goal, size, streams);
    } catch (InputException e) {
      if (!isFile(operand) && text.boards().size() == 1) {
        requireNoGoal(List.of(operand.split(" ", -1)));
      }
      throw isFile(operand) ? e.in(operand) : e;
    }
  }

  /** The puzzle at the head of an input that goes on with something else. */
  static Puzzle firstPuzzle(LineReader in, Arguments arguments, Streams streams) {
    GoalOption goal = new GoalOption(arguments, streams);
    Shape size = arguments.size();
    return puzzle(new BoardReader(in, size).readFirst(), "", goal, size, streams);
  }

  private static Puzzle puzzle(
      BoardText text, String source, GoalOption goal, @Nullable Shape size, Streams streams) {
    Puzzle puzzle = Puzzle.of(text, size, goal);
    for (String sentence : text.warnings()) {
      warn(isFile(source) ? source : "", sentence, streams);
    }
    return puzzle;
  }

  /** Passes on what a reader has to say of one of a source's lines. */
  public static void warn(String source, String sentence, Streams streams) {
    streams.warn(source + (source.isEmpty() ? "" : ", ") + sentence);
  }

  /** The text in the file of that name if there is one, or else the argument itself. */
  static BoardText text(String operand) {
    if (!meansFile(operand)) {
      return BoardText.of(operand);
    }
    return read(
        operand,
        new Function<>() { // a lambda would slow the assignment's run
          @Override
          public BoardText apply(InputStream file) {
            return new BoardReader(new LineReader(file, BoardReader.MAX_MEBIBYTES), null)
                .read(null);
          }
        });
  }

  /** What the reader makes of a file. Any error names the file. */
  public static <T> T read(String name, Function<InputStream, T> reader) {
    if (!isFile(name)) {
      throw new InputException("no such file: " + UserText.printable(name));
    }
    try (InputStream file = new FileInputStream(name)) {
      return reader.apply(file);
    } catch (InputException e) {
      throw e.in(name);
    } catch (IOException e) {
      throw new InputException("cannot read " + UserText.printable("" + e.getMessage()));
    }
  }

  /** Whether an argument is meant as a file, even a missing one, and not as the board itself. */
  static boolean meansFile(String operand) {
    return isFile(operand) || looksLikeFileName(operand);
  }

  /** Uses {@code File}, since {@code Path.of} throws on Windows for a name with {@code *}. */
  public static boolean isFile(String operand) {
    return !operand.isEmpty() && new File(operand).exists();
  }

  /** A name has letters that no board explains, and does not list numbers as a board does. */
  private static boolean looksLikeFileName(String operand) {
    int letters = 0;
    int digits = 0;
    boolean separated = false;
    for (int i = 0; i < operand.length(); i++) {
      char c = operand.charAt(i);
      letters += Character.isLetter(c) ? 1 : 0;
      digits += Character.isDigit(c) ? 1 : 0;
      boolean endsLabel = (c == '=' || c == ':') && isCells(operand.substring(i + 1));
      separated |= Character.isWhitespace(c) || ",，、;|".indexOf(c) >= 0 || endsLabel;
    }
    return digits < 3 ? letters > 0 : letters > 1 && !separated;
  }

  private static boolean isCells(String text) {
    return Symbols.isPacked(text.replace("/", ""));
  }

  /** On Windows, Java turns a bare {@code *} into every name in the folder. This undoes that. */
  private static List<String> withStarPutBack(List<String> operands) {
    String[] names = new File(".").list();
    int at = names == null ? -1 : Collections.indexOfSubList(operands, List.of(names));
    if (names == null || at < 0 || names.length == 0 || names.length == operands.size()) {
      return operands;
    }
    List<String> tiles = new ArrayList<>(operands);
    tiles.subList(at, at + names.length).clear();
    tiles.add(at, "*");
    return tiles;
  }

  /** A pipe or standard input is not read to find out. */
  public static boolean isBoard(String operand) {
    if (meansFile(operand) && !new File(operand).isFile()) {
      return false;
    }
    try {
      text(operand).boards().forEach(BoardText::validate);
      return true;
    } catch (InputException e) {
      return false;
    }
  }

  /** Refuses a start that is followed by its goal, whether each is one argument or many. */
  public static void requireNoGoal(List<String> operands) {
    for (int seam : new int[] {1, operands.size() / 2, operands.size() - 1}) {
      String start = String.join(" ", operands.subList(0, seam));
      String goal = String.join(" ", operands.subList(seam, operands.size()));
      // A goal with a typo is no board, but is as long as its start, and longer than "0 1 2 3".
      boolean isAlike = seam == 1 && goal.length() == start.length() && goal.length() > 7;
      if ((start.equals(STANDARD_INPUT) ? operands.size() == 2 : isBoard(start))
          && (isBoard(goal) || isAlike || GoalOption.NAMES.contains(goal))) {
        throw new UsageException(
            "the arguments give two boards; if the second is the goal, write --goal \""
                + UserText.printable(goal)
                + "\""
                + InputException.OR_BATCH);
      }
    }
  }

  private static void requireNoFiles(List<String> operands) {
    boolean tiles = false;
    String file = null;
    for (String operand : operands) {
      if (Symbols.value(operand) != Symbols.UNKNOWN) {
        tiles = true;
      } else if (file == null && isFile(operand)) {
        file = UserText.quote(operand);
      }
    }
    if (file != null) {
      throw new UsageException(
          tiles
              ? "the shell expanded * into file names such as "
                  + file
                  + "; put the board in quotes, or write the blank as 0"
              : "several arguments, and "
                  + file
                  + " is a file; use --goal before a goal, or quotes if the shell expanded a *"
                  + InputException.OR_BATCH);
    }
  }
}
