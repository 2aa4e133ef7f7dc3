package puzzle.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.board.Shape;

/** Boards for tests, made without the product's reader or moves. */
public final class Boards {
  private Boards() {}

  /** From text such as {@code 1 2 3/4 5 *}. */
  public static Board board(String text) {
    int rows = text.split("/").length;
    int[] tiles =
        Stream.of(text.replace("*", "0").split("[ /]")).mapToInt(Integer::parseInt).toArray();
    return Board.of(Shape.of(rows, tiles.length / rows), tiles);
  }

  /** Any arrangement, solvable or not. */
  public static Board random(Shape shape, Random random) {
    List<Integer> tiles = new ArrayList<>(IntStream.range(0, shape.cells()).boxed().toList());
    Collections.shuffle(tiles, random);
    return Board.of(shape, tiles.stream().mapToInt(tile -> tile).toArray());
  }

  /** The board after some random moves, none of which undoes the one before. */
  public static Board walk(Board from, int moves, Random random) {
    Board previous = from;
    Board board = from;
    for (int move = 0; move < moves; move++) {
      List<Board> next = neighbors(board);
      next.remove(previous);
      previous = board;
      board = next.get(random.nextInt(next.size()));
    }
    return board;
  }

  /** Every arrangement, solvable or not. */
  public static List<Board> all(Shape shape) {
    List<Board> boards = new ArrayList<>();
    permute(shape, IntStream.range(0, shape.cells()).toArray(), 0, boards);
    return boards;
  }

  private static void permute(Shape shape, int[] tiles, int fixed, List<Board> boards) {
    if (fixed == tiles.length) {
      boards.add(Board.of(shape, tiles));
    }
    for (int cell = fixed; cell < tiles.length; cell++) {
      permute(shape, swapped(tiles, fixed, cell), fixed + 1, boards);
    }
  }

  /** The boards one move away: blank up, down, left, right. */
  public static List<Board> neighbors(Board board) {
    Shape shape = board.shape();
    int[] tiles = board.tilesByCell();
    int blank = IntStream.range(0, tiles.length).filter(cell -> tiles[cell] == 0).sum();
    List<Board> neighbors = new ArrayList<>();
    for (int[] step : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
      int row = blank / shape.columns() + step[0];
      int column = blank % shape.columns() + step[1];
      if (row >= 0 && row < shape.rows() && column >= 0 && column < shape.columns()) {
        neighbors.add(Board.of(shape, swapped(tiles, blank, row * shape.columns() + column)));
      }
    }
    return neighbors;
  }

  private static int[] swapped(int[] tiles, int one, int other) {
    int[] copy = tiles.clone();
    copy[one] = tiles[other];
    copy[other] = tiles[one];
    return copy;
  }
}
