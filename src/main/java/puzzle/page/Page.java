package puzzle.page;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import puzzle.board.Board;
import puzzle.output.Format;
import puzzle.output.Json;
import puzzle.output.Resources;
import puzzle.output.Words;
import puzzle.search.Observer;
import puzzle.search.Outcome;
import puzzle.search.Problem;
import puzzle.search.Solver;

/** One self-contained HTML page that replays a solution and draws the search behind it. */
public final class Page {
  /** A search of more states than this is drawn only near its path. */
  private static final int MOST_STATES_DRAWN = 10_000;

  private static final int REACH_FROM_PATH = 2;
  private static final int REACH_FROM_START = 6;

  /** In the order in which they depend on each other. */
  private static final List<String> SCRIPTS =
      List.of(
          "dom.js",
          "board.js",
          "replay.js",
          "game.js",
          "tree-model.js",
          "tree-drawing.js",
          "tree.js",
          "main.js");

  private Page() {}

  /** The page for a problem that this solver has already been run on, with this outcome. */
  public static String render(
      String algorithm,
      String title,
      Solver solver,
      Problem problem,
      Outcome outcome,
      Observer progress) {
    return render(
        algorithm,
        problem.start(),
        problem.goal(),
        outcome,
        recorder -> solver.solve(problem, recorder),
        progress);
  }

  /**
   * The page for a search that has been run once. Only now is it known how large the tree is and
   * where its path lies, so {@code again} must repeat that search for a recorder.
   */
  public static String render(
      String algorithm,
      Board start,
      Board goal,
      Outcome outcome,
      Consumer<Observer> again,
      Observer progress) {
    List<Board> path =
        outcome instanceof Outcome.Solved solved ? solved.solution().path() : List.of(start);
    boolean whole = outcome.counts().enqueued() <= MOST_STATES_DRAWN;
    int reach = outcome instanceof Outcome.Solved ? REACH_FROM_PATH : REACH_FROM_START;
    TreeRecorder recorder = new TreeRecorder(path, whole ? Integer.MAX_VALUE : reach, progress);
    again.accept(recorder);

    Json data = Format.json(algorithm, start, outcome).put("goal", goal);
    data.put("failure", outcome instanceof Outcome.Solved ? null : Words.failure(outcome));
    data.put("swaps", start.swapsTo(goal));
    data.put("blankDistance", start.shape().distance(start.blank(), goal.blank()));
    data.put("mostDrawn", MOST_STATES_DRAWN).put("reach", whole ? null : reach);
    data.put("trees", recorder.toJson());

    String script = SCRIPTS.stream().map(Page::resource).collect(Collectors.joining("\n"));
    return resource("page.html")
        .replace("<style></style>", "<style>\n" + resource("page.css") + "</style>")
        .replace("<script></script>", "<script>\n\"use strict\";\n" + script + "</script>")
        .replace("json\"></script>", "json\">" + data + "</script>");
  }

  private static String resource(String name) {
    return Resources.text(Page.class, name);
  }
}
