package puzzle.search;

import java.util.Arrays;
import puzzle.board.Board;

/**
 * The boards that a search has reached, each with the shallowest node that holds it.
 *
 * <p>A {@code HashMap<Board, Node>} would do the same, but most of a search's time goes into these
 * look-ups. This hash table (open addressing, linear probing) makes no object for an entry, and
 * tells nearly all boards apart without fetching them from memory.
 */
final class Reached {
  private static final long EMPTY = 0;

  /** The nodes, from index 1 on, in the order in which their boards were first reached. */
  private Node[] nodes = new Node[64];

  private int size;

  /**
   * Each slot is empty, or holds a board's hash code in its high half and its index in {@link
   * #nodes} in its low half. The length is a power of two, and at most half are in use.
   */
  private long[] slots = new long[2 * nodes.length];

  /** Records a node if its board is new, or was reached only by longer paths. Says if it did. */
  boolean admit(Node node) {
    int slot = slotOf(node.board());
    if (slots[slot] == EMPTY) {
      nodes[++size] = node;
      slots[slot] = (long) node.board().hashCode() << 32 | size;
      if (size + 1 == nodes.length) {
        grow();
      }
      return true;
    }
    int index = indexIn(slots[slot]);
    if (node.depth() < nodes[index].depth()) {
      nodes[index] = node;
      return true;
    }
    return false;
  }

  /** Whether a shorter path to this admitted node's board has been admitted since. */
  boolean isOutdated(Node node) {
    return nodes[indexIn(slots[slotOf(node.board())])].depth() < node.depth();
  }

  /** The slot that holds this board, or else the empty one where it belongs. */
  private int slotOf(Board board) {
    int slot = wrap(board.hashCode());
    while (slots[slot] != EMPTY && !holds(slots[slot], board)) {
      slot = wrap(slot + 1);
    }
    return slot;
  }

  private boolean holds(long entry, Board board) {
    return hashIn(entry) == board.hashCode() && nodes[indexIn(entry)].board().equals(board);
  }

  /** Grows in long strides while that costs little memory. */
  private void grow() {
    long[] entries = slots;
    nodes = Arrays.copyOf(nodes, nodes.length * (size < 10_000 ? 8 : 2));
    slots = new long[2 * nodes.length];
    for (long entry : entries) {
      if (entry != EMPTY) {
        int slot = wrap(hashIn(entry));
        while (slots[slot] != EMPTY) {
          slot = wrap(slot + 1);
        }
        slots[slot] = entry;
      }
    }
  }

  private int wrap(int slot) {
    return slot & (slots.length - 1);
  }

  private static int hashIn(long entry) {
    return (int) (entry >> 32);
  }

  private static int indexIn(long entry) {
    return (int) entry;
  }
}
