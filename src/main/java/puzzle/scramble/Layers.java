package puzzle.scramble;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import puzzle.board.Board;
import puzzle.board.Move;

/** The boards at each distance from a goal, by breadth-first search. */
public final class Layers {
  private final List<List<Board>> layers = new ArrayList<>();
  private boolean exhausted;

  /**
   * Lists distances up to {@code farthest}, and starts no layer once it has {@code enough} boards.
   */
  public Layers(Board goal, int farthest, int enough) {
    Set<Board> previous = Set.of();
    Set<Board> current = Set.of(goal);
    int boards = 1;
    layers.add(new ArrayList<>(current));
    while (depth() < farthest && boards < enough && !exhausted) {
      Set<Board> next = new LinkedHashSet<>();
      for (Board board : current) {
        for (Move move : board.moves()) {
          Board neighbor = board.after(move);
          if (!previous.contains(neighbor)) { // by parity, no neighbor is in the same layer
            next.add(neighbor);
          }
        }
      }
      exhausted = next.isEmpty();
      if (!exhausted) {
        layers.add(new ArrayList<>(next));
      }
      boards += next.size();
      previous = current;
      current = next;
    }
  }

  /** The greatest distance listed. */
  public int depth() {
    return layers.size() - 1;
  }

  /** Whether no board lies beyond {@link #depth}. */
  boolean isExhausted() {
    return exhausted;
  }

  /** The boards at a listed distance. The caller may take boards out. */
  public List<Board> at(int distance) {
    return layers.get(distance);
  }
}
