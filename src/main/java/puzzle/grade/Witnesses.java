package puzzle.grade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import puzzle.board.Board;
import puzzle.search.Problem;
import puzzle.search.SuccessorOrder;

/**
 * Finds a few boards on which every {@link WrongSearch} shows, under each of the 24 successor
 * orders for which it shows at all. This is a set cover, solved greedily: for a bug and an order
 * that no chosen board shows yet, it takes the one of their first witnesses that shows the most
 * besides.
 */
final class Witnesses {
  private static final int WITNESSES_COMPARED = 6;

  /** 400 boards of 3x3, which is all that can show a bug in the assignment's task. */
  private static final int MOST_CELLS_OF_CANDIDATES = 3600;

  private record Candidate(Board board, int depth) {}

  private record Cover(Candidate candidate, List<SuccessorOrder> orders) {}

  private final Board goal;
  private final int cutoff;
  private final List<List<Board>> layers;
  private final List<Candidate> chosen = new ArrayList<>();

  private Witnesses(List<List<Board>> layers) {
    this.layers = layers;
    goal = layers.get(0).get(0);
    cutoff = layers.size() - 1;
  }

  /** Witnesses from these boards, which are listed by depth from the goal to the cutoff. */
  static List<Board> among(List<List<Board>> layers) {
    Witnesses witnesses = new Witnesses(layers);
    Stream.of(WrongSearch.values()).forEach(witnesses::cover);
    return witnesses.chosen.stream().map(Candidate::board).toList();
  }

  private void cover(WrongSearch bug) {
    List<Candidate> candidates = candidates(bug);
    List<SuccessorOrder> open = new ArrayList<>(WrongSearch.ORDERS);
    chosen.forEach(candidate -> open.removeAll(shown(bug, candidate, open)));
    while (!open.isEmpty()) {
      SuccessorOrder order = open.remove(0);
      candidates.stream()
          .filter(candidate -> shows(bug, candidate, order))
          .limit(WITNESSES_COMPARED)
          .map(candidate -> new Cover(candidate, shown(bug, candidate, open)))
          .max(Comparator.comparingInt(cover -> cover.orders.size()))
          .ifPresent(
              best -> {
                chosen.add(best.candidate);
                open.removeAll(best.orders);
              });
    }
  }

  /** The shallowest first, since a short board is the easiest to debug. */
  private List<Candidate> candidates(WrongSearch bug) {
    return (bug.canShutItselfOut() ? IntStream.of(cutoff) : IntStream.range(1, cutoff - 1))
        .boxed()
        .flatMap(depth -> layers.get(depth).stream().map(board -> new Candidate(board, depth)))
        .limit(MOST_CELLS_OF_CANDIDATES / goal.shape().cells())
        .toList();
  }

  private List<SuccessorOrder> shown(
      WrongSearch bug, Candidate candidate, List<SuccessorOrder> orders) {
    return orders.stream().filter(order -> shows(bug, candidate, order)).toList();
  }

  private boolean shows(WrongSearch bug, Candidate candidate, SuccessorOrder order) {
    Problem problem = new Problem(candidate.board, goal).withMaxDepth(cutoff);
    return bug.moves(problem, order) != candidate.depth;
  }
}
