package puzzle.deep;

/**
 * The orders in which a group's tiles can lie on their cells, numbered from 0. An order lists the
 * tiles, by their place in the group, as they come in reading order.
 */
final class Orders {
  private final int[][] orders;

  /** By a tile's rank before and after a slide: the order that each order turns into. */
  private final int[][][] afterSlide;

  Orders(int tiles) {
    int count = 1;
    for (int factor = 2; factor <= tiles; factor++) {
      count *= factor;
    }
    orders = new int[count][];
    addAll(new int[tiles], 0, 0);
    afterSlide = new int[tiles][tiles][count];
    for (int from = 0; from < tiles; from++) {
      for (int to = 0; to < tiles; to++) {
        for (int order = 0; order < count; order++) {
          afterSlide[from][to][order] = numberOf(moved(orders[order], from, to));
        }
      }
    }
  }

  private void addAll(int[] order, int filled, int used) {
    if (filled == order.length) {
      orders[numberOf(order)] = order.clone();
    }
    for (int tile = 0; tile < order.length; tile++) {
      if ((used & (1 << tile)) == 0) {
        order[filled] = tile;
        addAll(order, filled + 1, used | (1 << tile));
      }
    }
  }

  private static int[] moved(int[] order, int from, int to) {
    int[] moved = order.clone();
    int step = from < to ? 1 : -1;
    for (int rank = from; rank != to; rank += step) {
      moved[rank] = order[rank + step];
    }
    moved[to] = order[from];
    return moved;
  }

  /** The order's place in dictionary order. */
  static int numberOf(int[] order) {
    int number = 0;
    int used = 0;
    for (int rank = 0; rank < order.length; rank++) {
      number = number * (order.length - rank) + Footprints.rank(~used, order[rank]);
      used |= 1 << order[rank];
    }
    return number;
  }

  int count() {
    return orders.length;
  }

  int[] get(int number) {
    return orders[number];
  }

  int[] afterSlide(int fromRank, int toRank) {
    return afterSlide[fromRank][toRank];
  }
}
