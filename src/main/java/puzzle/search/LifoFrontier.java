package puzzle.search;

import java.util.ArrayList;
import java.util.List;

/**
 * A stack: last in, first out, except that siblings leave in the order they came. So successors are
 * visited in their own order, as a recursive search visits them, and not in reverse.
 */
final class LifoFrontier extends Frontier {
  /** The top is at the end. Depth never falls towards it, so nodes of one depth are siblings. */
  private final List<Node> stack = new ArrayList<>();

  LifoFrontier(Tally tally) {
    super(tally);
  }

  @Override
  void insert(Node node) {
    int place = stack.size();
    while (place > 0 && stack.get(place - 1).depth() == node.depth()) {
      place--;
    }
    stack.add(place, node);
  }

  @Override
  Node removeNext() {
    return stack.remove(stack.size() - 1);
  }
}
