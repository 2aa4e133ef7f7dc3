// How the search came out: the page's header, and the reason if there is no solution.
/* exported showHeader, showFailure */
/* global BoardView, counted, numeral, setText */

/** @param {PageData} data */
function showHeader(data) {
  const name = data.title ? `${data.algorithm}: ${data.title}` : data.algorithm;
  const subject = `${name} \u00b7 ${data.board.length}\u00d7${data.board[0].length}`;
  document.title = `${headline(data)} \u00b7 ${subject}`;
  setText("subject", subject);
  setText("headline", headline(data));
  setText("moves", data.status === "solved" ? numeral(data.moves) : "\u2013");
  setText("enqueued", numeral(data.enqueued));
  setText("expanded", numeral(data.expanded));
  if (data.status === "solved" && data.moves > 0) {
    setText(
      "promise",
      data.findsShortest ? "No path is shorter." : "This search may miss a shorter path.",
    );
  }
}

/** @param {PageData} data */
function headline(data) {
  if (data.status === "solved") return `Solved in ${counted(data.moves, "move")}`;
  if (data.status === "cutoff") return `Not found within ${counted(data.cutoff, "move")}`;
  return data.status === "unsolvable" ? "This board is unsolvable" : "The search gave up";
}

/** @param {Facts & Failed} data */
function showFailure(data) {
  new BoardView("start-board", data.goal).show(data.board.flat());
  new BoardView("goal-board", data.goal).show(data.goal.flat());
  setText("failure-reason", explainFailure(data) + mentionGoal(data));
}

/**
 * A handout's goal is often not the default, and the search then answers another question.
 * @param {Facts & Failed} data
 */
function mentionGoal({ status, goal }) {
  const isDefault = goal.flat().every((tile, cell, all) => tile === (cell + 1) % all.length);
  // With no-break spaces, a line can end only between rows.
  const written = goal.map((row) => row.map((tile) => tile || "*").join("\u00a0")).join("\u00a0/ ");
  return isDefault && status !== "gave-up"
    ? ` The goal is the default one, ${written}; name another with --goal.`
    : "";
}

/** @param {Facts & Failed} data */
function explainFailure(data) {
  if (data.status === "unsolvable") return explainParity(data.swaps, data.blankDistance);
  if (data.status === "cutoff") {
    const reason =
      data.fewestMoves === null
        ? `The goal is not within the cutoff of ${counted(data.cutoff, "move")}.`
        : `The search stopped ${data.expanded === 0 ? "at once" : "early"}: its estimates show ` +
          `that a solution needs at least ${counted(data.fewestMoves, "move")}, and the cutoff ` +
          `is ${numeral(data.cutoff)}.`;
    return `${reason} The board is solvable: try a higher --max-depth.`;
  }
  const states = counted(data.enqueued - 1, "state");
  return data.outOfMemory
    ? `Memory ran out after ${states}. The board is solvable: try another algorithm, a lower ` +
        "--max-depth, or more memory (java -Xmx...)."
    : `The search passed its limit of ${states}. The board is solvable: try a higher --max-states.`;
}

/**
 * @param {number} swaps the swaps of two cells that turn the board into the goal
 * @param {number} blankDistance
 */
function explainParity(swaps, blankDistance) {
  /** @param {number} number */
  const parity = (number) => (number % 2 === 0 ? "even" : "odd");
  return (
    "Parity rules it out, so nothing was searched. Every move swaps two cells, and takes the blank " +
    `one step. This board is ${counted(swaps, "swap")} from the goal, so a solution would have an ` +
    `${parity(swaps)} number of moves. But the blank is ${counted(blankDistance, "step")} from its ` +
    `place, so it would have an ${parity(blankDistance)} number. No number is both.`
  );
}
