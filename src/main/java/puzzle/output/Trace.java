package puzzle.output;

import java.util.function.Consumer;
import puzzle.search.Node;
import puzzle.search.Observer;
import puzzle.search.Skip;
import puzzle.search.Solver;

/** The {@code trace} format: hands on a line for each event of a search, and keeps nothing. */
public final class Trace implements Observer {
  private final boolean showsF;
  private final Consumer<String> lines;
  private final Observer progress;

  public Trace(Solver solver, Consumer<String> lines, Observer progress) {
    this.showsF = solver.addsGToH();
    this.lines = lines;
    this.progress = progress;
  }

  @Override
  public boolean wantsNodes() {
    return true;
  }

  @Override
  public void iterationStarted(int limit) {
    progress.iterationStarted(limit);
    lines.accept("limit " + limit + "\n");
  }

  @Override
  public void enqueued(Node node, int estimate) {
    print("enqueue ", node);
  }

  @Override
  public void expanded(Node node) {
    print("expand  ", node);
  }

  @Override
  public void skipped(Node node, Skip why) {
    print("skip    ", node);
  }

  @Override
  public void foundGoal(Node node) {
    print("goal    ", node);
  }

  @Override
  public void pulse(long enqueued) {
    progress.pulse(enqueued);
  }

  private void print(String event, Node node) {
    int g = node.depth();
    int h = node.estimate();
    String estimates = h == NO_ESTIMATE ? "" : " h=" + h + (showsF ? " f=" + (g + h) : "");
    lines.accept(event + node.board() + " g=" + g + estimates + "\n");
  }
}
