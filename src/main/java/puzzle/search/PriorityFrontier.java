package puzzle.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * A priority queue: lowest f first, then lowest h, then first in.
 *
 * <p>Both f and h are small whole numbers, so each pair gets a queue of its own, and adding or
 * removing a node compares nothing.
 */
final class PriorityFrontier extends Frontier {
  private final Evaluation evaluation;

  /** A row for each f, and in it a queue for each f - h. The lowest h is thus last in its row. */
  private final List<List<Queue<Node>>> queues = new ArrayList<>();

  /** Every queue in an earlier row, or later in this row, is empty. */
  private int row = Integer.MAX_VALUE;

  private int column;

  /** The queue at that place. */
  private Queue<Node> first = new ArrayDeque<>();

  PriorityFrontier(Evaluation evaluation, Tally tally) {
    super(tally);
    this.evaluation = evaluation;
  }

  @Override
  void insert(Node node) {
    int f = evaluation.f(node.depth(), node.estimate());
    int place = f - node.estimate();
    while (queues.size() <= f) {
      queues.add(new ArrayList<>());
    }
    List<Queue<Node>> equals = queues.get(f);
    while (equals.size() <= place) {
      equals.add(new ArrayDeque<>());
    }
    equals.get(place).add(node);
    if (f < row || (f == row && place > column)) {
      row = f;
      column = place;
      first = equals.get(place);
    }
  }

  /** The next node, which stays where it is. The frontier must not be empty. */
  Node top() {
    return firstQueue().element();
  }

  @Override
  Node removeNext() {
    return firstQueue().remove();
  }

  private Queue<Node> firstQueue() {
    while (first.isEmpty()) {
      while (column == 0) {
        row++;
        column = queues.get(row).size();
      }
      column--;
      first = queues.get(row).get(column);
    }
    return first;
  }
}
