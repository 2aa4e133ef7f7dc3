// Reads the data that Page.java wrote, and starts each part of the page.
/* global Game, SearchCard, byId, setShown, showFailure, showHeader, startReplay */

/**
 * @typedef {object} Facts
 * @property {string} algorithm
 * @property {string} title
 * @property {boolean} findsShortest
 * @property {boolean} addsGToH whether a search with an h goes by f = g + h
 * @property {number[][]} board
 * @property {number[][]} goal
 * @property {number} enqueued
 * @property {number} expanded
 * @property {number | null} fewestMoves the bound that stopped the search short of its cutoff
 * @property {RecordedIteration[]} iterations
 * @property {number} frontierHead how many waiting states to show unasked
 */

/**
 * The letters are the blank's moves; of a very long path, only the first ones.
 * @typedef {{status: "solved", moves: number, udlr: string}} Solved
 */

/**
 * @typedef {{status: "cutoff", cutoff: number}
 *   | {status: "gave-up", outOfMemory: boolean}
 *   | {status: "unsolvable", swaps: number, blankDistance: number}} Failed
 */

/** @typedef {Facts & (Solved | Failed)} PageData */

/** @param {PageData} data */
function startPage(data) {
  document.body.style.setProperty("--rows", String(data.board.length));
  document.body.style.setProperty("--columns", String(data.board[0].length));
  showHeader(data);
  setShown("replay", data.status === "solved");
  setShown("failure", data.status !== "solved");
  if (data.status === "solved") startReplay(data);
  else showFailure(data);
  new Game(data.board, data.goal);
  setShown("search", data.iterations.length > 0);
  if (data.iterations.length > 0) new SearchCard(data);
}

startPage(JSON.parse(byId("data", HTMLElement).textContent ?? ""));
