// A recorded search tree as linked states, each with its place in the drawing.
/* exported buildTree */
/* global withBlankAt */

/**
 * One iteration, as TreeRecorder.java writes it.
 * @typedef {object} RecordedTree
 * @property {number | null} limit
 * @property {number[][]} states parent, blank, h, moves off the path, born, order
 * @property {number[][]} levels enqueued, expanded
 */

/**
 * @typedef {object} State
 * @property {State | undefined} parent
 * @property {State[]} children
 * @property {number[]} tiles
 * @property {number} depth
 * @property {number} h negative if the search has no heuristic
 * @property {boolean} onPath
 * @property {number} born how many expansions had begun when it was enqueued
 * @property {number} order its place in the order of expansion, or 0
 * @property {number} x its column; states of one level are at least 1 apart
 */

/**
 * @param {RecordedTree} recorded
 * @param {number[]} start
 * @returns {State[]} parents before their children, with the leftmost state in column 0
 */
function buildTree(recorded, start) {
  /** @type {State[]} */
  const states = [];
  for (const [parentIndex, blank, h, offPath, born, order] of recorded.states) {
    const parent = parentIndex < 0 ? undefined : states[parentIndex];
    const tiles = parent ? withBlankAt(parent.tiles, blank) : start;
    const depth = parent ? parent.depth + 1 : 0;
    const state = {
      parent,
      children: [],
      tiles,
      depth,
      h,
      onPath: offPath === 0,
      born,
      order,
      x: 0,
    };
    parent?.children.push(state);
    states.push(state);
  }
  states[0].x = -Math.min(...pack(states[0]).left);
  for (const state of states) state.x += state.parent?.x ?? 0;
  return states;
}

/**
 * Pushes a state's subtrees as close together as their outlines allow, and sets each child's x
 * relative to the state. The state stands over its child on the path, which makes the path straight.
 * @param {State} state
 * @returns {{left: number[], right: number[]}} the subtree's outline, level by level
 */
function pack(state) {
  /** @type {number[]} */
  const left = [];
  /** @type {number[]} */
  const right = [];
  for (const child of state.children) {
    const outline = pack(child);
    const shared = outline.left.slice(0, right.length);
    child.x = Math.max(0, ...shared.map((x, level) => right[level] + 1 - x));
    outline.left.forEach((x, level) => (left[level] ??= child.x + x));
    outline.right.forEach((x, level) => (right[level] = child.x + x));
  }
  const middle = state.children.find((child) => child.onPath)?.x ?? (right[0] ?? 0) / 2;
  for (const child of state.children) child.x -= middle;
  return {
    left: [0, ...left.map((x) => x - middle)],
    right: [0, ...right.map((x) => x - middle)],
  };
}
