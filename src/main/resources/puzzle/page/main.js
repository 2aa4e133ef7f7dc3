// Reads the data that Page.java wrote, and starts each part of the page.
/* global BoardView, Game, TreeCard, byId, counted, setText, startReplay */

/**
 * The fields of the json format, and those that only the page needs.
 * @typedef {object} PageData
 * @property {string} algorithm
 * @property {"solved" | "cutoff" | "unsolvable" | "gave-up"} status
 * @property {number[][]} board
 * @property {number[][]} goal
 * @property {number} enqueued
 * @property {number} expanded
 * @property {string[]} [slides]
 * @property {number[][][]} [path]
 * @property {string | null} failure
 * @property {number} swaps the swaps of two cells that turn the board into the goal
 * @property {number} blankDistance
 * @property {number} mostDrawn
 * @property {number | null} reach how far off the path states are drawn; null if all are
 * @property {RecordedTree[]} trees
 */

/** @type {Record<string, string | undefined>} */
const ALGORITHM_TITLES = {
  bfs: "Breadth-first search",
  ids: "Iterative deepening",
  astar1: "A* with misplaced tiles",
  astar2: "A* with Manhattan distance",
  idastar: "Iterative-deepening A*",
};

/** @param {PageData} data */
function showHeader(data) {
  const subject = `${ALGORITHM_TITLES[data.algorithm] ?? data.algorithm} · ${data.board.length}×${data.board[0].length}`;
  const headlines = {
    solved: `Solved in ${counted(data.slides?.length ?? 0, "move")}`,
    cutoff: "Not found within the cutoff",
    unsolvable: "This board is unsolvable",
    "gave-up": "The search gave up",
  };
  document.title = `${headlines[data.status]} · ${subject}`;
  setText("subject", subject);
  setText("headline", headlines[data.status]);
  setText("moves", String(data.slides?.length ?? "–"));
  setText("enqueued", data.enqueued.toLocaleString("en"));
  setText("expanded", data.expanded.toLocaleString("en"));
}

/** @param {PageData} data */
function explainFailure({ status, failure, swaps, blankDistance }) {
  if (status !== "unsolvable") {
    const option = status === "cutoff" ? "--max-depth" : "--max-states or more memory";
    return `${failure} The board is solvable: try a higher ${option}.`;
  }
  /** @param {number} number */
  const parity = (number) => (number % 2 === 0 ? "even" : "odd");
  return (
    "Parity rules it out, so nothing was searched. Every move swaps two cells, and takes the blank " +
    `one step. This board is ${counted(swaps, "swap")} from the goal, so a solution would have an ` +
    `${parity(swaps)} number of moves. But the blank is ${counted(blankDistance, "step")} from its ` +
    `place, so it would have an ${parity(blankDistance)} number. No number is both.`
  );
}

/** @param {PageData} data */
function startPage(data) {
  document.body.style.setProperty("--rows", String(data.board.length));
  document.body.style.setProperty("--columns", String(data.board[0].length));
  showHeader(data);
  byId(data.path ? "failure" : "replay", HTMLElement).hidden = true;
  if (data.path && data.slides) {
    startReplay(data.path, data.slides);
  } else {
    new BoardView("start-board", data.goal).show(data.board.flat());
    new BoardView("goal-board", data.goal).show(data.goal.flat());
    setText("failure-reason", explainFailure(data));
  }
  new Game(data.board, data.goal);
  byId("tree", HTMLElement).hidden = data.trees.length === 0;
  if (data.trees.length > 0) new TreeCard(data);
}

startPage(JSON.parse(byId("data", HTMLElement).textContent ?? ""));
