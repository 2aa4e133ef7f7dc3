package puzzle.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * The frontier of A*: lowest f first, then lowest h, then first in.
 *
 * <p>Both f and h are small whole numbers, so each pair gets a queue of its own, and adding or
 * removing a node compares nothing.
 */
final class BestFirstFrontier {
  /** The queues by f, then by h. Each row reaches as far as the highest h seen with that f. */
  private final List<List<Queue<Node>>> queues = new ArrayList<>();

  /** Every queue that comes before the one at (f, h) is empty. */
  private int f = Integer.MAX_VALUE;

  private int h;
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void add(Node node, int nodeH) {
    int nodeF = node.depth() + nodeH;
    while (queues.size() <= nodeF) {
      queues.add(new ArrayList<>());
    }
    List<Queue<Node>> row = queues.get(nodeF);
    while (row.size() <= nodeH) {
      row.add(new ArrayDeque<>());
    }
    row.get(nodeH).add(node);
    size++;
    if (nodeF < f || (nodeF == f && nodeH < h)) {
      f = nodeF;
      h = nodeH;
    }
  }

  /** The f of the next node. The frontier must not be empty. */
  int lowestF() {
    skipEmptyQueues();
    return f;
  }

  /** Takes the next node. The frontier must not be empty. */
  Node remove() {
    skipEmptyQueues();
    size--;
    return queues.get(f).get(h).remove();
  }

  private void skipEmptyQueues() {
    while (h >= queues.get(f).size() || queues.get(f).get(h).isEmpty()) {
      h++;
      if (h >= queues.get(f).size()) {
        f++;
        h = 0;
      }
    }
  }
}
