package puzzle.search;

import java.util.HashMap;
import java.util.Map;
import puzzle.board.Board;

/**
 * The boards that one search has reached, each with the least depth at which it was reached.
 *
 * <p>That is a {@code Map<Board, Integer>}, and for large boards it is nothing more. But most of a
 * search's time goes into these look-ups, so boards that fit in a {@code long} go into a hash table
 * of plain numbers (open addressing, linear probing), which is much faster.
 */
final class Reached {
  private static final int NEVER = Integer.MAX_VALUE;
  private static final long EMPTY = 0;

  /** Odd, with no pattern in its bits, so a product's high bits depend on all of a key. */
  private static final long SCATTER = 0x9E3779B97F4A7C15L;

  private final Map<Board, Integer> largeBoards = new HashMap<>();

  /** The length is a power of two, and a quarter of the slots at least are empty. */
  private long[] keys = new long[128];

  /** The depth for the key in the same slot. */
  private int[] depths = new int[keys.length];

  private int size;

  boolean contains(Board board) {
    return board.hasUniqueKey()
        ? keys[slotOf(board.key())] != EMPTY
        : largeBoards.containsKey(board);
  }

  /** The least depth at which the board was reached. One never reached is infinitely deep. */
  int g(Board board) {
    if (!board.hasUniqueKey()) {
      return largeBoards.getOrDefault(board, NEVER);
    }
    int slot = slotOf(board.key());
    return keys[slot] == EMPTY ? NEVER : depths[slot];
  }

  void put(Board board, int g) {
    if (board.hasUniqueKey()) {
      put(board.key(), g);
    } else {
      largeBoards.put(board, g);
    }
  }

  private void put(long key, int depth) {
    int slot = slotOf(key);
    size += keys[slot] == EMPTY ? 1 : 0;
    keys[slot] = key;
    depths[slot] = depth;
    if (size > keys.length / 4 * 3) {
      grow();
    }
  }

  /** The slot that holds this key, or else the empty one where it belongs. */
  private int slotOf(long key) {
    int last = keys.length - 1;
    int slot = (int) ((key * SCATTER) >>> Long.numberOfLeadingZeros(last));
    while (keys[slot] != EMPTY && keys[slot] != key) {
      slot = (slot + 1) & last;
    }
    return slot;
  }

  /** Grows in long strides while that costs little memory, since each moves every key. */
  private void grow() {
    long[] oldKeys = keys;
    int[] oldDepths = depths;
    keys = new long[Math.max(8192, keys.length * (size < 10_000 ? 4 : 2))];
    depths = new int[keys.length];
    size = 0;
    for (int slot = 0; slot < oldKeys.length; slot++) {
      if (oldKeys[slot] != EMPTY) {
        put(oldKeys[slot], oldDepths[slot]);
      }
    }
  }
}
