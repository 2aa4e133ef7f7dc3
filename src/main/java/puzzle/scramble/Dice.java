package puzzle.scramble;

import java.util.Collections;
import java.util.List;

/** The SplitMix64 generator, written out so that no JDK can change what a seed gives. */
final class Dice {
  private long state;

  Dice(long seed) {
    state = seed;
  }

  /** A number from 0 up to the bound. With 63 bits, the remainder's bias is below 2^-32. */
  int below(int bound) {
    state += 0x9E3779B97F4A7C15L;
    long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return (int) (((bits ^ (bits >>> 31)) >>> 1) % bound);
  }

  /** Removes a random item from the list and returns it. The last item takes its place. */
  <T> T take(List<T> items) {
    Collections.swap(items, below(items.size()), items.size() - 1);
    return items.remove(items.size() - 1);
  }
}
