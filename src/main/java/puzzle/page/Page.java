package puzzle.page;

import java.util.List;
import puzzle.board.Board;
import puzzle.board.Move;
import puzzle.output.Json;
import puzzle.output.Words;
import puzzle.search.Observer;
import puzzle.search.Outcome;
import puzzle.search.Problem;
import puzzle.search.Solver;

/** One self-contained HTML page that replays a solution and draws the search behind it. */
public final class Page {
  /** A move takes one byte of the page, and a depth-first path can have millions. */
  private static final int MOST_MOVES_REPLAYED = 250_000;

  private Page() {}

  /**
   * The page for a search that has been run once. Only now is it known where its path lies, so the
   * search is repeated for a recorder.
   */
  public static String render(
      String algorithm,
      String title,
      Solver solver,
      Problem problem,
      Outcome outcome,
      Observer progress) {
    Json data = new Json().put("algorithm", algorithm).put("title", title);
    data.put("findsShortest", solver.findsShortest()).put("addsGToH", solver.addsGToH());
    putOutcome(data, problem.start(), problem.goal(), outcome);
    List<Move> solution =
        outcome instanceof Outcome.Solved solved ? solved.solution().moves() : List.of();
    Recorder recorder = new Recorder(solution, progress);
    solver.solve(problem, recorder);
    recorder.finish(data);
    return Template.fill(data);
  }

  private static void putOutcome(Json data, Board start, Board goal, Outcome outcome) {
    data.put("board", start).put("goal", goal).put("status", Words.status(outcome));
    data.put("enqueued", outcome.counts().enqueued()).put("expanded", outcome.counts().expanded());
    if (outcome instanceof Outcome.Solved solved) {
      StringBuilder letters = new StringBuilder();
      for (Move move : solved.solution().moves()) {
        if (letters.length() < MOST_MOVES_REPLAYED) {
          letters.append(move.letter());
        }
      }
      data.put("moves", solved.solution().length()).put("udlr", letters.toString());
    } else if (outcome instanceof Outcome.Cutoff cutoff) {
      data.put("cutoff", cutoff.depth());
    } else if (outcome instanceof Outcome.GaveUp gaveUp) {
      data.put("outOfMemory", gaveUp.outOfMemory());
    } else {
      data.put("swaps", start.swapsTo(goal));
      data.put("blankDistance", start.shape().distance(start.blank(), goal.blank()));
    }
  }
}
