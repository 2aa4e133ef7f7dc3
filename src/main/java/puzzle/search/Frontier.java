package puzzle.search;

/**
 * The nodes that wait to be looked at. The kinds of frontier differ only in which node they give up
 * next. Whatever joins or leaves one is told to the tally.
 */
abstract class Frontier {
  private final Tally tally;
  private int size;

  Frontier(Tally tally) {
    this.tally = tally;
    tally.follow(this);
  }

  final boolean isEmpty() {
    return size == 0;
  }

  final void add(Node node) {
    insert(node);
    size++;
    tally.enqueued(node);
  }

  /** Takes the next node. The frontier must not be empty. */
  final Node pop() {
    size--;
    tally.dequeued();
    return removeNext();
  }

  abstract void insert(Node node);

  abstract Node removeNext();
}
