package puzzle.grade.check;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** A list that makes each element when asked, so that a path of millions of boards stays small. */
final class View<T> extends AbstractList<T> implements RandomAccess {
  private final int size;
  private final IntFunction<T> element;

  View(int size, IntFunction<T> element) {
    this.size = size;
    this.element = element;
  }

  static <T> List<T> reversed(List<T> list) {
    return new View<>(list.size(), i -> list.get(list.size() - 1 - i));
  }

  static <T> List<T> joined(List<T> head, List<T> tail) {
    int seam = head.size();
    return new View<>(seam + tail.size(), i -> i < seam ? head.get(i) : tail.get(i - seam));
  }

  @Override
  public T get(int index) {
    return element.apply(Objects.checkIndex(index, size));
  }

  @Override
  public int size() {
    return size;
  }
}
