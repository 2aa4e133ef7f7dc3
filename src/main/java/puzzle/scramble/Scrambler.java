package puzzle.scramble;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import puzzle.board.Board;
import puzzle.board.Shape;
import puzzle.search.Outcome;
import puzzle.search.Problem;

/** Makes distinct boards for one goal. A request is checked in full before any board is given. */
public final class Scrambler {
  /** The count that asks for every board there is. */
  public static final int ALL = -1;

  /** Up to this many cells, all boards can be listed: 2x5 has 1,814,400. */
  private static final int LISTABLE_CELLS = 10;

  /** On larger shapes, only this many boards are listed. Random walks find the deeper ones. */
  private static final int USUALLY_LISTED = 50_000;

  private static final int MOST_WALKS = 10_000;

  /** Above this distance a walk takes up to seconds, so fewer are allowed. */
  private static final int QUICK_WALK = 40;

  private static final int MOST_SLOW_WALKS = 100;

  private final Board goal;
  private final Shape shape;
  private final Dice dice;
  private final Walk walk;

  /** A scrambler that proves distances with the given search, which must find shortest paths. */
  public Scrambler(Board goal, long seed, Function<Problem, Outcome> search) {
    this.goal = goal;
    this.shape = goal.shape();
    this.dice = new Dice(seed);
    this.walk = new Walk(goal, dice, search);
  }

  /** Gives boards drawn uniformly from the solvable ones, or from the unsolvable ones. */
  public void uniform(int count, boolean solvable, Consumer<Board> out) {
    requireAtMost(count, mostBoards(), "boards of " + shape + " can be made at once");
    if (count == ALL) {
      if (shape.cells() > LISTABLE_CELLS) {
        throw new Refusal("--count all needs --moves on a board of more than 10 cells");
      }
      atDistances(
          0,
          Integer.MAX_VALUE,
          ALL,
          board -> out.accept(solvable ? board : board.withParityChanged()));
      return;
    }
    if (shape.cells() <= LISTABLE_CELLS) {
      int half = IntStream.rangeClosed(3, shape.cells()).reduce(1, (a, b) -> a * b);
      requireAtMost(count, half, (solvable ? "" : "un") + "solvable " + shape + " boards exist");
    }
    for (Set<Board> given = new HashSet<>(); given.size() < count; ) {
      Board drawn = shuffled();
      Board board = drawn.canReach(goal) == solvable ? drawn : drawn.withParityChanged();
      if (given.add(board)) {
        out.accept(board);
      }
    }
  }

  /** Gives boards whose shortest solutions have from {@code min} to {@code max} moves. */
  public void atDistances(int min, int max, int count, Consumer<Board> out) {
    requireAtMost(count, mostBoards(), "boards of " + shape + " can be made at once");
    boolean listAll = count == ALL || count > MOST_WALKS;
    int enough = listAll ? mostBoards() / 4 : USUALLY_LISTED;
    Layers layers =
        new Layers(goal, max, shape.cells() <= LISTABLE_CELLS ? Integer.MAX_VALUE : enough);
    int last = layers.isExhausted() ? layers.depth() : max;
    if (min > last) {
      throw new Refusal("no " + shape + " board needs " + min + " moves; the most is " + last);
    }
    if (last > layers.depth()) {
      requireWalkable(last, count, layers.depth());
    } else {
      int exist = IntStream.rangeClosed(min, last).map(d -> layers.at(d).size()).sum();
      requireAtMost(count, exist, "such boards exist");
    }
    if (count == ALL) {
      IntStream.rangeClosed(min, last).forEach(distance -> layers.at(distance).forEach(out));
    } else {
      sample(layers, min, last, count, out);
    }
  }

  /** Draws a distance that still has boards and then a board, so that a range gives a spread. */
  private void sample(Layers layers, int min, int max, int count, Consumer<Board> out) {
    List<Integer> distances = new ArrayList<>(IntStream.rangeClosed(min, max).boxed().toList());
    for (int given = 0; given < count; given++) {
      int index = dice.below(distances.size());
      int distance = distances.get(index);
      if (distance > layers.depth()) {
        out.accept(walk.to(distance));
      } else {
        out.accept(dice.take(layers.at(distance)));
        if (layers.at(distance).isEmpty()) {
          distances.remove(index);
        }
      }
    }
  }

  private void requireWalkable(int distance, int count, int listed) {
    if (distance > farthestWalk()) {
      throw new Refusal("on " + shape + ", --moves can be at most " + farthestWalk());
    }
    if (count == ALL) {
      throw new Refusal(
          "too many boards: on " + shape + ", --count all reaches " + listed + " moves at most");
    }
    int most = distance > QUICK_WALK ? MOST_SLOW_WALKS : MOST_WALKS;
    requireAtMost(count, most, "boards of " + distance + " moves can be made at once");
  }

  /** Beyond this, boards get rare (3x4) or their distance takes too long to prove. */
  private int farthestWalk() {
    return shape.cells() > 12 && shape.cells() <= 16 ? 65 : 45;
  }

  /** The boards are held in memory to keep them distinct. */
  private int mostBoards() {
    return 32_000_000 / Math.max(shape.cells(), 16);
  }

  private static void requireAtMost(int count, int most, String what) {
    if (count > most) {
      throw new Refusal("--count is " + count + ", but only " + most + " " + what);
    }
  }

  private Board shuffled() {
    int[] tiles = new int[shape.cells()];
    for (int tile = 0; tile < tiles.length; tile++) {
      int cell = dice.below(tile + 1);
      tiles[tile] = tiles[cell];
      tiles[cell] = tile;
    }
    return Board.of(shape, tiles);
  }
}
