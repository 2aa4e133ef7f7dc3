package puzzle.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import puzzle.board.Board;
import puzzle.output.Json;
import puzzle.search.Node;
import puzzle.search.Observer;

/**
 * Records the trees that a search builds, one for each iteration. It counts every state, and keeps
 * those within a given number of moves of the path.
 */
final class TreeRecorder implements Observer {
  private final List<Board> path;
  private final int reach;
  private final Observer progress;
  private final List<Tree> trees = new ArrayList<>();

  /** The kept states of the current tree. Nodes are compared by identity. */
  private final Map<Node, Kept> kept = new HashMap<>();

  /**
   * A recorder for one search.
   *
   * @param path the solution that the search will find, or just the start if it finds none
   * @param reach how many moves off that path a state may lie and still be kept
   * @param progress gets the pulses
   */
  TreeRecorder(List<Board> path, int reach, Observer progress) {
    this.progress = progress;
    this.path = path;
    this.reach = reach;
  }

  @Override
  public boolean wantsNodes() {
    return true;
  }

  @Override
  public void pulse(long enqueued) {
    progress.pulse(enqueued);
  }

  @Override
  public void iterationStarted(int limit) {
    progress.iterationStarted(limit);
    trees.add(new Tree(limit));
    kept.clear();
  }

  @Override
  public void enqueued(Node node, int estimate) {
    if (trees.isEmpty()) {
      trees.add(new Tree(null));
    }
    Tree tree = trees.get(trees.size() - 1);
    tree.level(node.depth()).enqueued++;
    Kept parent = node.parent().map(kept::get).orElse(null);
    if (parent == null && node.depth() > 0) {
      return;
    }
    int offPath = parent == null || continuesPath(parent, node) ? 0 : parent.offPath + 1;
    if (offPath <= reach) {
      Kept state =
          new Kept(
              tree.states.size(),
              parent == null ? -1 : parent.index,
              node.board().blank(),
              estimate,
              offPath,
              tree.expansions);
      tree.states.add(state);
      kept.put(node, state);
    }
  }

  private boolean continuesPath(Kept parent, Node node) {
    return parent.offPath == 0
        && node.depth() < path.size()
        && node.board().equals(path.get(node.depth()));
  }

  @Override
  public void expanded(Node node) {
    Tree tree = trees.get(trees.size() - 1);
    tree.level(node.depth()).expanded++;
    tree.expansions++;
    Kept state = kept.get(node);
    if (state != null) {
      tree.orderOfExpansion.put(state.index, tree.expansions);
    }
  }

  List<Json> toJson() {
    return trees.stream().map(Tree::toJson).toList();
  }

  private static final class Tree {
    final @Nullable Integer limit;
    final List<Kept> states = new ArrayList<>();
    final List<Level> levels = new ArrayList<>();
    final Map<Integer, Long> orderOfExpansion = new HashMap<>();
    long expansions;

    Tree(@Nullable Integer limit) {
      this.limit = limit;
    }

    Level level(int depth) {
      if (depth == levels.size()) {
        levels.add(new Level());
      }
      return levels.get(depth);
    }

    /** The page reads these by position. The order is 0 for a state that was only enqueued. */
    List<Number> fields(Kept state) {
      long order = orderOfExpansion.getOrDefault(state.index, 0L);
      return List.of(state.parent, state.blank, state.estimate, state.offPath, state.born, order);
    }

    Json toJson() {
      return new Json()
          .put("limit", limit)
          .put("states", states.stream().map(this::fields).toList())
          .put(
              "levels",
              levels.stream().map(level -> List.of(level.enqueued, level.expanded)).toList());
    }
  }

  private static final class Level {
    long enqueued;
    long expanded;
  }

  /**
   * A state to draw.
   *
   * @param index its place in the tree's list
   * @param parent its parent's place, or -1
   * @param blank the cell of the blank; the rest of its board follows from its parent's
   * @param estimate its h
   * @param offPath how many moves lie between it and the path
   * @param born how many expansions had begun when it was enqueued
   */
  private record Kept(int index, int parent, int blank, int estimate, int offPath, long born) {}
}
