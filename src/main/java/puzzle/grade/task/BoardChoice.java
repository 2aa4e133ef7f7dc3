package puzzle.grade.task;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import puzzle.board.Board;
import puzzle.grade.bugs.Family;
import puzzle.scramble.Layers;
import puzzle.scramble.Refusal;
import puzzle.search.Problem;

/** Chooses the boards for a goal and a cutoff, so that the faults of real submissions show. */
public final class BoardChoice {
  public static final int USUAL_BOARDS = 24;
  public static final int MOST_BOARDS = 10_000;

  private static final int USUAL_FOR_A_STAR = 36;

  /** The shared boards go from one move to the cutoff in this many steps. */
  private static final int STEPS = 9;

  /** The depth of the deepest boards if there is no cutoff, and of the deepest witnesses. */
  private static final int DEEP = 12;

  /**
   * Boards are listed by distance until there are this many: all of 3x3, and 11 moves of any shape.
   */
  private static final int LISTED_IF_SMALL = 181_440;

  private static final int LISTED_IF_LARGE = 100_000;

  private final Board goal;

  /** The boards at each distance, shuffled. */
  private final List<List<Board>> layers = new ArrayList<>();

  /** The greatest distance that is listed and within the cutoff. */
  private final int deepest;

  private final Map<Family, List<Board>> witnesses = new ConcurrentHashMap<>();

  public BoardChoice(Board goal, int cutoff, long seed) {
    this.goal = goal;
    int farthest =
        cutoff == Problem.ANY_DEPTH ? DEEP : (int) Math.min(cutoff + 2L, Integer.MAX_VALUE);
    Layers listed =
        new Layers(goal, farthest, goal.shape().cells() <= 16 ? LISTED_IF_SMALL : LISTED_IF_LARGE);
    Random random = new Random(seed);
    for (int depth = 0; depth <= listed.depth(); depth++) {
      Collections.shuffle(listed.at(depth), random);
      layers.add(listed.at(depth));
    }
    deepest = Math.min(cutoff, listed.depth());
  }

  /** Every board up to one move past the cutoff. */
  public List<Board> all() {
    List<Board> boards = between(0, deepest + 1);
    if (boards.size() > MOST_BOARDS) {
      throw new Refusal(
          "--boards all would be more than " + MOST_BOARDS + " boards; give a number");
    }
    return boards;
  }

  /**
   * The boards that all algorithms get, if each gets this many in all: the edge cases, and each
   * depth.
   */
  public List<Board> shared(int count) {
    Set<Board> boards = new LinkedHashSet<>();
    take(boards, deepest); // a cutoff that comes one too early
    take(boards, deepest + 1); // or one too late
    take(boards, 0);
    boards.add(goal.withParityChanged()); // it looks near, so no heuristic rules it out
    for (int step = 0; step <= STEPS; step++) {
      take(boards, 1 + step * (deepest - 1) / STEPS);
    }
    take(boards, deepest - 1);
    take(boards, deepest + 2);
    return boards.stream().limit(count).toList();
  }

  /** The boards that an algorithm usually gets besides the shared ones. */
  public List<Board> own(Subject subject) {
    return own(subject, subject.family() == Family.BEST_FIRST ? USUAL_FOR_A_STAR : USUAL_BOARDS);
  }

  /** The boards that an algorithm gets besides the shared ones, to have this many in all. */
  public List<Board> own(Subject subject, int count) {
    return choose(count, subject.family()).stream().skip(shared(count).size()).toList();
  }

  /** The shared boards, then the family's witnesses, and then deep boards. */
  private List<Board> choose(int count, Family family) {
    Set<Board> boards = new LinkedHashSet<>(shared(count));
    if (boards.size() < count) {
      boards.addAll(
          witnesses.computeIfAbsent(
              family, key -> family.witnesses(goal, Math.min(deepest, DEEP))));
    }
    for (int from = deepest - 2; boards.size() < count && from >= -2; from--) {
      fill(boards, from, deepest, count);
    }
    fill(boards, deepest + 1, deepest + 2, count);
    return boards.stream().limit(count).toList();
  }

  /** Adds boards of these depths in turn, the deepest first, until there are enough or no more. */
  private void fill(Set<Board> boards, int min, int max, int count) {
    int longest = IntStream.rangeClosed(min, max).map(depth -> at(depth).size()).max().orElse(0);
    for (int i = 0; i < longest && boards.size() < count; i++) {
      for (int depth = max; depth >= min; depth--) {
        if (i < at(depth).size()) {
          boards.add(at(depth).get(i));
        }
      }
    }
  }

  private void take(Set<Board> boards, int depth) {
    at(depth).stream().filter(board -> !boards.contains(board)).findFirst().ifPresent(boards::add);
  }

  private List<Board> at(int depth) {
    return depth >= 0 && depth < layers.size() ? layers.get(depth) : List.of();
  }

  private List<Board> between(int min, int max) {
    return IntStream.rangeClosed(min, max).mapToObj(this::at).flatMap(List::stream).toList();
  }
}
