package puzzle.search;

import java.util.ArrayDeque;
import java.util.Queue;

/** A queue: first in, first out. */
final class FifoFrontier extends Frontier {
  private final Queue<Node> queue = new ArrayDeque<>();

  FifoFrontier(Tally tally) {
    super(tally);
  }

  @Override
  void insert(Node node) {
    queue.add(node);
  }

  @Override
  Node removeNext() {
    return queue.remove();
  }
}
